/** What is asked of a quiz and what comes back. All of it is plain data, so it can cross to and from a worker. */

import type { Span } from '../text/span.ts';
import type { ItemContent, Kind } from '../worksheet/worksheet.ts';

export const MOST_QUESTIONS = 100;

export interface QuizOptions {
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
