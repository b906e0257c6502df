/** What the training loop needs of a model: its batches and its loss. */

import type { numpy as np } from '@jax-js/jax';
import type { Random } from '../decode/random.ts';
import type { EncodedExample } from './dataset.ts';
import type { GetArray } from './encoder.ts';
import type { Tensor } from './tensor.ts';
import type { TrainableModel } from './trainable-model.ts';

export type Inputs = Readonly<Record<string, Tensor | Tensor<Int32Array<ArrayBuffer>>>>;

/** A micro-batch. Keep to few shapes: each is compiled anew, and holds memory of its own. */
export interface Pass {
  readonly inputs: Inputs;
  /** The weight of each of the task's losses in the step's objective. Padding has 0. */
  readonly shares: Float32Array<ArrayBuffer>;
  /** Which of those losses are averaged for the curves. */
  readonly scored: readonly number[];
}

/** One model, prepared for one dataset. It is rebuilt on resuming, so it must come out the same each time. */
export interface Task {
  /** The initial weights, with the word list and the abilities that the tuned model will have. */
  readonly model: TrainableModel;
  /** The tensors that are neither uploaded nor trained. The loss ignores them, or a pass holds the rows it needs. */
  readonly onHost: readonly string[];
  /** The tensors that are on the device and are never trained. */
  readonly frozen?: readonly string[];
  /** The passes of one step. Their gradients are summed. */
  trainPasses(examples: readonly EncodedExample[], random: Random): Iterable<Pass>;
  /** The same passes whenever it is called. */
  evalPasses(examples: readonly EncodedExample[]): Iterable<Pass>;
  /** A vector of negative log-likelihoods. It is traced once for each shape, and differentiated. */
  losses(weight: GetArray, input: GetArray): np.Array;
}
