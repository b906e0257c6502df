/** AdamW as PyTorch has it, one tensor at a time, and the learning rate's schedule. */

import { jit, numpy as np } from '@jax-js/jax';
import type { TrainingSettings } from './settings.ts';

const BETA1 = 0.9;
const BETA2 = 0.98;
const EPSILON = 1e-6;

/** A weight, and the running means of its gradient and of its gradient's square. */
export type Tracked<T> = { weight: T; mean: T; square: T };

export interface Update {
  /** From 1. */
  readonly step: number;
  readonly learningRate: number;
  readonly weightDecay: number;
  /** Multiplies the gradient, to clip it. */
  readonly scale: number;
}

// The numbers come in an array, so that one compilation serves every step.
const apply = jit(({ weight, mean, square }: Tracked<np.Array>, gradient: np.Array, numbers: np.Array) => {
  const clipped = gradient.mul(numbers.ref.slice(0));
  const nextMean = mean.mul(BETA1).add(clipped.ref.mul(1 - BETA1));
  const nextSquare = square.mul(BETA2).add(np.square(clipped).mul(1 - BETA2));
  const spread = np.sqrt(nextSquare.ref.mul(numbers.ref.slice(1))).add(EPSILON);
  const change = nextMean.ref.mul(numbers.ref.slice(2)).div(spread);
  return { weight: weight.mul(numbers.slice(3)).sub(change), mean: nextMean, square: nextSquare };
});

export function adamW(tracked: Tracked<np.Array>, gradient: np.Array, update: Update): Tracked<np.Array> {
  const { step, learningRate, weightDecay, scale } = update;
  // Biases and norms do not decay.
  const kept = gradient.ndim > 1 ? 1 - learningRate * weightDecay : 1;
  const numbers = Float32Array.of(scale, 1 / (1 - BETA2 ** step), learningRate / (1 - BETA1 ** step), kept);
  return apply(tracked, gradient, np.array(numbers));
}

/** Up in a straight line, then down in one. `step` is from 1. */
export function learningRateAt(step: number, steps: number, { learningRate, warmUp }: TrainingSettings): number {
  const rising = Math.max(1, Math.round(warmUp * steps));
  return learningRate * Math.min(step / rising, (steps + 1 - step) / (steps + 1 - rising));
}
