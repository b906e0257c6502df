/**
 * Writes questions. Every request becomes one or more beams, and all the beams move in step: one call to the model
 * serves them all, whatever their lengths and orders.
 */

import type { Reading, Style, Writer } from '../model/model.ts';
import { UNK } from '../text/pieces.ts';
import { Beam, type Plan, type Sampling } from './beam.ts';
import { opened, type Phrase, placed } from './given.ts';
import { blank, type Hypothesis, meanScore } from './hypothesis.ts';
import { seeded, shuffled } from './random.ts';
import type { Rules } from './rules.ts';
import { type Order, WIDEST_BEAM } from './settings.ts';

export interface Request {
  readonly order: Order;
  readonly style?: Style;
  /** In the free order, the most that it may be. */
  readonly length: number;
  readonly beam: number;
  readonly seed: number;
  readonly slotsPerStep: number;
  readonly opening: Phrase;
  readonly keep: readonly Phrase[];
  readonly sampling?: Sampling | undefined;
}

const RANDOM_RETRIES = 4;

function orderOf({ order, length, seed, slotsPerStep }: Request): Plan['order'] {
  if (order === 'confident') return { surest: slotsPerStep };
  const slots = Array.from({ length }, (_, slot) => slot);
  return order === 'random' ? shuffled(slots, seeded(seed)) : slots;
}

async function beamsFor(writer: Writer, request: Request, rules: Rules): Promise<Beam[]> {
  const empty = blank(request.order === 'free' ? undefined : request.length, request.length, request.style);
  const first = await opened(writer, empty, request.opening);
  const starts = await placed(writer, first, request.keep, rules);
  const width = Math.ceil(request.beam / Math.min(2, starts.length));
  return starts.map((start) => new Beam({ start, width, order: orderOf(request), sampling: request.sampling }, rules));
}

async function run(writer: Writer, beams: readonly Beam[], signal: AbortSignal | undefined): Promise<void> {
  for (;;) {
    signal?.throwIfAborted();
    const asked = beams.map((beam) => ({ beam, queries: beam.queries() }));
    if (asked.every(({ queries }) => queries.length === 0)) return;
    const replies = await writer.predict(asked.flatMap(({ queries }) => queries));
    for (const { beam, queries } of asked) beam.advance(replies.splice(0, queries.length));
  }
}

/** Best first, with those that hold their own answer last. Of two that differ only in the end mark, one stays. */
export function ranked(hypotheses: readonly Hypothesis[], rules: Rules): Hypothesis[] {
  const givesAway = (hypothesis: Hypothesis): number => Number(rules.givesAway(hypothesis.slots));
  const sorted = hypotheses.toSorted((a, b) => givesAway(a) - givesAway(b) || meanScore(b) - meanScore(a));
  const bodies = sorted.map((hypothesis) => hypothesis.slots.slice(0, -1).join());
  return sorted.filter((_, i) => bodies.indexOf(bodies[i] ?? '') === i);
}

async function attempt(
  reading: Reading,
  requests: readonly Request[],
  rules: Rules,
  signal?: AbortSignal,
): Promise<Hypothesis[][]> {
  const given = requests.flatMap(({ opening, keep }) => [...opening, ...keep.flat()]);
  const writer = reading.begin([...new Set([...rules.needed, ...given, UNK])]);
  try {
    const groups: Beam[][] = [];
    for (const request of requests) {
      signal?.throwIfAborted();
      groups.push(await beamsFor(writer, request, rules));
    }
    await run(writer, groups.flat(), signal);
    return groups.map((beams) =>
      ranked(
        beams.flatMap((beam) => beam.finished),
        rules,
      ),
    );
  } finally {
    writer.dispose();
  }
}

/**
 * For each request, its questions. The rules can reject every hypothesis of a beam, most often in random order.
 * That search is then run again at the widest beam, with the unlikely pieces that may be the only way to finish a
 * word, and in random order with a few more seeds.
 */
export async function search(
  reading: Reading,
  requests: readonly Request[],
  rules: Rules,
  signal?: AbortSignal,
): Promise<Hypothesis[][]> {
  const results = await attempt(reading, requests, rules, signal);
  for (const [i, request] of requests.entries()) {
    const retries = request.sampling ? 0 : request.order === 'random' ? RANDOM_RETRIES : 1;
    for (let retry = 0; retry < retries && results[i]?.length === 0; retry++) {
      const wider = { ...request, beam: WIDEST_BEAM, seed: request.seed + retry };
      const thorough = { ...rules, needed: [...rules.needed, ...rules.completing()] };
      results[i] = (await attempt(reading, [wider], thorough, signal)).flat();
    }
  }
  return results;
}
