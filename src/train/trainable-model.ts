import type { Abilities, Limits } from '../model/model.ts';
import type { Tensors } from './tensor.ts';

export interface Sizes {
  readonly layers: number;
  readonly hidden: number;
  readonly heads: number;
}

/** A model pack's contents, with its tensors expanded to float32. */
export interface TrainableModel {
  readonly sizes: Sizes;
  readonly limits: Limits;
  readonly abilities: Abilities;
  readonly vocabulary: readonly string[];
  /** The piece behind each row of the output layer. PAD marks a row that is still free. */
  readonly shortlist: readonly number[];
  readonly words: readonly string[] | undefined;
  readonly tensors: Tensors;
}
