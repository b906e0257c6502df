/**
 * What differs between one kind of model and another: its first weights, its batches and its loss.
 * The optimiser, the loop, the checkpoints and the page are the same for all.
 */

import type { numpy as np } from '@jax-js/jax';
import type { Random } from '../decode/random.ts';
import type { Abilities, Limits } from '../model/model.ts';
import type { Bert } from './bert.ts';
import type { Lend } from './encoder.ts';
import type { Lesson } from './lessons.ts';
import type { Orders } from './settings.ts';
import type { Tensor, Tensors } from './tensor.ts';

export interface Sizes {
  readonly layers: number;
  readonly hidden: number;
  readonly heads: number;
}

/** A model pack, opened up for training. */
export interface Student {
  readonly sizes: Sizes;
  readonly limits: Limits;
  readonly abilities: Abilities;
  readonly vocabulary: readonly string[];
  /** The piece behind each row of the output layer. PAD marks a row that is still free. */
  readonly shortlist: readonly number[];
  readonly words: readonly string[] | undefined;
  readonly tensors: Tensors;
}

export type Inputs = Readonly<Record<string, Tensor | Tensor<Int32Array<ArrayBuffer>>>>;

/** One trip through the model. Keep to few shapes: each is compiled anew, and holds memory of its own. */
export interface Pass {
  readonly inputs: Inputs;
  /** How much each of the layout's losses counts towards the step's objective. Padding has 0. */
  readonly shares: Float32Array<ArrayBuffer>;
  /** Which of those losses are averaged for the curves. */
  readonly scored: readonly number[];
}

/** One model, made ready for one set of lessons. It is rebuilt on resuming, so it must come out the same each time. */
export interface Course {
  /** Where training starts. Its words and abilities are those of the result, and only trained tensors may be new. */
  readonly student: Student;
  /** The tensors that stay off the device, since passes carry the rows that they need. */
  readonly onHost: readonly string[];
  /** The tensors that are on the device and are never trained. */
  readonly frozen?: readonly string[];
  /** The passes of one step. Their gradients are summed. */
  practice(lessons: readonly Lesson[], random: Random): Iterable<Pass>;
  /** The same passes whenever it is called. */
  examine(lessons: readonly Lesson[]): Iterable<Pass>;
  /** A vector of negative log-likelihoods. It is traced once for each shape, and differentiated. */
  losses(weight: Lend, input: Lend): np.Array;
}

export interface Layout {
  /** An untrained model of this layout. `shipped` lends its vocabulary and word list. */
  fromBert(bert: Bert, shipped: Student, random: Random): Student;
  /** Held-out lessons may set the shape of a pass, and nothing else. */
  course(student: Student, training: readonly Lesson[], heldOut: readonly Lesson[], orders: Orders): Course;
}
