/** The report, from the questions that were written for each answer. */

import type { Example } from '../src/cli/evaluate/dataset.ts';
import { perAnswer } from '../src/cli/evaluate/rules.ts';
import type { Question } from '../src/question/question.ts';
import { drawsOnBoth } from '../src/question/tie.ts';
import { bleu, rougeL } from '../src/text/metrics.ts';
import { ParsedText } from '../src/text/parsed-text.ts';
import type { Span } from '../src/text/span.ts';

export interface Trial {
  readonly example: Example;
  readonly second: Span;
  /** Likeliest first. */
  readonly candidates: readonly Question[];
  readonly single: Question | undefined;
  /** The single-sentence mode at the length of the first candidate, with the classifier's score. */
  readonly control: Question | undefined;
  readonly oracle: { question: Question | undefined; second: Span };
}

const PASSING_SHARE = 0.3;
const scoreOf = (question: Question | undefined): number => question?.twoSentenceScore ?? -Infinity;

function usesBoth({ question }: Question, { example, second }: Trial): boolean {
  return drawsOnBoth(question, new ParsedText(example.context), example.answer, second);
}

function printRow(name: string, trials: readonly Trial[], pick: (trial: Trial) => Question | undefined): void {
  const rows = trials.flatMap((trial) => {
    const picked = pick(trial);
    return picked ? [{ ...picked, example: trial.example, both: usesBoth(picked, trial) }] : [];
  });
  const tokens = rows.reduce((sum, row) => sum + row.tokens, 0) / rows.length;
  const share = (100 * rows.filter(({ both }) => both).length) / rows.length;
  const figures = [bleu(perAnswer(rows))[3] ?? 0, rougeL(perAnswer(rows)), tokens].map((figure) => figure.toFixed(1));
  console.log(`| ${name} | ${rows.length} | ${figures.join(' | ')} | ${share.toFixed(0)}% |`);
}

/** How often a two-sentence question outscores a single-sentence one, over all pairs of equal length. */
function areaUnderCurve(trials: readonly Trial[]): number {
  const wins = trials.flatMap(({ candidates: [two] }) =>
    trials
      .filter(({ control }) => two && control?.tokens === two.tokens)
      .map(({ control }) => scoreOf(two) > scoreOf(control)),
  );
  return wins.filter(Boolean).length / wins.length;
}

function printScores(trials: readonly Trial[], threshold: number): void {
  const sorted = (questions: readonly Question[]): number[] => questions.map(scoreOf).sort((a, b) => b - a);
  const scores = sorted(trials.flatMap(({ candidates }) => candidates));
  const wanted = scores[Math.floor(PASSING_SHARE * scores.length)];
  console.log(
    `${scores.filter((score) => score >= threshold).length} of ${scores.length} candidates pass at ${threshold}.`,
  );
  console.log(`${100 * PASSING_SHARE}% would pass at ${wanted?.toFixed(2)}.\n`);
  for (let from = Math.floor(scores.at(-1) ?? 0); from <= (scores[0] ?? 0); from++) {
    const count = scores.filter((score) => Math.floor(score) === from).length;
    const bar = '█'.repeat(Math.round((100 * count) / scores.length));
    console.log(`${String(from).padStart(3)} to ${String(from + 1).padStart(2)} ${bar} ${count}`);
  }
}

export function report(trials: readonly Trial[], threshold: number): void {
  const passing = (trial: Trial) => trial.candidates.filter((question) => scoreOf(question) >= threshold);
  const oracles = trials.map((trial) => ({ ...trial, second: trial.oracle.second }));
  console.log('| Questions | Scored | BLEU-4 | ROUGE-L | Tokens | Draw on both |\n|---|---|---|---|---|---|');
  printRow('Single-sentence mode', trials, (trial) => trial.single);
  printRow('Control: the same, at the lengths of the next row', trials, (trial) => trial.control);
  printRow('Two-sentence mode, without the classifier', trials, (trial) => trial.candidates[0]);
  printRow('With the classifier', trials, (trial) => passing(trial)[0] ?? trial.candidates[0]);
  printRow('Filtered by the classifier', trials, (trial) => passing(trial)[0]);
  printRow('Filtered by both tests', trials, (trial) => passing(trial).find((question) => usesBoth(question, trial)));
  printRow('Oracle: a gold second sentence, without the classifier', oracles, (trial) => trial.oracle.question);
  console.log(`\nAUC at equal lengths: ${areaUnderCurve(trials).toFixed(2)}`);
  printScores(trials, threshold);
}
