/** An example's loss as the generator's own runtime gives it, with nothing of the trainer's. */

import type { Fill, Model } from '../src/model/model.ts';
import { UNK } from '../src/text/pieces.ts';
import { leftToRight, type View } from '../src/train/cached/views.ts';
import type { EncodedExample } from '../src/train/dataset.ts';

/** By slot. As in training, a piece that the model can neither write nor copy counts as [UNK]. */
export async function slotLosses(
  model: Model,
  shortlist: readonly number[],
  example: EncodedExample,
  view: View,
): Promise<number[]> {
  const { targets, order, sized } = view;
  let filled: Fill | undefined;
  const queries = order.map((slot) => {
    const query = { length: sized ? targets.length : undefined, filled, slot };
    filled = { before: filled, slot, piece: targets[slot] ?? UNK };
    return query;
  });

  const reachable = targets.map((piece) => (shortlist.includes(piece) || example.pieces.includes(piece) ? piece : UNK));
  const reading = await model.read(example.pieces, example.answer, 'one-sentence');
  const writer = reading.begin(reachable);
  const choices = await writer.predict(queries);
  writer.dispose();
  reading.dispose();
  return reachable.map((piece, slot) => -(choices[order.indexOf(slot)]?.get(piece) ?? Number.NaN));
}

/** For each token, left to right, with the length given and without. */
export async function meanLoss(
  model: Model,
  shortlist: readonly number[],
  examples: readonly EncodedExample[],
): Promise<number> {
  const losses: number[] = [];
  for (const example of examples) {
    for (const sized of [false, true]) {
      losses.push(...(await slotLosses(model, shortlist, example, leftToRight(example.question, sized))));
    }
  }
  return losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
}
