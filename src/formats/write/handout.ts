/** What goes on paper, so that the printed sheet and the Word file say the same. */

import { tidy } from '../../text/clean.ts';
import { paragraphs } from '../../text/paragraphs.ts';
import { overlaps, textAt } from '../../text/span.ts';
import type { Item, Passage, Worksheet } from '../../worksheet/worksheet.ts';
import { oneLine, printable, typedAnswers, type WriteOptions } from './writer.ts';

/** About four pages. Of a longer text, only the paragraphs that were asked about are handed out. */
const LONGEST_PASSAGE = 12_000;

export interface Reading {
  /** Empty where it would only repeat the worksheet's. */
  readonly title: string;
  readonly blocks: readonly { readonly text: string; readonly isHeading: boolean }[];
}

export function readings(worksheet: Worksheet, options: WriteOptions): Reading[] {
  return passagesFor(worksheet, options).map((passage) => {
    const title = oneLine(printable(passage.title));
    const texts = excerpt(passage, worksheet.items).filter((text, index) => index > 0 || text !== title);
    const blocks = texts.map((text, index) => ({ text, isHeading: isHeading(text, texts[index + 1]) }));
    // A pasted passage is named after its opening words, which are no heading.
    const repeats = title === worksheet.title || texts[0]?.startsWith(title.replace(/…$/, ''));
    return { title: repeats ? '' : title, blocks };
  });
}

export function handoutNotes(worksheet: Worksheet, options: WriteOptions): string[] {
  return passagesFor(worksheet, options)
    .filter((passage) => passage.text.length > LONGEST_PASSAGE)
    .map(({ title }) => `"${title}" is long, so only the paragraphs that the questions come from are included.`);
}

export function instructions({ items }: Worksheet, hasReading: boolean): string {
  const kinds = new Set(items.map((item) => item.kind));
  const tasks = { short: 'answer each question', choice: 'circle the best answer', blank: 'fill in each blank' };
  const task = kinds.size === 1 && items[0] ? tasks[items[0].kind] : tasks.short;
  const sentence = hasReading ? `Read the text, then ${task}.` : `${task.charAt(0).toUpperCase()}${task.slice(1)}.`;
  return kinds.size > 1 && kinds.has('choice') ? `${sentence} Where there are choices, circle the best one.` : sentence;
}

/** A longer answer gets more lines. An open question, with none, gets the most. */
export function answerLines({ kind, answer }: Item): number {
  if (kind !== 'short') return 0;
  return answer ? Math.min(3, Math.ceil(answer.length / 40)) : 3;
}

/** Every gap is as wide as handwriting needs, and as wide as the next, so that its length gives nothing away. */
export function withWideGaps(sentence: string): string {
  return sentence.replace(/_{3,}/g, '_'.repeat(22));
}

export const OPEN_ANSWER = 'Answers will vary.';

export function alsoAccepted(item: Item): string {
  const others = item.kind === 'choice' ? [] : typedAnswers(item).slice(item.answer ? 1 : 0);
  return others.length > 0 ? `Also accept: ${others.join('; ')}` : '';
}

function passagesFor({ passages, items }: Worksheet, { withPassage, parts }: WriteOptions): readonly Passage[] {
  if (!withPassage || parts === 'key') return [];
  const asked = passages.filter(({ id }) => items.some((item) => item.source?.passage === id));
  return asked.length > 0 ? asked : passages;
}

function excerpt({ id, text }: Passage, items: readonly Item[]): string[] {
  const answers = items.flatMap(({ source }) => (source?.passage === id ? [source.answer] : []));
  return paragraphs(text)
    .filter((span) => text.length <= LONGEST_PASSAGE || answers.some((answer) => overlaps(span, answer)))
    .map((span) => unwrap(printable(textAt(text, span))))
    .filter(Boolean);
}

/** Lines that were wrapped for another page are joined. Verse, whose lines open with capitals, keeps them. */
function unwrap(paragraph: string): string {
  const lines = paragraph.split('\n');
  const isVerse = lines.length > 2 && lines.every((line) => line.length < 70 && !/^\s*\p{Ll}/u.test(line));
  return isVerse ? lines.map(tidy).join('\n') : tidy(paragraph);
}

function isHeading(text: string, next = ''): boolean {
  return text.length < 70 && /^[\p{Lu}\d][^\n]*[\p{L}\d]$/u.test(text) && next.length > 150;
}
