/** Times two checkouts in one process. They take turns on each text, so that a busy machine slows both alike. */

import { table } from '../figures.ts';
import type { Quiz, QuizWriter } from './checkout.ts';
import type { QuizText } from './texts.ts';

const QUESTIONS = 10;

const mean = (quizzes: readonly Quiz[], value: (quiz: Quiz) => number): number =>
  quizzes.reduce((sum, quiz) => sum + value(quiz), 0) / quizzes.length;

/** `warmUp` loads what a first quiz loads. It is none of `texts`, so that nothing of theirs is cached. */
export async function compareTimes(
  writers: Readonly<Record<'baseline' | 'measured', QuizWriter>>,
  warmUp: QuizText,
  texts: readonly QuizText[],
): Promise<string> {
  const names = ['baseline', 'measured'] as const;
  const quizzes = { baseline: [] as Quiz[], measured: [] as Quiz[] };
  for (const name of names) await writers[name](warmUp, 1);
  for (const [turn, text] of texts.entries()) {
    for (const name of turn % 2 ? names.toReversed() : names) quizzes[name].push(await writers[name](text, QUESTIONS));
  }
  const unit = mean(quizzes.baseline, ({ milliseconds }) => milliseconds.all);
  const figures = (made: readonly Quiz[]): Record<string, string> => {
    const time = (part: keyof Quiz['milliseconds']): string => {
      const taken = mean(made, ({ milliseconds }) => milliseconds[part]);
      return `${(taken / unit).toFixed(2)} (${(taken / 1000).toFixed(1)} s)`;
    };
    return {
      [`Time for ${QUESTIONS} questions, against the baseline's`]: time('all'),
      "Time to the first, against the baseline's for all": time('first'),
      [`Questions made, mean of ${texts.length} texts`]: mean(made, ({ items }) => items.length).toFixed(1),
    };
  };
  return table(names.map((name) => [name, figures(quizzes[name])]));
}
