/** A partly written question. Hypotheses are never changed, so beams share whatever they have in common. */

import type { Fill, Query, Style } from '../model/model.ts';
import { MASK } from '../text/pieces.ts';

/** Marks a slot that is not filled yet. */
export const OPEN = MASK;

export interface Written extends Fill {
  readonly before: Written | undefined;
  readonly logProbability: number;
  readonly step: number;
  /** The teacher chose it. */
  readonly given: boolean;
}

export interface Hypothesis {
  /** Absent in the free order, whose `slots` are as many as a question may have until it ends. */
  readonly length: number | undefined;
  readonly style: Style | undefined;
  readonly slots: readonly number[];
  readonly filled: Written | undefined;
  /** The sum of its pieces' log-probabilities. */
  readonly score: number;
}

export function blank(length: number | undefined, longest: number, style?: Style): Hypothesis {
  return { length, style, slots: Array<number>(length ?? longest).fill(OPEN), filled: undefined, score: 0 };
}

export function fill(hypothesis: Hypothesis, written: Omit<Written, 'before'>): Hypothesis {
  return {
    length: hypothesis.length,
    style: hypothesis.style,
    slots: hypothesis.slots.with(written.slot, written.piece),
    filled: { ...written, before: hypothesis.filled },
    score: hypothesis.score + written.logProbability,
  };
}

export function queryFor(hypothesis: Hypothesis, slot: number): Query {
  return { length: hypothesis.length, style: hypothesis.style, filled: hypothesis.filled, slot };
}

export function openSlots(hypothesis: Hypothesis): number[] {
  return hypothesis.slots.flatMap((piece, slot) => (piece === OPEN ? [slot] : []));
}

export function isFinished(hypothesis: Hypothesis): boolean {
  return !hypothesis.slots.includes(OPEN);
}

export function nextStep(hypothesis: Hypothesis): number {
  return (hypothesis.filled?.step ?? -1) + 1;
}

/** The log-probability for each filled slot, which compares hypotheses of different lengths. */
export function meanScore(hypothesis: Hypothesis): number {
  return hypothesis.score / Math.max(1, hypothesis.slots.length - openSlots(hypothesis).length);
}

/** What was written, slot by slot. */
export function history(hypothesis: Hypothesis): Written[] {
  const all: Written[] = [];
  for (let written = hypothesis.filled; written; written = written.before) all.push(written);
  return all.sort((a, b) => a.slot - b.slot);
}
