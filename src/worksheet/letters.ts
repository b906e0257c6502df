/** Which letter a right answer gets. Left to chance, one letter often gets half of a short quiz. */

import { type Random, seeded, shuffled } from '../decode/random.ts';
import { choicesOf } from './derive.ts';
import { type Entry, WRONG_CHOICES } from './worksheet.ts';

export function letter(place: number): string {
  return String.fromCharCode(65 + place);
}

/** The same draws for the same text, so that a paper printed again matches the key printed before. */
export function seededBy(text: string): Random {
  let hash = 0;
  for (const character of text) hash = Math.imul(hash, 31) + (character.codePointAt(0) ?? 0);
  return seeded(hash);
}

/** One of the first `count` places, among those that are `taken` least often. */
function leastUsedPlace(taken: readonly number[], count: number, random: Random, preferred?: number): number {
  const cost = (place: number): number =>
    taken.filter((other) => other === place).length - (place === preferred ? 0.5 : 0);
  return shuffled([...Array(count).keys()], random).sort((a, b) => cost(a) - cost(b))[0] ?? 0;
}

/** The place for the right choice of a question that joins these. */
export function nextPlace(entries: readonly Entry[], random: Random, preferred?: number): number {
  const taken = entries.flatMap((entry) => (entry.kind === 'choice' ? [choicesOf(entry).right] : []));
  return leastUsedPlace(taken, WRONG_CHOICES + 1, random, preferred);
}

/** A place for the right choice of each question, given how many choices each has. */
export function evenPlaces(counts: readonly number[], random: Random): number[] {
  const places: number[] = [];
  // Dealt in the paper's order, every fourth answer would follow from the three before it.
  const turns = shuffled([...counts.entries()], random).sort(([, a], [, b]) => a - b);
  for (const [index, count] of turns) places[index] = leastUsedPlace(places, count, random);
  return places;
}

/** Choices that speak of each other cannot be moved or dropped. */
export function hasFixedOrder(choices: readonly string[]): boolean {
  const speaksOfOthers = /\b(?:all|none|both|neither|any) of (?:the above|these|them)\b|^(?:both|neither)\.?$/i;
  return choices.some((choice) => speaksOfOthers.test(choice) || /\b[A-D](?:,| and| or| nor) [A-D]\b/.test(choice));
}

/** An order in which no definition stands beside its own term, and the key is no run such as B, C, D, A. */
export function unmatchedOrder(count: number, random: Random): number[] {
  const order = shuffled([...Array(count).keys()], random);
  const isInPlace = count > 2 && order.some((pair, place) => pair === place);
  const runsOn = count > 3 && order.every((pair, place) => pair === ((order[0] ?? 0) + place) % count);
  return isInPlace || runsOn ? unmatchedOrder(count, random) : order;
}
