/** Puts candidate questions in order, by their likelihood and then by their checks. */

import { FUNCTION_WORDS, wordsOf } from '../text/english.ts';
import type { Check, Question } from './question.ts';

/** How much the check's log-confidence weighs beside the mean log-probability of a question's tokens. */
const CHECK_WEIGHT = 0.5;
/** For each word that comes twice: "the eruption of the Roman eruption" passes its check, and reads badly. */
const REPEAT_COST = 0.5;
/** By likelihood alone, questions come out a tenth shorter than people's, and some are cut short. */
const LENGTH_WEIGHT = 0.4;
const USUAL_LENGTH = 12;
/** Each check reads the paragraph again. */
const MOST_CHECKED = 5;
/** How far behind the likeliest a question may be, in mean log-probability. Set on HotpotQA's dev set. */
const FURTHEST_BEHIND = 0.3;

export const wordingKey = (question: string): string => wordsOf(question).join(' ');

/** Best first. Of two with the same words, one stays. */
export function distinct(questions: readonly Question[]): Question[] {
  const sorted = questions.toSorted((a, b) => b.score - a.score);
  const keys = sorted.map(({ question }) => wordingKey(question));
  return sorted.filter((_, i) => keys.indexOf(keys[i] ?? '') === i);
}

/**
 * Makes the scores of questions of different lengths comparable. One that was told its length has not paid for
 * choosing it, as one in the free order has, so it pays by that length's `probability`.
 */
export function acrossLengths(question: Question, probability: number | undefined): Question {
  const { score, tokens } = question;
  const price = Math.log(probability || 1e-6) / tokens;
  return { ...question, score: score + price + LENGTH_WEIGHT * Math.log(tokens / USUAL_LENGTH) };
}

/** A filter that turns down the likeliest questions must not then settle for a garbled one. */
export function nearTheBest(questions: readonly Question[]): Question[] {
  const best = Math.max(...questions.map(({ score }) => score));
  return questions.filter(({ score }) => score >= best - FURTHEST_BEHIND);
}

function merit({ question, score }: Question, confidence: number): number {
  const terms = wordsOf(question).filter((word) => word.length > 3 && !FUNCTION_WORDS.has(word));
  return score + CHECK_WEIGHT * Math.log(confidence + 0.02) - REPEAT_COST * (terms.length - new Set(terms).size);
}

export function withCheck(question: Question, check: Check): Question {
  return { ...question, check, score: merit(question, check.confidence) };
}

/**
 * Checks the most promising first. It stops once it has `fewest` and even a perfect check would not put the next
 * one on top, so the first question is the same whatever `fewest` is.
 */
export async function checkedInTurn(
  candidates: readonly Question[],
  fewest: number,
  check: (question: Question) => Promise<Question[]>,
): Promise<Question[]> {
  const checked: Question[] = [];
  for (const next of candidates.toSorted((a, b) => merit(b, 1) - merit(a, 1)).slice(0, MOST_CHECKED)) {
    if (checked.length >= fewest && checked.some(({ score }) => score >= merit(next, 1))) break;
    checked.push(...(await check(next)));
  }
  return distinct(checked);
}
