/** Puts the teacher's opening and kept words into a blank question, before the search writes the rest. */

import type { Choices, Writer } from '../model/model.ts';
import { UNK } from '../text/pieces.ts';
import { fill, type Hypothesis, nextStep, OPEN, queryFor } from './hypothesis.ts';
import type { Rules } from './rules.ts';

export type Phrase = readonly number[];

/** This many placements are each searched on their own: part-written ones cannot be compared fairly. */
const PLACEMENTS = 4;

/** The model was trained to predict [UNK] for a piece that it can neither write nor copy. */
function likelihood(choices: Choices | undefined, piece: number): number {
  return [choices?.get(piece), choices?.get(UNK)].find(Number.isFinite) ?? 0;
}

/** Each phrase written into its hypothesis from its slot on, at the probabilities that the model gives its pieces. */
async function written(
  writer: Writer,
  phrase: Phrase,
  places: readonly { hypothesis: Hypothesis; slot: number }[],
): Promise<Hypothesis[]> {
  let hypotheses = places.map(({ hypothesis }) => hypothesis);
  for (const [offset, piece] of phrase.entries()) {
    const slots = places.map(({ slot }) => slot + offset);
    const replies = await writer.predict(hypotheses.map((hypothesis, i) => queryFor(hypothesis, slots[i] ?? 0)));
    hypotheses = hypotheses.map((hypothesis, i) => {
      const logProbability = likelihood(replies[i], piece);
      return fill(hypothesis, { slot: slots[i] ?? 0, piece, logProbability, step: nextStep(hypothesis), given: true });
    });
  }
  return hypotheses;
}

export async function opened(writer: Writer, hypothesis: Hypothesis, opening: Phrase): Promise<Hypothesis> {
  return (await written(writer, opening, [{ hypothesis, slot: 0 }]))[0] ?? hypothesis;
}

/** The likeliest few ways to place the phrases, in their order. The model scores each place by its first piece. */
export async function placed(
  writer: Writer,
  start: Hypothesis,
  phrases: readonly Phrase[],
  rules: Rules,
): Promise<Hypothesis[]> {
  let hypotheses = [start];
  for (const [index, phrase] of phrases.entries()) {
    const lastSlot = start.slots.length - 1 - phrases.slice(index).flat().length;
    const places = hypotheses.flatMap((hypothesis) => {
      const firstSlot = hypothesis.slots.findLastIndex((piece) => piece !== OPEN) + 1;
      return hypothesis.slots
        .map((_, slot) => ({ hypothesis, slot }))
        .slice(firstSlot, Math.max(0, lastSlot + 1))
        .filter(({ slot }) => rules.allows(hypothesis.slots.toSpliced(slot, phrase.length, ...phrase)));
    });
    const replies = await writer.predict(places.map(({ hypothesis, slot }) => queryFor(hypothesis, slot)));
    const best = places
      .map((place, i) => ({ ...place, score: place.hypothesis.score + likelihood(replies[i], phrase[0] ?? UNK) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, PLACEMENTS);
    hypotheses = await written(writer, phrase, best);
  }
  return hypotheses;
}
