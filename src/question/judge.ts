/**
 * The learned judge: how likely a teacher is to hand a question out unchanged, and if not, why. The network rates the
 * finished question. Where a model wrote it, how sure that writer was counts too, and tells more than the rating does.
 */

import { mentions } from '../english/words.ts';
import { type Calibration, FAULTS, type Rating } from '../model/model.ts';
import { sigmoid } from '../model/softmax.ts';
import type { Judgement, Question, QuestionText } from './question.ts';

type Likelihood = Pick<Question, 'logProbability' | 'tokens'>;
type Candidate = QuestionText | Question;

/** Judges a batch of questions about one highlight, in their order. */
export type Judge = (questions: readonly Candidate[], signal?: AbortSignal) => Promise<Judgement[]>;

export interface JudgeParts {
  /** Runs the model. It is called once for each wording. */
  readonly rate: (questions: readonly QuestionText[]) => Promise<Rating[]>;
  readonly threshold: number;
  readonly calibration: Calibration | undefined;
  /** A question that holds it fails unread. */
  readonly answer: string;
}

/** For a reader that has no judge. Questions then keep the writer's order. */
export const noJudge: Judge = async (questions) => questions.map(() => ({}));

const LEAKS_ANSWER: Judgement = { usable: 0, fault: 'vague' };
/** Keeps a logit finite. */
const TINY = 1e-6;

export const logit = (probability: number): number => Math.log((probability + TINY) / (1 - probability + TINY));

function withLikelihood(usable: number, { logProbability, tokens }: Likelihood, weights: Calibration): number {
  const sum = weights.rating * logit(usable) + (weights.mean + weights.total * tokens) * logProbability + weights.bias;
  return sigmoid(sum);
}

export function learnedJudge({ rate, threshold, calibration, answer }: JudgeParts): Judge {
  const ratings = new Map<string | undefined, Rating>();
  // The first for each wording, so that its mark stays the same when another search finds it, or it is checked as text.
  const likelihoods = new Map<string, Likelihood>();

  function judgementOf({ question }: QuestionText): Judgement {
    const [rating, likelihood] = [ratings.get(question), likelihoods.get(question)];
    if (!rating) return LEAKS_ANSWER;
    const usable = likelihood && calibration ? withLikelihood(rating.usable, likelihood, calibration) : rating.usable;
    if (usable >= threshold) return { usable };
    return { usable, fault: FAULTS.reduce((likeliest, each) => (rating[each] > rating[likeliest] ? each : likeliest)) };
  }

  return async (questions, signal) => {
    signal?.throwIfAborted();
    for (const each of questions) {
      if ('logProbability' in each && !likelihoods.has(each.question)) likelihoods.set(each.question, each);
    }
    const fresh = questions.filter(({ question }) => !ratings.has(question) && !mentions(question, answer));
    const rated = fresh.length > 0 ? await rate(fresh) : [];
    for (const [i, rating] of rated.entries()) ratings.set(fresh[i]?.question, rating);
    return questions.map(judgementOf);
  };
}
