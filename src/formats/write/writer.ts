/** What a format must supply to be written, and the wording that several formats share. */

import { tidy } from '../../text/clean.ts';
import { textAt } from '../../text/span.ts';
import { evidenceOf } from '../../worksheet/evidence.ts';
import { letter } from '../../worksheet/letters.ts';
import type { Group, Listed } from '../../worksheet/outline.ts';
import { answerOf, type Question } from '../../worksheet/question.ts';
import { oneLine, printable } from '../../worksheet/typed-text.ts';
import type { Worksheet } from '../../worksheet/worksheet.ts';

export interface WriteOptions {
  readonly withPassage?: boolean;
  /** The student's sheet, the answer key, or both. */
  readonly parts?: 'both' | 'sheet' | 'key';
  /** From 1 to `MOST_VERSIONS`. */
  readonly versions?: number;
  /** Large print, three choices, and the paragraph to look in. It brings the passage with it. */
  readonly support?: boolean;
  /** Both on, unless they are `false`. */
  readonly marks?: boolean;
  readonly paragraphNumbers?: boolean;
  readonly paper?: 'A4' | 'Letter';
  /** The learning platform shuffles the choices for each student. */
  readonly shuffle?: boolean;
  /** Cards of terms and definitions, and no others. */
  readonly termsOnly?: boolean;
}

/** A worksheet with its text fit to print, and just the questions that the format takes. */
export interface Outline extends Omit<Worksheet, 'items'> {
  readonly groups: readonly Group[];
  readonly questions: readonly Listed[];
}

export interface Writer {
  /** It holds unfinished questions too. */
  readonly takesAll?: boolean;
  /** It has no place for section headings. */
  readonly dropsSections?: boolean;
  /** Why the format cannot hold this question, after those that it has already taken. */
  objection?(question: Listed, earlier: readonly Listed[], options: WriteOptions): string | undefined;
  /** What the teacher should know about the file. */
  notes?(outline: Outline, options: WriteOptions): string[];
  write(outline: Outline, options: WriteOptions): string | Uint8Array | Promise<Uint8Array>;
}

/** Why a machine could not mark this. On paper, the teacher does. */
export function unmarkable(question: Question): string | undefined {
  return (question.kind === 'short' || question.kind === 'blank') && !question.answer ? 'It has no answer.' : undefined;
}

/** "A. Paris", "B. Rome". */
export function lettered(choices: readonly string[]): string[] {
  return choices.map((choice, place) => `${letter(place)}. ${choice}`);
}

/** The answer as a key or the back of a card gives it. */
export function answerKeyOf(question: Question): string {
  return question.kind === 'choice' ? `${letter(question.right)}. ${answerOf(question)}` : answerOf(question);
}

/** The text's own sentence behind the answer, or both sentences of a question that needs two. Empty if there is none. */
export function sentenceOf(question: Question): string {
  const sentences = evidenceOf(question).map((span) => tidy(textAt(question.passage?.text ?? '', span)));
  return printable(sentences.join(' … '));
}

/** For a platform that may show a question away from its section. */
export function promptWithBank({ prompt, bank }: Listed): string {
  return bank.length > 0 ? `${prompt}\nWord bank: ${bank.join(' / ')}` : prompt;
}

/** What a section says, on lines of its own. */
export function sectionText({ section, questions }: Group): string {
  return questions.length > 0 ? [section?.title, section?.instructions].filter(Boolean).join('\n') : '';
}

/** What a question bank lists a text as. The number keeps the worksheet's order. */
export function bankName(text: string, number = 0): string {
  const letters = [...oneLine(text)];
  const opening = letters.length > 60 ? `${letters.slice(0, 59).join('')}…` : letters.join('');
  return `${String(number).padStart(3, '0')} ${opening}`;
}

/** "question 3", "questions 3 and 5". */
export function numbered(questions: readonly Listed[]): string {
  const numbers = new Intl.ListFormat('en-GB').format(questions.map(({ number }) => String(number)));
  return `${questions.length === 1 ? 'question' : 'questions'} ${numbers}`;
}
