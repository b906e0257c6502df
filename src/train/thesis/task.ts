/** The thesis's layout. The `free` order is HLSQG and the `sized` one u-PMLM, and a model learns only one of them. */

import { type Random, seeded } from '../../decode/random.ts';
import { abilitiesOf, type Method } from '../../model/thesis/input.ts';
import type { EncodedExample } from '../dataset.ts';
import { type Orders, TrainingError } from '../settings.ts';
import type { Pass, Task } from '../task.ts';
import { named } from '../tensor.ts';
import type { TrainableModel } from '../trainable-model.ts';
import { maskedLosses } from './losses.ts';
import { passesOf } from './passes.ts';
import { samplesOf } from './samples.ts';

/** A model that already writes keeps its method. */
function methodFor({ abilities }: TrainableModel, orders: Orders): Method {
  const free = orders !== 'sized' && !abilities.sized;
  const sized = orders !== 'free' && !abilities.free;
  if (free !== sized) return free ? 'hlsqg' : 'upmlm';
  throw new TrainingError(
    'A model from the thesis learns one way of writing: HLSQG picks the length, and u-PMLM is told it. Change “Train it for” to match.',
  );
}

export function taskFor(
  start: TrainableModel,
  training: readonly EncodedExample[],
  heldOut: readonly EncodedExample[],
  orders: Orders,
): Task {
  const method = methodFor(start, orders);
  const longest = [...training, ...heldOut].reduce((most, { question }) => Math.max(most, question.length), 0);

  function passes(examples: readonly EncodedExample[], random: Random): Iterable<Pass> {
    const samples = examples.flatMap((example) => samplesOf(example, method, random));
    return passesOf(samples, method === 'hlsqg' ? 1 : longest, named(start.tensors, 'word.weight'));
  }

  return {
    model: { ...start, abilities: abilitiesOf(method) },
    onHost: [],
    // jax-js can differentiate a look-up only as a product with all 30,522 rows, which would cost more than the model.
    frozen: ['word.weight'],
    trainPasses: passes,
    evalPasses: (examples) => passes(examples, seeded(0)),
    losses: (weight, input) => maskedLosses(weight, input, start.sizes),
  };
}
