/** Training for the shipped model's architecture, which reads the passage once, and copies from it. */

import type { Random } from '../../decode/random.ts';
import type { EncodedExample } from '../dataset.ts';
import type { Orders } from '../settings.ts';
import type { Pass, Task } from '../task.ts';
import type { TrainableModel } from '../trainable-model.ts';
import { writingLosses } from './losses.ts';
import { type Entry, packRows, shapeFor } from './packing.ts';
import { passOf } from './pass.ts';
import { anyOrder, keptWords, leftToRight, type View } from './views.ts';
import { withWordsOf } from './word-list.ts';

/** Losses are divided by this constant, so that a token counts the same in a long question and a short one. */
const TYPICAL_LENGTH = 13;
/** Examples are learned in the default style, whose row of `style.weight` is zero. The others are heads. */
const NOT_IN_LOSS = ['style.weight', 'classifier.weight', 'classifier.bias', 'judge.weight', 'judge.bias'];

export function taskFor(
  start: TrainableModel,
  training: readonly EncodedExample[],
  heldOut: readonly EncodedExample[],
  orders: Orders,
): Task {
  const abilities = {
    free: start.abilities.free || orders !== 'sized',
    sized: start.abilities.sized || orders !== 'free',
    styles: start.abilities.styles,
    // These heads are not trained while the layers under them change, so the shipped model does their work.
    answers: false,
    twoSentences: false,
    judges: false,
  };
  const model = { ...withWordsOf(training, start), abilities };
  const shape = shapeFor([...training, ...heldOut]);

  function* passes(entries: readonly Entry[]): Iterable<Pass> {
    const rows = packRows(entries, shape);
    for (let first = 0; first < rows.length; first += shape.rows) {
      yield passOf(rows.slice(first, first + shape.rows), shape, model, 1 / (TYPICAL_LENGTH * entries.length));
    }
  }

  function viewsOf(question: readonly number[], random: Random): View[] {
    if (orders === 'free') return [leftToRight(question, false)];
    const scattered = random() < 0.5 ? anyOrder(question, random) : keptWords(question, model.vocabulary, random);
    if (orders === 'sized') return [leftToRight(question, true), scattered];
    const sized = random() < 0.5;
    const further = [leftToRight(question, !sized), scattered];
    return [leftToRight(question, sized), ...(random() < 0.5 ? further : further.reverse())];
  }

  const evaluatedSized = (i: number): boolean => (orders === 'both' ? i % 2 === 1 : orders === 'sized');
  return {
    model,
    onHost: ['word.weight', ...NOT_IN_LOSS],
    trainPasses: (examples, random) =>
      passes(examples.map((example) => ({ example, views: viewsOf(example.question, random) }))),
    evalPasses: (examples) =>
      passes(examples.map((example, i) => ({ example, views: [leftToRight(example.question, evaluatedSized(i))] }))),
    losses: (weight, input) => writingLosses(weight, input, model.sizes),
  };
}
