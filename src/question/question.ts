import { wordsOf } from '../text/english.ts';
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
  /** The word pieces that the writer chose, so that later stages need not tokenise the text again. */
  readonly pieces: readonly number[];
  /** Its length in tokens. */
  readonly tokens: number;
  /** Higher is better. It compares the questions of one list. */
  readonly score: number;
  readonly slots: readonly Slot[];
  readonly check?: Check;
  /** In two-sentence mode, the classifier's logit. */
  readonly twoSentenceScore?: number;
}

/** Equal for two questions with the same words, whatever their case and punctuation. */
export const wordingKey = (question: string): string => wordsOf(question).join(' ');

/** Best first. Of two with the same words, the better stays. */
export function distinct(questions: readonly Question[]): Question[] {
  const sorted = questions.toSorted((a, b) => b.score - a.score);
  const keys = sorted.map(({ question }) => wordingKey(question));
  return sorted.filter((_, i) => keys.indexOf(keys[i] ?? '') === i);
}

export interface Suggestion extends Span {
  /** A probability within its paragraph. */
  readonly score: number;
}

/** A request that cannot be met as it stands. The message tells the teacher what to change. */
export class AskError extends Error {
  override readonly name = 'AskError';
}
