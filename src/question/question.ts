import type { Fault } from '../model/model.ts';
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

/** A question as the judge and the check take it. One that a teacher typed has no pieces. */
export interface QuestionText {
  readonly question: string;
  readonly pieces?: readonly number[];
}

/** What the judge says of a question. It is empty where the reader has no judge. */
export interface Judgement {
  /** The calibrated probability that a teacher would hand it out unchanged. */
  readonly usable?: number;
  /** The likeliest fault of a question that the judge does not pass. */
  readonly fault?: Fault;
}

/** What the model found when it answered a question without seeing the highlight. */
export interface AnswerCheck {
  /** It found the highlight, and was sure enough. Otherwise the question may have another answer. */
  readonly passed: boolean;
  readonly found: Span;
  /** The probability that it gives to spans that match the highlight. */
  readonly confidence: number;
}

export interface Check extends AnswerCheck, Judgement {
  /** The judge and the answer check both pass it. Only this earns the green mark. */
  readonly approved: boolean;
}

export interface Question extends Judgement {
  readonly question: string;
  /** The word pieces that the writer chose, so that later stages need not tokenise the text again. */
  readonly pieces: readonly number[];
  /** Its length in tokens. */
  readonly tokens: number;
  /** The writer's mean for a token. */
  readonly logProbability: number;
  /** Higher is better. It compares the questions of one list. */
  readonly score: number;
  readonly slots: readonly Slot[];
  readonly check?: Check;
  /** In two-sentence mode, the classifier's logit. */
  readonly twoSentenceScore?: number;
}

/** The judge has read it, and passes it. */
export const isSound = ({ usable, fault }: Judgement): boolean => usable !== undefined && fault === undefined;

/** The judge finds no fault, or else gives it `least`. A question also clears this where there is no judge. */
export const clears = ({ usable = 0, fault }: Judgement, least: number): boolean =>
  fault === undefined || usable >= least;

export const isLikelyUsable = (judgement: Judgement): boolean => clears(judgement, 0.5);

/** Equal for two questions with the same words, whatever their case and punctuation. */
export const wordingKey = (question: string): string => wordsOf(question).join(' ');

/** Whether it takes more than one added, dropped or changed word to make `question` of each of `others`. */
export function differsFromAll(question: string, others: readonly string[]): boolean {
  const words = wordsOf(question);
  const lacking = (from: string[], within: string[]): number => from.filter((word) => !within.includes(word)).length;
  return others.map(wordsOf).every((other) => Math.max(lacking(words, other), lacking(other, words)) > 1);
}

/** Best first. Of two with the same words, the better stays. */
export function distinct(questions: readonly Question[]): Question[] {
  const sorted = questions.toSorted((a, b) => b.score - a.score);
  const keys = sorted.map(({ question }) => wordingKey(question));
  return sorted.filter((_, i) => keys.indexOf(keys[i] ?? '') === i);
}

export interface Suggestion extends Span {
  /** From 0 to 1. */
  readonly score: number;
}

/** A request that cannot be met as it stands. The message tells the teacher what to change. */
export class AskError extends Error {
  override readonly name = 'AskError';
}
