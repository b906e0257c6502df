/** Some GPUs give wrong numbers and no error, so a back end is tried on a known input before it is trusted. */

import { MASK } from '../text/pieces.ts';
import type { Manifest } from './manifest.ts';
import type { Fill, Model, Query } from './model.ts';

export type Probe = NonNullable<Manifest['probe']>;
type Reader = Pick<Model, 'read' | 'abilities'>;

/** In log-probability. Rounding differs by a hundredth of this, and a broken GPU by far more. */
const TOLERANCE = 0.05;
const ANSWER = { start: 4, end: 6 };

function ordinaryPieces(count: number): number[] {
  return Array.from({ length: count }, (_, i) => MASK + 1 + i);
}

/** An input for a pack that brings none. */
export const PLAIN_INPUT = { pieces: ordinaryPieces(12), question: ordinaryPieces(3) };

function leftToRight(model: Reader, question: readonly number[]): Query[] {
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

/** Milliseconds for the work of one question: a window, then twelve steps of three beams. */
export async function timeQuestion(model: Reader & Pick<Model, 'limits'>): Promise<number> {
  const start = performance.now();
  const reading = await model.read(ordinaryPieces(model.limits.window), ANSWER, 'one-sentence');
  const writer = reading.begin([]);
  try {
    const beams = [0, 1, 2].map(() => leftToRight(model, ordinaryPieces(12)));
    for (let slot = 0; slot < 12; slot++) await writer.predict(beams.flatMap((beam) => beam[slot] ?? []));
    return performance.now() - start;
  } finally {
    writer.dispose();
    reading.dispose();
  }
}
