/** Hard rules on candidates. What they drop is never offered, however it would rank. */

import type { Context } from './context.ts';
import type { Judge } from './judge.ts';
import type { Guard } from './pipeline.ts';
import { clears, type Question, wordingKey } from './question.ts';
import { drawsOnBoth, tieOf } from './tie.ts';

/** The least probability of being usable, for a question across two sentences of which one refers to the other. */
const LEAST_ACROSS_REFERENCE = 0.7;

export function unseen(seen: readonly string[]): Guard {
  const keys = new Set(seen.map(wordingKey));
  return (questions) => questions.filter(({ question }) => !keys.has(wordingKey(question)));
}

/** The guards of two-sentence mode. The classifier and the judge run the model, so they come last. */
export function twoSentenceGuards(
  { parsed, answer, second }: Context,
  classify: (questions: readonly Question[]) => Promise<Question[]>,
  threshold: number,
  judge: Judge,
): Guard[] {
  if (!second) return [];
  // Across shared terms the model often joins two facts falsely, which the judge seldom sees. So its full bar holds there.
  const least = tieOf(parsed, answer, second) === 'terms' ? Infinity : LEAST_ACROSS_REFERENCE;
  return [
    (questions) => questions.filter(({ question }) => drawsOnBoth(question, parsed, answer, second)),
    async (questions) =>
      (await classify(questions)).filter(({ twoSentenceScore = -Infinity }) => twoSentenceScore >= threshold),
    async (questions) => {
      const judgements = await judge(questions);
      return questions.filter((_, i) => clears(judgements[i] ?? {}, least));
    },
  ];
}
