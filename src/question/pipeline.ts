/**
 * Propose → guard → judge → select: the one way in which a question is chosen, for the page, the command line, a quiz
 * and Rewrite. It knows no model, so it is tested with scripted candidates.
 */

import type { Judge } from './judge.ts';
import { type Check, distinct, type Question, wordingKey } from './question.ts';

/** Drops the candidates of a round that must never be offered, whatever the judge would say. */
export type Guard = (questions: readonly Question[]) => readonly Question[] | Promise<readonly Question[]>;

/** Batches of candidates. A generator writes a later batch only if the earlier ones were not good enough. */
export type Rounds = AsyncIterable<readonly Question[]> | Iterable<readonly Question[]>;

export interface Stages {
  readonly rounds: Rounds;
  readonly guards: readonly Guard[];
  readonly judge: Judge;
  /** Answers a question without seeing the highlight. Each call reads the paragraph again, so few are made. */
  readonly check: (question: Question) => Promise<Check>;
}

export interface Selection {
  /** How many questions are wanted. More come back where more had to be checked to settle the first place. */
  readonly count: number;
  readonly mostChecks: number;
  /** How much the logarithm of the check's confidence adds to the judge's score. */
  readonly checkWeight: number;
  /** Leaves out the questions that fail their check. */
  readonly mustPass?: boolean;
  /** No further round is proposed once a candidate scores this much. */
  readonly goodScore?: number;
  readonly minScore?: number;
}

/** Keeps the logarithm of a confidence of 0 finite. */
const CONFIDENCE_FLOOR = 0.02;

export async function guarded(questions: readonly Question[], guards: readonly Guard[]): Promise<Question[]> {
  let kept = questions;
  for (const guard of guards) kept = await guard(kept);
  return [...kept];
}

/** The first three stages: every candidate that passed the guards, with its judgement, best first. */
export async function judged(
  { rounds, guards, judge }: Omit<Stages, 'check'>,
  goodScore = Infinity,
  signal?: AbortSignal,
): Promise<Question[]> {
  const pool: Question[] = [];
  for await (const round of rounds) {
    const known = new Set(pool.map(({ question }) => wordingKey(question)));
    const fresh = (await guarded(distinct(round), guards)).filter(({ question }) => !known.has(wordingKey(question)));
    const judgements = fresh.length > 0 ? await judge(fresh, signal) : [];
    pool.push(...fresh.map((question, i) => ({ ...question, ...judgements[i] })));
    if (pool.some(({ score }) => score >= goodScore)) break;
  }
  return distinct(pool.filter(({ score }) => score > -Infinity));
}

/**
 * Checks the best-judged first. It stops once it has `count` and even a perfect check would not put the next one on
 * top, so the first question is the same whatever `count` is.
 */
async function select(pool: readonly Question[], check: Stages['check'], selection: Selection): Promise<Question[]> {
  const { count, mostChecks, checkWeight, mustPass = false, minScore = -Infinity } = selection;
  const scoreAt = ({ score }: Question, confidence: number): number =>
    score + checkWeight * Math.log(confidence + CONFIDENCE_FLOOR);
  const selected: Question[] = [];
  for (const next of pool.filter(({ score }) => score >= minScore).slice(0, mostChecks)) {
    if (selected.length >= count && selected.some(({ score }) => score >= scoreAt(next, 1))) break;
    const result = await check(next);
    if (result.passed || !mustPass) selected.push({ ...next, check: result, score: scoreAt(next, result.confidence) });
  }
  return distinct(selected);
}

/** The selected questions, best first, each with its check. */
export async function runPipeline(stages: Stages, selection: Selection, signal?: AbortSignal): Promise<Question[]> {
  return select(await judged(stages, selection.goodScore, signal), stages.check, selection);
}
