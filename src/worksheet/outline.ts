/** A worksheet's questions, numbered and in their sections. The editor and the exports both take their numbers here. */

import { problemOf, type Question, questionOf } from './question.ts';
import { distinct, oneLine, printable } from './typed-text.ts';
import { type Item, isItem, type Passage, passageOf, type Section, type Worksheet } from './worksheet.ts';

export type Listed = Question & {
  /** From 1. A question with a `problem` is on no paper, and takes none. */
  readonly number: number | undefined;
  readonly problem: string | undefined;
  /** The word bank that a blank is filled from. Empty where it has none. */
  readonly bank: readonly string[];
};

export interface Group {
  /** Absent for the questions before the first section. */
  readonly section: Section | undefined;
  readonly bank: readonly string[];
  readonly questions: readonly Listed[];
}

// A keystroke changes one item, and the others keep their identity.
const known = new WeakMap<Item, { question: Question; problem: string | undefined }>();

function resolve(item: Item, passage: Passage | undefined): { question: Question; problem: string | undefined } {
  const found = known.get(item);
  if (found && found.question.passage === passage) return found;
  const question = questionOf(item, passage);
  const resolved = { question, problem: problemOf(question) };
  known.set(item, resolved);
  return resolved;
}

function tidied(section: Section): Section {
  return { ...section, title: oneLine(printable(section.title)), instructions: printable(section.instructions) };
}

export function outlineOf({ items, passages }: Worksheet): Group[] {
  const runs: { section: Section | undefined; items: Item[] }[] = [{ section: undefined, items: [] }];
  for (const entry of items) {
    if (isItem(entry)) runs.at(-1)?.items.push(entry);
    else runs.push({ section: tidied(entry), items: [] });
  }
  let count = 0;
  return runs.map(({ section, items }) => {
    const resolved = items.map((item) => resolve(item, passageOf(item, passages)));
    const words = resolved.flatMap(({ question, problem }) =>
      section?.wordBank && question.kind === 'blank' && question.answer && !problem ? [oneLine(question.answer)] : [],
    );
    const bank = distinct(words).sort((a, b) => a.localeCompare(b, 'en'));
    const questions = resolved.map(({ question, problem }) => ({
      ...question,
      problem,
      number: problem ? undefined : ++count,
      bank: question.kind === 'blank' ? bank : [],
    }));
    return { section, bank, questions };
  });
}

export function questionsIn(groups: readonly Group[]): Listed[] {
  return groups.flatMap(({ questions }) => questions);
}

export function totalMarks(questions: readonly Listed[]): number {
  return questions.reduce((sum, { marks, problem }) => sum + (problem ? 0 : marks), 0);
}

/** The instructions of a worksheet whose teacher has typed none. */
export function defaultInstructions(questions: readonly Question[]): string {
  const kinds = new Set(questions.map(({ kind }) => kind));
  const [only] = kinds.size === 1 ? kinds : [];
  if (only === 'choice') return 'Choose the best answer.';
  if (only === 'blank') return 'Fill in each blank.';
  if (only === 'truefalse') return 'Decide whether each statement is true or false.';
  return kinds.has('choice')
    ? 'Answer each question. Where there are choices, choose the best one.'
    : 'Answer each question.';
}
