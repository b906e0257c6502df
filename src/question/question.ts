import type { Span } from '../text/span.ts';

/** One token of a question, and how it came to be there. */
export interface Slot {
  /** The slots' texts, joined as they are, spell the question: each holds the space before it. */
  readonly text: string;
  /** When it was filled, from 0. Slots that were filled together share a step. */
  readonly step: number;
  readonly probability: number;
  /** The teacher chose it, as the opening or as a kept word. */
  readonly given: boolean;
}

/** What the model found when it answered a question without seeing the highlight. */
export interface Check {
  /** It found the highlight, and was sure enough. Otherwise the question may have another answer. */
  readonly passed: boolean;
  readonly found: Span;
  /** The probability that it gives to spans that match the highlight. */
  readonly confidence: number;
}

export interface Question {
  readonly question: string;
  /** Its length in tokens. */
  readonly tokens: number;
  /** Higher is better. It compares the questions of one list. */
  readonly score: number;
  readonly slots: readonly Slot[];
  readonly check?: Check;
  /** In two-sentence mode, the classifier's logit. */
  readonly twoSentenceScore?: number;
}

export interface Suggestion extends Span {
  /** A probability within its paragraph. */
  readonly score: number;
}

/** A request that cannot be met as it stands. The message tells the teacher what to change. */
export class AskError extends Error {
  override readonly name = 'AskError';
}
