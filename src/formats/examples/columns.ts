/** Works out which column of a table is which: from its headings, or failing that from what the cells hold. */

import { holdsAnswer } from './locate.ts';
import type { Row } from './rows.ts';

export interface Columns {
  readonly passage: number;
  readonly answer: number;
  readonly question: number;
  /** Negative where the table has none. */
  readonly start: number;
}

/** Best name first. */
const HEADINGS = {
  passage: [
    'passage',
    'passagetext',
    'readingpassage',
    'context',
    'paragraph',
    'extract',
    'text',
    'sentence',
    'reading',
  ],
  answer: ['answer', 'answertext', 'correctanswer', 'rightanswer', 'highlight'],
  question: ['question', 'questiontext', 'prompt'],
  start: ['answerstart', 'start'],
} as const;

export const NEEDED = ['passage', 'answer', 'question'] as const;

/** A column that the row does not name is negative. "Answers:" and "Question (required)" count. */
export function columnsNamedBy(row: Row): Columns {
  const names = row.map((cell) =>
    cell
      .toLowerCase()
      .replace(/\(.*\)|[^\p{L}\p{N}#]/gu, '')
      .replace(/s$/, ''),
  );
  const find = (known: readonly string[]): number => names.indexOf(known.find((name) => names.includes(name)) ?? '?');
  const { passage, answer, question, start } = HEADINGS;
  return { passage: find(passage), answer: find(answer), question: find(question), start: find(start) };
}

export function isHeading(row: Row): boolean {
  const columns = columnsNamedBy(row);
  return NEEDED.every((name) => columns[name] >= 0);
}

/** The passage's column holds the answer's in most rows, and the question's is the one other that has sentences. */
export function columnsShownBy(rows: readonly Row[]): Columns | undefined {
  const sample = rows.filter((row) => row.filter((cell) => cell.trim()).length >= 3).slice(0, 20);
  const places = [...Array(Math.min(12, Math.max(0, ...sample.map((row) => row.length)))).keys()];
  const inMost = (test: (row: Row) => boolean): boolean => sample.filter(test).length > sample.length / 2;
  const size = (column: number): number => sample.reduce((sum, row) => sum + (row[column]?.length ?? 0), 0);

  const passage = places.toSorted((a, b) => size(b) - size(a))[0] ?? -1;
  const others = places.filter((column) => column !== passage);
  const answer = others.find((column) => inMost((row) => holdsAnswer(row[passage] ?? '', row[column] ?? '')));
  const questions = others.filter(
    (column) => column !== answer && inMost((row) => /\S+\s+\S+\s+\S/.test(row[column] ?? '')),
  );
  const [question] = questions;
  if (answer === undefined || question === undefined || questions.length > 1) return undefined;
  return { passage, answer, question, start: -1 };
}
