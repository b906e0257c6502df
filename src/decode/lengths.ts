/** Where a question's length comes from when the teacher does not give it. */

import type { Random } from './random.ts';
import { LONGEST, SHORTEST } from './settings.ts';

/** The thesis fits 3 + Poisson(9.22) to SQuAD's questions. */
const PRIOR = { shift: 3, mean: 9.22 };

export function clampLength(length: number, longest = LONGEST): number {
  return Math.min(longest, Math.max(SHORTEST, Math.round(length)));
}

/** The probability of each length under the thesis's prior. */
export function poissonPrior(): number[] {
  const probabilities = [...Array<number>(PRIOR.shift).fill(0), Math.exp(-PRIOR.mean)];
  for (let k = 1; probabilities.length <= LONGEST; k++)
    probabilities.push(((probabilities.at(-1) ?? 0) * PRIOR.mean) / k);
  return probabilities;
}

export function expectedLength(probabilities: readonly number[]): number {
  const total = probabilities.reduce((sum, p) => sum + p, 0);
  return probabilities.reduce((sum, p, length) => sum + p * length, 0) / total;
}

export function sampleLength(random: Random): number {
  let left = random();
  const drawn = poissonPrior().findIndex((p) => {
    left -= p;
    return left < 0;
  });
  return drawn < 0 ? LONGEST : drawn;
}
