/** What goes on paper, so that the printed sheet and the Word file say the same. */

import { overlaps } from '../../text/span.ts';
import { ownAccepted } from '../../worksheet/derive.ts';
import { evidenceOf } from '../../worksheet/evidence.ts';
import { letter } from '../../worksheet/letters.ts';
import { defaultInstructions, type Group, type Listed, totalMarks } from '../../worksheet/outline.ts';
import type { MatchingQuestion } from '../../worksheet/question.ts';
import { versionOf } from '../../worksheet/versions.ts';
import type { Pair } from '../../worksheet/worksheet.ts';
import { type Reading, readingNotes, readingsOf } from './readings.ts';
import { answerKeyOf, type Outline, sentenceOf, type WriteOptions } from './writer.ts';

interface Titled {
  readonly title: string;
  /** "Version B", where there are several. */
  readonly label: string;
}

export interface SheetPart extends Titled {
  readonly type: 'sheet';
  readonly instructions: string;
  /** Absent where marks are not shown. */
  readonly total: number | undefined;
  readonly readings: readonly Reading[];
  readonly numbersParagraphs: boolean;
  readonly credit: string;
  readonly groups: readonly Group[];
  /** What follows a question's words. Either may be empty. */
  remarksOn(question: Listed): { readonly whereToLook: string; readonly marks: string };
}

export interface KeyPart extends Titled {
  readonly type: 'key';
  readonly total: number | undefined;
  readonly entries: readonly { readonly answer: string; readonly asides: readonly string[] }[];
}

export interface GlossaryPart extends Titled {
  readonly type: 'glossary';
  readonly pairs: readonly Pair[];
}

/** Each starts on a new page. */
export type Part = SheetPart | KeyPart | GlossaryPart;

export function marksText(marks: number): string {
  return `${marks} ${marks === 1 ? 'mark' : 'marks'}`;
}

function hasPassage({ withPassage, support }: WriteOptions): boolean {
  return Boolean(withPassage || support);
}

function whereToLook(question: Listed, readings: readonly Reading[]): string {
  const sentences = evidenceOf(question);
  const numbers = (readings.find(({ passage }) => passage === question.passage)?.blocks ?? [])
    .filter(({ span }) => sentences.some((sentence) => overlaps(span, sentence)))
    .flatMap(({ number }) => number ?? []);
  return numbers.length > 0 ? `(See paragraph${numbers.length > 1 ? 's' : ''} ${numbers.join(' and ')}.)` : '';
}

/** Each term, beside the definition that is printed on its row. */
export function matchingRows({ pairs, order }: MatchingQuestion): Pair[] {
  return pairs.map(({ term }, row) => ({ term, definition: pairs[order[row] ?? row]?.definition ?? '' }));
}

function keyEntry(question: Listed, showsMarks: boolean): KeyPart['entries'][number] {
  const marks = showsMarks && question.marks !== 1 ? ` [${marksText(question.marks)}]` : '';
  if (question.kind === 'matching') {
    const { pairs, order } = question;
    const letters = pairs.map((_, pair) => letter(order.indexOf(pair)));
    const asides = pairs.map(({ term, definition }, pair) => `${term}: ${letters[pair]}. ${definition}`);
    return { answer: letters.join(', ') + marks, asides };
  }
  const own = 'answers' in question ? ownAccepted(question.item) : [];
  const sentence = sentenceOf(question);
  // A blank or a statement is that very sentence.
  const repeatsSentence = sentence && (question.kind === 'blank' || question.kind === 'truefalse');
  const asides = [
    own.length > 0 ? `Also accept: ${own.join('; ')}` : '',
    repeatsSentence ? '' : question.prompt,
    sentence && `The text says: “${sentence}”`,
  ];
  return { answer: (answerKeyOf(question) || 'Answers will vary.') + marks, asides: asides.filter(Boolean) };
}

function glossary({ title, glossary, questions }: Outline): GlossaryPart[] {
  const pairs = questions.flatMap((question) => (question.kind === 'matching' ? question.pairs : []));
  const sorted = pairs.sort((a, b) => a.term.localeCompare(b.term, 'en'));
  return glossary && pairs.length > 0
    ? [{ type: 'glossary', title: `Glossary: ${title}`, label: '', pairs: sorted }]
    : [];
}

/** The glossary, then each version's sheet, then each version's key. */
export function partsOf(outline: Outline, options: WriteOptions): Part[] {
  const { parts = 'both', versions = 1, support = false, marks = true, paragraphNumbers = true } = options;
  const readings = hasPassage(options) ? readingsOf(outline) : [];
  const total = marks ? totalMarks(outline.questions) : undefined;
  const papers = Array.from({ length: versions }, (_, version) => ({
    label: versions > 1 ? `Version ${letter(version)}` : '',
    groups: versionOf(outline.groups, version, support, outline.id).filter(({ questions }) => questions.length > 0),
  }));
  const opening = readings.length > 0 ? 'Read the text. ' : '';
  const sheets = papers.map(
    (paper): SheetPart => ({
      ...paper,
      type: 'sheet',
      title: outline.title,
      instructions: outline.instructions ?? opening + defaultInstructions(outline.questions),
      total,
      readings,
      numbersParagraphs: paragraphNumbers || support,
      credit: outline.credit ? `Source: ${outline.credit}` : '',
      remarksOn: (question) => ({
        whereToLook: support ? whereToLook(question, readings) : '',
        marks: marks ? `[${marksText(question.marks)}]` : '',
      }),
    }),
  );
  const keys = papers.map(
    ({ label, groups }): KeyPart => ({
      type: 'key',
      title: `Answer key: ${outline.title}`,
      label: [label, support ? 'Support version' : ''].filter(Boolean).join(' · '),
      total,
      entries: groups.flatMap(({ questions }) => questions.map((question) => keyEntry(question, marks))),
    }),
  );
  return [...(parts === 'key' ? [] : [...glossary(outline), ...sheets]), ...(parts === 'sheet' ? [] : keys)];
}

export function handoutNotes(outline: Outline, options: WriteOptions): string[] {
  return hasPassage(options) && options.parts !== 'key' ? readingNotes(outline) : [];
}

/** A longer answer gets more lines, and a question with no set answer gets the most. */
export function answerLines(question: Listed): number {
  if (question.kind === 'open') return question.lines;
  if (question.kind !== 'short') return 0;
  return question.answer ? Math.min(3, Math.ceil(question.answer.length / 40)) : 3;
}

/** Every gap is as wide as handwriting needs, and as wide as the next, so that its length gives nothing away. */
export function printedPrompt({ kind, prompt }: Listed): string {
  return kind === 'blank' ? prompt.replace(/_{3,}/g, '_'.repeat(22)) : prompt;
}
