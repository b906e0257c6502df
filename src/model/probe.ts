/** Some GPUs give wrong numbers and no error, so a back end is tried on a known input before it is trusted. */

import { MASK } from '../text/pieces.ts';
import type { Span } from '../text/span.ts';
import type { Fill, Model, Query } from './model.ts';
import type { Manifest } from './pack/manifest.ts';

export type Probe = NonNullable<Manifest['probe']>;
type Reader = Pick<Model, 'read' | 'abilities'>;

/** In log-probability. Rounding differs by a hundredth of this, and a broken GPU by far more. */
const TOLERANCE = 0.05;
const ANSWER = { start: 4, end: 6 };
const TIMED_WINDOW = 80;
export const TIMED_LENGTH = 12;

function ordinaryPieces(count: number): number[] {
  return Array.from({ length: count }, (_, i) => MASK + 1 + i);
}

/** An input for a pack that brings none. WebGPU has another attention kernel from 32 tokens up. */
export const PLAIN_INPUT = { pieces: ordinaryPieces(32), question: ordinaryPieces(3) };

export function leftToRight(model: Reader, question: readonly number[]): Query[] {
  const length = model.abilities.sized ? question.length : undefined;
  let filled: Fill | undefined;
  return question.map((piece, slot) => {
    const query = { length, filled, slot };
    filled = { before: filled, slot, piece };
    return query;
  });
}

/** The log-probability of each piece of the question, in a call of its own so that the cache is tried too. */
export async function runProbe(model: Reader, { pieces, question }: Omit<Probe, 'expected'>): Promise<number[]> {
  const reading = await model.read(pieces, ANSWER, 'one-sentence');
  const writer = reading.begin(question);
  try {
    const found: number[] = [];
    for (const query of leftToRight(model, question)) {
      const [choices] = await writer.predict([query]);
      found.push(choices?.get(question[query.slot] ?? MASK) ?? Number.NaN);
    }
    return found;
  } finally {
    writer.dispose();
    reading.dispose();
  }
}

export async function passesProbe(model: Reader, probe: Probe): Promise<boolean> {
  const found = await runProbe(model, probe);
  return probe.expected.every((value, i) => Math.abs(value - (found[i] ?? Number.NaN)) < TOLERANCE);
}

/** What a search with three beams asks, step by step. The beams part at the first slot. */
export function beamSteps(model: Reader): Query[][] {
  const pieces = ordinaryPieces(TIMED_LENGTH + 2);
  const beams = [0, 1, 2].map((beam) => leftToRight(model, pieces.slice(beam, beam + TIMED_LENGTH)));
  return Array.from({ length: TIMED_LENGTH }, (_, slot) =>
    beams.slice(0, slot === 0 ? 1 : 3).flatMap((beam) => beam[slot] ?? []),
  );
}

/** Milliseconds for the model's share of one question: the window, then the steps. */
export async function timeQuestion(
  model: Reader,
  window: readonly number[] = ordinaryPieces(TIMED_WINDOW),
  answer: Span = ANSWER,
  signal?: AbortSignal,
): Promise<number> {
  const start = performance.now();
  const reading = await model.read(window, answer, 'one-sentence');
  const writer = reading.begin([]);
  try {
    for (const step of beamSteps(model)) {
      signal?.throwIfAborted();
      await writer.predict(step);
    }
    return performance.now() - start;
  } finally {
    writer.dispose();
    reading.dispose();
  }
}
