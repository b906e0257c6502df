/**
 * How likely a teacher is to hand out a question that the judge has passed. The judge reads the wording, and is easily
 * pleased by a fluent question on a poor answer, so the picker and the answer check have a say too.
 */

import { sigmoid } from '../model/softmax.ts';
import { logit } from '../question/judge.ts';
import type { Answer } from '../question/picker/picker.ts';
import type { Question } from '../question/question.ts';

/** A logistic regression on model-labelled quiz questions; docs/quizzes.md has its figures. */
const WEIGHT = { judge: 1.15, confidence: 1.1, quiz: 0.37, bias: -0.8 };
/** For a reader that has no judge. */
const UNJUDGED = 0.9;

export function usableOnSheet({ usable = UNJUDGED, check }: Question, { quiz }: Pick<Answer, 'quiz'>): number {
  const { judge, confidence, bias } = WEIGHT;
  return sigmoid(judge * logit(usable) + confidence * (check?.confidence ?? 1) + WEIGHT.quiz * Math.log(quiz) + bias);
}
