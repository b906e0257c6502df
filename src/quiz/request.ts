/** What is asked of a quiz and what comes back. All of it is plain data, so it can cross to and from a worker. */

import type { Span } from '../text/span.ts';
import type { Structure } from '../text/structure.ts';
import type { ItemContent, Kind } from '../worksheet/worksheet.ts';

export const MOST_QUESTIONS = 100;

/** What is known of a text beside its words, and how much of it to use. */
export interface TextOptions {
  /** Its headings, emphasis and lists. Absent: headings and lists are told from the plain text. */
  readonly structure?: Structure | undefined;
  /** Only these parts of it are used. Absent: all of it. */
  readonly sections?: readonly Span[] | undefined;
  /** The worksheet's title, which must give no answer away. */
  readonly title?: string | undefined;
}

export interface QuizOptions extends TextOptions {
  /** From 1 to `MOST_QUESTIONS`. */
  readonly count: number;
  /** `mixed` takes the kinds in turn, as far as each answer suits them. */
  readonly kind: Kind | 'mixed';
  /** The share of the questions that need two sentences, from 0 to 1. A fill-in-the-blank never does. */
  readonly twoSentenceShare: number;
  /** Seeds the right choices' places and the sampled questions. */
  readonly seed: number;
  /** Already on the worksheet: no new question repeats one of these, gives its answer away or is given away by it. */
  readonly existing: readonly ItemContent[];
  /** The teacher's own terms. They are asked about first, and a note names those that could not be. */
  readonly terms?: readonly string[] | undefined;
  /** Terms that are not to be asked about. */
  readonly excludedTerms?: readonly string[] | undefined;
  /** Questions that the teacher turned down. Neither they nor their answers come again. */
  readonly rejected?: readonly ItemContent[] | undefined;
  /** Answers near this place are preferred, as for a question that replaces one from there. */
  readonly near?: Span | undefined;
}

export const DEFAULT_QUIZ: QuizOptions = { count: 10, kind: 'mixed', twoSentenceShare: 0, seed: 0, existing: [] };

export interface QuizItem {
  readonly item: ItemContent;
  /** Where the answer stands in the text. */
  readonly answer: Span;
  /** The other sentence, if the question needs two. */
  readonly second?: Span;
}

export type QuizEvent =
  /** Items come as they are written, which is not always in the text's order. */
  | ({ readonly type: 'item' } & QuizItem)
  /** `tried` counts the answers that were asked about, kept or not. */
  | { readonly type: 'progress'; readonly made: number; readonly count: number; readonly tried: number }
  /** The last event. `notes` are lines to show as they are, such as why there are fewer questions than were asked for. */
  | { readonly type: 'done'; readonly made: number; readonly notes: readonly string[] };

export interface KeyTerm {
  readonly term: string;
  /** In the text's own words, where it has them. */
  readonly definition?: string;
  /** Where it is defined, or else best explained. */
  readonly span: Span;
  /** From 0 to 1: how likely it is that a glossary would list it, or a quiz ask for it. */
  readonly score: number;
  /** Whether it is ticked at first: a sure term, or one of the likeliest names where those are few. */
  readonly ticked: boolean;
}

/** A heading and what stands under it, or a few paragraphs where there are no headings. */
export interface TextSection {
  readonly title: string;
  readonly span: Span;
}
