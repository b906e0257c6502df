import type { Span } from '../text/span.ts';

export const KINDS = ['short', 'choice', 'blank'] as const;
export type Kind = (typeof KINDS)[number];

/** Stands for the answer in a fill-in-the-blank sentence. */
export const GAP = '_____';

/** A question in all three of its kinds, so that changing the kind loses nothing. */
export interface ItemContent {
  readonly kind: Kind;
  readonly question: string;
  /** The answer's sentence with `GAP` in the answer's place. */
  readonly cloze: string;
  readonly answer: string;
  /** Other spellings of the answer that count as right. */
  readonly accepted: readonly string[];
  /** Wrong choices. Fewer than three: there were no more good ones, and the teacher is asked for the rest. */
  readonly wrong: readonly string[];
  /** The right choice's place among the choices, from 0. */
  readonly place: number;
}

export interface Item extends ItemContent {
  readonly id: string;
  /** Where the answer stands, in one of the worksheet's passages. */
  readonly source?: { readonly passage: string; readonly answer: Span };
  /** `generated` is untouched. The other three are the teacher's word, and can be fine-tuned on. */
  readonly status: 'generated' | 'approved' | 'edited' | 'written';
}

export interface Passage {
  readonly id: string;
  readonly title: string;
  readonly text: string;
}

export interface Worksheet {
  readonly id: string;
  readonly title: string;
  readonly passages: readonly Passage[];
  readonly items: readonly Item[];
}

/** What the student reads. */
export function promptOf(item: ItemContent): string {
  return item.kind === 'blank' ? item.cloze : item.question;
}

/** The choices as the student sees them, the answer among them. */
export function choicesOf(item: ItemContent): string[] {
  return item.wrong.filter((choice) => choice.trim()).toSpliced(item.place, 0, item.answer);
}

/** How many wrong choices a multiple-choice question should have. */
export const WRONG_CHOICES = 3;

/** For a worksheet, item or passage. (`crypto.randomUUID` is missing on plain HTTP.) */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
