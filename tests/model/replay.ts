/** Puts PyTorch's inputs to a model, in Node or in a browser, and measures how far apart the outputs are. */

import { type Fill, type Mode, type Model, type Query, RATING_CLASSES, STYLES } from '../../src/model/model.ts';
import vectors from '../fixtures/tiny-pack.vectors.json' with { type: 'json' };

export { vectors };

export function queriesFor(way: { targets: number[]; order: number[]; sized: boolean; style?: number }) {
  let filled: Fill | undefined;
  return way.order.map((slot): Query => {
    const query = { length: way.sized ? way.targets.length : undefined, style: STYLES[way.style ?? 0], filled, slot };
    filled = { before: filled, slot, piece: way.targets[slot] };
    return query;
  });
}

/** NaN if anything is missing. A position that cannot be pointed at is near -10,000, where float32 is coarse. */
export function gap(found: ArrayLike<number | undefined>, expected: ArrayLike<number>) {
  if (found.length !== expected.length || found.length === 0) return Number.NaN;
  const floored = (value: number | undefined) => Math.max(value ?? Number.NaN, -1000);
  return Math.max(...Array.from(expected, (value, i) => Math.abs(floored(value) - floored(found[i]))));
}

export async function gapsFromPyTorch(model: Model) {
  const gaps = { writing: 0, lengths: 0, classifying: 0, judging: 0, answering: 0 };
  const note = (use: keyof typeof gaps, found: ArrayLike<number | undefined>, expected: number[]) => {
    gaps[use] = Math.max(gaps[use], gap(found, expected));
  };

  for (const { mode, lengths, written, styled, verdicts, ratings } of vectors.readings) {
    const reading = await model.read(vectors.pieces, vectors.answer, mode as Mode);
    note('lengths', reading.lengths ?? [], lengths);
    note('classifying', await reading.classify(vectors.questions, vectors.far), verdicts);
    const rated = await reading.rate(vectors.questions);
    note(
      'judging',
      rated.flatMap((rating) => RATING_CLASSES.map((name) => rating[name])),
      ratings.flat(),
    );
    // Every way of writing takes a step in each call, as the beams of several lengths and styles do.
    const writer = reading.begin(written[0].targets);
    const ways = [...written, ...styled].map((way) => ({ ...way, queries: queriesFor(way) }));
    for (let step = 0; step < ways[0].order.length; step++) {
      const going = ways.filter((way) => step < way.order.length);
      const choices = await writer.predict(going.map((way) => way.queries[step]));
      going.forEach(({ order, targets, logProbs }, i) => {
        note('writing', [choices[i].get(targets[order[step]])], [logProbs[order[step]]]);
      });
    }
    writer.dispose();
    reading.dispose();
  }

  const scan = await model.scan(vectors.pieces);
  const pointers = await scan.locate([[], ...vectors.questions]);
  vectors.starts.forEach((starts, i) => {
    note('answering', pointers[i].starts, starts);
    note('answering', pointers[i].ends, vectors.ends[i]);
  });
  scan.dispose();
  return gaps;
}
