/** The learned judge: how likely a teacher is to hand a question out unchanged, and if not, why. */

import { mentions } from '../english/words.ts';
import { FAULTS, type Rating } from '../model/model.ts';
import type { Judgement, QuestionText } from './question.ts';

/** Judges a batch of questions about one highlight, in their order. */
export type Judge = (questions: readonly QuestionText[], signal?: AbortSignal) => Promise<Judgement[]>;

/** For a reader that has no judge. Questions then keep the writer's order. */
export const noJudge: Judge = async (questions) => questions.map(() => ({}));

const LEAKS_ANSWER: Judgement = { usable: 0, fault: 'vague' };

function judgementOf(rating: Rating, threshold: number): Judgement {
  const { usable } = rating;
  if (usable >= threshold) return { usable };
  return {
    usable,
    fault: FAULTS.reduce((likeliest, fault) => (rating[fault] > rating[likeliest] ? fault : likeliest)),
  };
}

/** `rate` runs the model, once for each wording. A question that holds `answer` fails without it. */
export function learnedJudge(
  rate: (questions: readonly QuestionText[]) => Promise<Rating[]>,
  threshold: number,
  answer: string,
): Judge {
  const known = new Map<string | undefined, Judgement>();
  return async (questions, signal) => {
    signal?.throwIfAborted();
    for (const { question } of questions) if (mentions(question, answer)) known.set(question, LEAKS_ANSWER);
    const fresh = questions.filter(({ question }) => !known.has(question));
    const ratings = fresh.length > 0 ? await rate(fresh) : [];
    for (const [i, rating] of ratings.entries()) known.set(fresh[i]?.question, judgementOf(rating, threshold));
    return questions.map(({ question }) => known.get(question) ?? {});
  };
}
