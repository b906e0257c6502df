/**
 * What differs between one architecture and another: its first weights, its batches and its loss.
 * The optimiser, the loop, the checkpoints and the page are the same for all.
 */

import type { Random } from '../decode/random.ts';
import type { Manifest } from '../model/pack/manifest.ts';
import type { Bert } from './bert.ts';
import { fromBert } from './cached/from-bert.ts';
import { taskFor } from './cached/task.ts';
import type { EncodedExample } from './dataset.ts';
import type { Orders } from './settings.ts';
import type { Task } from './task.ts';
import { fromBert as thesisFromBert } from './thesis/from-bert.ts';
import { taskFor as thesisTaskFor } from './thesis/task.ts';
import type { TrainableModel } from './trainable-model.ts';

interface Recipe {
  /** An untrained model around a plain BERT, with the vocabulary and word list of `shipped`. */
  fromBert(bert: Bert, shipped: TrainableModel, random: Random): TrainableModel;
  /** Held-out examples may set the shape of a pass, and nothing else. */
  taskFor(
    model: TrainableModel,
    training: readonly EncodedExample[],
    heldOut: readonly EncodedExample[],
    orders: Orders,
  ): Task;
}

export type LayoutName = Manifest['layout'];

export const RECIPES: Readonly<Record<LayoutName, Recipe>> = {
  cached: { fromBert, taskFor },
  thesis: { fromBert: thesisFromBert, taskFor: thesisTaskFor },
};
