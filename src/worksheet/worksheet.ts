/**
 * A worksheet as it is stored. It holds what the teacher typed, and apart from that what the model supplied. Whatever
 * follows from those, such as the variants of an answer, is worked out afresh (`derive.ts`) and so cannot go stale.
 */

import type { Span } from '../text/span.ts';
import type { Structure } from '../text/structure.ts';

/** The kinds that the model writes. */
export const KINDS = ['short', 'choice', 'blank'] as const;
export type Kind = (typeof KINDS)[number];

export const ITEM_KINDS = [...KINDS, 'truefalse', 'matching', 'open'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Stands for the answer in a fill-in-the-blank sentence. */
export const GAP = '_____';

/** How many wrong choices a multiple-choice question should have. */
export const WRONG_CHOICES = 3;

export const MOST_MARKS = 100;
export const MOST_LINES = 40;

/** A question as the quiz maker writes it, in all three of its kinds. */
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

/** What the model supplied for one answer. It counts only while that is still the item's answer. */
export type Generated = Pick<ItemContent, 'answer' | 'accepted' | 'cloze' | 'wrong'>;

export interface Pair {
  readonly term: string;
  readonly definition: string;
}

/** Where a question comes from in a text. */
export interface Spans {
  readonly answer: Span;
  /** The other sentence, if the question needs two. */
  readonly second?: Span | undefined;
}

/** One question. It has the fields of every kind, so that changing its kind loses nothing. */
export interface Item {
  readonly id: string;
  readonly kind: ItemKind;
  readonly question: string;
  /** Of an open question, the model answer. */
  readonly answer: string;
  /** Other right answers that the teacher typed. */
  readonly accepted: readonly string[];
  /** The answer when `accepted` was last typed in or confirmed. Empty where that is not known. */
  readonly acceptedFor: string;
  /** Derived variants of the answer that the teacher has removed. */
  readonly refused: readonly string[];
  /** These three are absent until the teacher types in them, and are derived until then. */
  readonly cloze?: string | undefined;
  readonly wrong?: readonly string[] | undefined;
  readonly statement?: string | undefined;
  /** The right choice's place among the choices, from 0. */
  readonly place: number;
  readonly isTrue: boolean;
  readonly pairs: readonly Pair[];
  /** Of a matching question, for each pair. */
  readonly marks: number;
  /** To write on, under an open question. */
  readonly lines: number;
  readonly generated?: Generated | undefined;
  /** What it was made from, in one of the worksheet's passages. `placeOfAnswer` follows a retyped answer. */
  readonly source?: (Spans & { readonly passage: string }) | undefined;
  /** `generated` is untouched. The other three are the teacher's word, and can be fine-tuned on. */
  readonly status: 'generated' | 'approved' | 'edited' | 'written';
}

/** An item before it belongs to a worksheet. */
export type NewItem = Omit<Item, 'id' | 'source'>;

/** Heads the questions that follow it, up to the next section. */
export interface Section {
  readonly id: string;
  readonly kind: 'section';
  readonly title: string;
  readonly instructions: string;
  /** The answers to its blanks are listed above them. */
  readonly wordBank: boolean;
}

export type Entry = Item | Section;

export interface Passage {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly structure?: Structure | undefined;
}

/** What a worksheet says of itself as a whole. */
export interface Details {
  readonly title: string;
  /** Absent until the teacher types them, and made to suit the questions until then. */
  readonly instructions?: string | undefined;
  /** Where the text comes from. */
  readonly credit?: string | undefined;
  /** Its matching questions' terms are also printed with their definitions, on a page to learn from. */
  readonly glossary?: boolean | undefined;
}

export interface Worksheet extends Details {
  readonly id: string;
  readonly passages: readonly Passage[];
  readonly items: readonly Entry[];
}

export function isItem(entry: Entry): entry is Item {
  return entry.kind !== 'section';
}

export function passageOf({ source }: Item, passages: readonly Passage[]): Passage | undefined {
  return passages.find(({ id }) => id === source?.passage);
}

/** What the student reads. */
export function promptOf(item: ItemContent): string {
  return item.kind === 'blank' ? item.cloze : item.question;
}

export const EMPTY_ITEM: NewItem = {
  kind: 'short',
  question: '',
  answer: '',
  accepted: [],
  acceptedFor: '',
  refused: [],
  place: 0,
  isTrue: true,
  pairs: [],
  marks: 1,
  lines: 4,
  status: 'written',
};

export const EMPTY_SECTION: Omit<Section, 'id'> = { kind: 'section', title: '', instructions: '', wordBank: false };

export function generatedItem({ kind, question, place, answer, accepted, cloze, wrong }: ItemContent): NewItem {
  const generated = { answer, accepted, cloze, wrong };
  return { ...EMPTY_ITEM, kind, question, answer, place, generated, status: 'generated' };
}

/** For a worksheet, item or passage. (`crypto.randomUUID` is missing on plain HTTP.) */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
