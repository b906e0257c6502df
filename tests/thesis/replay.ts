/** Puts PyTorch's samples to a model of the thesis's layout, in Node or in a browser. */

import type { Fill, Model } from '../../src/model/model.ts';
import { MASK } from '../../src/text/pieces.ts';
import vectors from '../fixtures/tiny-thesis.vectors.json' with { type: 'json' };
import { gap } from '../model/replay.ts';

export { vectors };

/** [CLS], [SEP] and two marks stand with the window before the question. */
const FIRST_SLOT = vectors.pieces.length + 4;

function queriesFor({ ids, asked }: { ids: number[]; asked: number[] }, length?: number) {
  let filled: Fill | undefined;
  for (const [slot, piece] of ids.slice(FIRST_SLOT, -1).entries()) {
    if (piece !== MASK) filled = { before: filled, slot, piece };
  }
  return asked.map((token) => ({ length, filled, slot: token - FIRST_SLOT }));
}

/** Every query goes in one `predict`, which has to sort them by length and share what it can. */
export async function thesisGapFromPyTorch(model: Model) {
  const samples = [...vectors.upmlm.samples, ...vectors.hlsqg.samples];
  const queries = [
    ...vectors.upmlm.samples.flatMap((sample) => queriesFor(sample, vectors.question.length)),
    ...vectors.hlsqg.samples.flatMap((sample) => queriesFor(sample)),
  ];
  const reading = await model.read(vectors.pieces, vectors.answer, 'one-sentence');
  const choices = await reading.begin(vectors.question).predict(queries);
  const found = samples.flatMap(({ targets }) => targets).map((target, i) => choices[i].get(target));
  return gap(
    found,
    samples.flatMap(({ logProbs }) => logProbs),
  );
}
