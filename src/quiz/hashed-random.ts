import { seeded } from '../decode/random.ts';

/** A number from 0 up to 1 that depends only on its arguments, and not on what else was drawn before it. */
export function hashedRandom(seed: number, about: string): number {
  let hash = seed;
  for (const character of about) hash = Math.imul(hash, 31) + (character.codePointAt(0) ?? 0);
  return seeded(hash)();
}
