/**
 * Propose → guard → judge → select: the one way in which a question is chosen, for the page, the command line, a quiz
 * and Rewrite. It knows no model, so it is tested with scripted candidates.
 */

import { type Judge, logit } from './judge.ts';
import { type Check, differsFromAll, distinct, type Judgement, type Question, wordingKey } from './question.ts';

/** Drops the candidates of a round that must never be offered, whatever the judge would say. */
export type Guard = (questions: readonly Question[]) => readonly Question[] | Promise<readonly Question[]>;

export interface Stages {
  /** Batches of candidates. A generator writes a later batch only if the earlier ones were not `enough`. */
  readonly rounds: AsyncIterable<readonly Question[]> | Iterable<readonly Question[]>;
  readonly enough?: (pool: readonly Question[]) => boolean;
  readonly guards: readonly Guard[];
  readonly judge: Judge;
}

export interface Selection {
  /** The first question and its alternatives. */
  readonly count: number;
  /** Leaves out the questions that fail their check. */
  readonly mustPass?: boolean;
}

/** Of the logarithm of a failed check's confidence. A check that passes costs nothing, so it settles the first place. */
const CHECK_WEIGHT = 0.5;
/** Each check reads the paragraph again, so only this many compete for the first place. */
const MOST_CHECKS = 4;
/** Keeps a logarithm finite. */
const LEAST_CONFIDENCE = 0.02;

export async function guarded(questions: readonly Question[], guards: readonly Guard[]): Promise<Question[]> {
  let kept = questions;
  for (const guard of guards) kept = await guard(kept);
  return [...kept];
}

function withJudgement(question: Question, judgement: Judgement = {}): Question {
  const { usable } = judgement;
  return usable === undefined ? question : { ...question, ...judgement, score: logit(usable) };
}

export function withCheck(question: Question, check: Check): Question {
  const cost = check.passed ? 0 : CHECK_WEIGHT * Math.log(Math.min(1, check.confidence + LEAST_CONFIDENCE));
  return { ...question, check, score: question.score + cost };
}

/** The first three stages: every candidate that passed the guards, with its judgement, best first. */
export async function judged({ rounds, enough, guards, judge }: Stages, signal?: AbortSignal): Promise<Question[]> {
  const pool: Question[] = [];
  for await (const round of rounds) {
    const known = new Set(pool.map(({ question }) => wordingKey(question)));
    const fresh = (await guarded(distinct(round), guards)).filter(({ question }) => !known.has(wordingKey(question)));
    const judgements = fresh.length > 0 ? await judge(fresh, signal) : [];
    pool.push(...fresh.map((question, i) => withJudgement(question, judgements[i])));
    if (enough?.(pool)) break;
  }
  return distinct(pool);
}

/**
 * The last stage: up to `count` of a judged pool, best first, each with its check. The first is the same whatever
 * `count` is. Alternatives differ from those above them by more than one word, while the pool has such.
 */
export async function select(
  pool: readonly Question[],
  check: (question: Question) => Promise<Check>,
  { count, mustPass = false }: Selection,
): Promise<Question[]> {
  const allowed = (question: Question): boolean => !mustPass || question.check?.passed === true;
  const contenders: Question[] = [];
  for (const next of pool.slice(0, MOST_CHECKS)) {
    if (contenders.some((question) => allowed(question) && question.score >= next.score)) break;
    contenders.push(withCheck(next, await check(next)));
  }
  const [first, ...runnersUp] = distinct(contenders.filter(allowed));
  if (!first) return [];

  const rest = distinct([...runnersUp, ...pool.slice(contenders.length)]);
  const selected = [first];
  while (selected.length < count) {
    const shown = selected.map(({ question }) => question);
    const different = rest.findIndex(({ question }) => differsFromAll(question, shown));
    const [next] = rest.splice(Math.max(0, different), 1);
    if (!next) break;
    const checked = next.check ? next : withCheck(next, await check(next));
    // One that was too far down to compete for the first place does not take it now.
    if (allowed(checked)) selected.push({ ...checked, score: Math.min(checked.score, first.score) });
  }
  return distinct(selected);
}
