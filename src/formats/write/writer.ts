/** What a format must supply to be written, and the small judgements that several formats share. */

import { choicesOf, GAP, type Item, type ItemContent, promptOf, type Worksheet } from '../../worksheet/worksheet.ts';

export interface WriteOptions {
  readonly withPassage?: boolean;
  /** The student's sheet, the answer key, or both. */
  readonly parts?: 'both' | 'sheet' | 'key';
}

export interface Writer {
  /** It keeps every character, where other formats are given text with no control characters or outer space. */
  readonly verbatim?: boolean;
  /** Why the format cannot hold this question, after those that it has already taken. */
  objection?(item: Item, earlier: readonly Item[]): string | undefined;
  /** What the teacher should know about the file. */
  notes?(worksheet: Worksheet, options: WriteOptions): string[];
  /** Is given only the questions that met no objection. */
  write(worksheet: Worksheet, options: WriteOptions): string | Uint8Array | Promise<Uint8Array>;
}

/** Why a student could not be asked this. */
export function unaskable(item: ItemContent): string | undefined {
  if (!promptOf(item)) return item.kind === 'blank' ? 'It has no sentence to fill in.' : 'It has no question.';
  if (item.kind === 'blank' && !item.cloze.includes(GAP.slice(0, 3))) return `Its sentence has no gap (${GAP}).`;
  if (item.kind !== 'choice') return undefined;
  if (!item.answer) return 'It has no answer.';
  const choices = choicesOf(item);
  if (choices.length < 2) return 'It has no wrong choices yet.';
  return new Set(choices.map(oneLine)).size < choices.length ? 'Two of its choices are the same.' : undefined;
}

/** Why a machine could not mark this. */
export function unmarkable(item: ItemContent): string | undefined {
  return unaskable(item) ?? (item.answer ? undefined : 'It has no answer.');
}

/** The answer's place in `choicesOf`, which is earlier than `place` when wrong choices are missing. */
export function rightPlace(item: ItemContent): number {
  return Math.min(item.place, choicesOf(item).length - 1);
}

export function letter(place: number): string {
  return String.fromCharCode(65 + place);
}

/** "A. Paris", "B. Rome"; none unless it is a multiple-choice question. */
export function letteredChoices(item: ItemContent): string[] {
  return item.kind === 'choice' ? choicesOf(item).map((choice, place) => `${letter(place)}. ${choice}`) : [];
}

/** The answer as a key or the back of a card gives it. */
export function answerKeyOf(item: ItemContent): string {
  return letteredChoices(item)[rightPlace(item)] ?? item.answer;
}

/** Everything that a student may type to be marked right, the answer first. */
export function typedAnswers(item: ItemContent): string[] {
  return [...new Set([item.answer, ...item.accepted].map(oneLine))].filter(Boolean);
}

/** What a question bank lists it as. The number keeps the worksheet's order. */
export function bankName(item: ItemContent, index: number): string {
  const letters = [...oneLine(promptOf(item))];
  const opening = letters.length > 60 ? `${letters.slice(0, 59).join('')}…` : letters.join('');
  return `${String(index + 1).padStart(2, '0')} ${opening}`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Without the characters that XML forbids and that no program shows. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufeff\ufffe\uffff]/gu, '')
    .trim();
}
