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

/** Each phrase written into its draft from its slot on, at the probabilities that the model gives its pieces. */
async function written(
  writer: Writer,
  phrase: Phrase,
  places: readonly { draft: Hypothesis; slot: number }[],
): Promise<Hypothesis[]> {
  let drafts = places.map(({ draft }) => draft);
  for (const [offset, piece] of phrase.entries()) {
    const slots = places.map(({ slot }) => slot + offset);
    const replies = await writer.predict(drafts.map((draft, i) => queryFor(draft, slots[i] ?? 0)));
    drafts = drafts.map((draft, i) => {
      const logProbability = likelihood(replies[i], piece);
      return fill(draft, { slot: slots[i] ?? 0, piece, logProbability, step: nextStep(draft), given: true });
    });
  }
  return drafts;
}

export async function opened(writer: Writer, draft: Hypothesis, opening: Phrase): Promise<Hypothesis> {
  return (await written(writer, opening, [{ draft, slot: 0 }]))[0] ?? draft;
}

/** The likeliest few ways to place the phrases, in their order. The model scores each place by its first piece. */
export async function placed(
  writer: Writer,
  start: Hypothesis,
  phrases: readonly Phrase[],
  rules: Rules,
): Promise<Hypothesis[]> {
  let drafts = [start];
  for (const [index, phrase] of phrases.entries()) {
    const lastSlot = start.slots.length - 1 - phrases.slice(index).flat().length;
    const places = drafts.flatMap((draft) => {
      const firstSlot = draft.slots.findLastIndex((piece) => piece !== OPEN) + 1;
      return draft.slots
        .map((_, slot) => ({ draft, slot }))
        .slice(firstSlot, Math.max(0, lastSlot + 1))
        .filter(({ slot }) => rules.allows(draft.slots.toSpliced(slot, phrase.length, ...phrase)));
    });
    const replies = await writer.predict(places.map(({ draft, slot }) => queryFor(draft, slot)));
    const best = places
      .map((place, i) => ({ ...place, score: place.draft.score + likelihood(replies[i], phrase[0] ?? UNK) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, PLACEMENTS);
    drafts = await written(writer, phrase, best);
  }
  return drafts;
}
