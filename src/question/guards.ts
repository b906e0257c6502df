/** Hard rules on candidates. They are cheap or certain, and run before the judge. */

import type { Context } from './context.ts';
import type { Guard } from './pipeline.ts';
import { type Question, wordingKey } from './question.ts';
import { drawsOnBoth } from './second-sentence.ts';

/** How far behind the likeliest a question may be, in mean log-probability. Set on HotpotQA's dev set. */
const FURTHEST_BEHIND = 0.3;

export function unseen(seen: readonly string[]): Guard {
  const keys = new Set(seen.map(wordingKey));
  return (questions) => questions.filter(({ question }) => !keys.has(wordingKey(question)));
}

/** Without this, a strict filter that drops the likeliest questions would let a garbled one through. */
export function nearTheBest(questions: readonly Question[]): Question[] {
  const best = Math.max(...questions.map(({ score }) => score));
  return questions.filter(({ score }) => score >= best - FURTHEST_BEHIND);
}

/** The guards of two-sentence mode. The classifier runs the model, so it comes last. */
export function twoSentenceGuards(
  { parsed, answer, second }: Context,
  classify: (questions: readonly Question[]) => Promise<Question[]>,
  threshold: number,
): Guard[] {
  if (!second) return [];
  return [
    nearTheBest,
    (questions) => questions.filter(({ question }) => drawsOnBoth(question, parsed, answer, second)),
    async (questions) =>
      (await classify(questions)).filter(({ twoSentenceScore = -Infinity }) => twoSentenceScore >= threshold),
  ];
}
