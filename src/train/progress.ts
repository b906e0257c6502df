/** How far a run has come. The page imports this, so it must not import jax-js. */

import type { Backend } from '../model/model.ts';

/** A mean loss for each token, in nats. */
export interface Point {
  readonly step: number;
  readonly loss: number;
}

export interface Progress {
  /** How many are done. */
  readonly step: number;
  readonly steps: number;
  /** Each step's loss on its own examples. */
  readonly training: readonly Point[];
  /** The loss on the held-out passages. The first is from before any training. */
  readonly checks: readonly Point[];
  /** The step of the best weights that the last checkpoint holds. */
  readonly bestStored?: number | undefined;
  readonly examplesSeen: number;
  /** Spent at work, checks and checkpoints included. */
  readonly seconds: number;
  readonly secondsLeft?: number | undefined;
  readonly device?: { readonly backend: Backend; readonly note: string };
  /** It took its last step, or was stopped. */
  readonly ended: boolean;
}

/** A smaller fall than this share is within the noise of a few held-out examples. */
const NOTICEABLE = 0.01;

export function startOfRun(steps: number): Progress {
  return { step: 0, steps, training: [], checks: [], examplesSeen: 0, seconds: 0, ended: false };
}

/** The earliest of the lowest. */
export function bestCheck({ checks }: Pick<Progress, 'checks'>): Point | undefined {
  return checks.toSorted((a, b) => a.loss - b.loss)[0];
}

/** The share by which the held-out loss has fallen, at its best. */
export function gain(progress: Progress): number {
  const [first, best] = [progress.checks[0], bestCheck(progress)];
  return first && best ? 1 - best.loss / first.loss : 0;
}

export function isBetter(progress: Progress): boolean {
  return gain(progress) >= NOTICEABLE;
}
