/** A question in the making. Drafts are never changed, so beams share whatever they have in common. */

import type { Fill, Query } from '../model/model.ts';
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
  readonly slots: readonly number[];
  readonly filled: Written | undefined;
  /** The sum of its pieces' log-probabilities. */
  readonly score: number;
}

export function blank(length: number | undefined, longest: number): Hypothesis {
  return { length, slots: Array<number>(length ?? longest).fill(OPEN), filled: undefined, score: 0 };
}

export function fill(draft: Hypothesis, written: Omit<Written, 'before'>): Hypothesis {
  return {
    length: draft.length,
    slots: draft.slots.with(written.slot, written.piece),
    filled: { ...written, before: draft.filled },
    score: draft.score + written.logProbability,
  };
}

export function queryFor(draft: Hypothesis, slot: number): Query {
  return { length: draft.length, filled: draft.filled, slot };
}

export function openSlots(draft: Hypothesis): number[] {
  return draft.slots.flatMap((piece, slot) => (piece === OPEN ? [slot] : []));
}

export function isFinished(draft: Hypothesis): boolean {
  return !draft.slots.includes(OPEN);
}

export function nextStep(draft: Hypothesis): number {
  return (draft.filled?.step ?? -1) + 1;
}

/** The log-probability for each filled slot, which compares drafts of different lengths. */
export function meanScore(draft: Hypothesis): number {
  return draft.score / Math.max(1, draft.slots.length - openSlots(draft).length);
}

/** What was written, slot by slot. */
export function history(draft: Hypothesis): Written[] {
  const all: Written[] = [];
  for (let written = draft.filled; written; written = written.before) all.push(written);
  return all.sort((a, b) => a.slot - b.slot);
}
