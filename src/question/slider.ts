/** What the length slider shows of a judged pool (`Asker.pool`). Pure and light, so it runs in the slider's own frame. */

import { sigmoid } from '../model/softmax.ts';
import { isSound, type Question } from './question.ts';

/** In tokens. */
const NEAR = 2;
/** How much probability of being usable is given up to come one token nearer the length asked for. */
const COST_PER_TOKEN = 0.04;
/** A question with less than this share of the best one's probability comes after the others, whatever its length. */
const LEAST_SHARE = 0.6;

const distance = ({ tokens }: Question, length: number): number => Math.abs(tokens - length);

/** Best first, by soundness less the distance from `length`. Asking for more never puts a shorter question first. */
export function rankedNear(pool: readonly Question[], length: number): Question[] {
  // A score is a logit. As a probability it levels off, so that length decides among the questions that are sound.
  const value = (question: Question): number => sigmoid(question.score) - COST_PER_TOKEN * distance(question, length);
  const least = LEAST_SHARE * Math.max(...pool.map(({ usable = 0 }) => usable));
  const isFarWorse = ({ usable = 0 }: Question): number => Number(usable < least);
  return pool.toSorted((a, b) => isFarWorse(a) - isFarWorse(b) || value(b) - value(a));
}

export function soundestNear(pool: readonly Question[], length: number): Question | undefined {
  return rankedNear(pool, length)[0];
}

export function hasSoundNear(pool: readonly Question[], length: number): boolean {
  return pool.some((question) => isSound(question) && distance(question, length) <= NEAR);
}

/** For each number of tokens up to `longest`, the highest probability of being usable, or 0 where there is no question. */
export function soundnessByLength(pool: readonly Question[], longest: number): number[] {
  return Array.from({ length: longest + 1 }, (_, length) =>
    Math.max(0, ...pool.filter(({ tokens }) => tokens === length).map(({ usable = 0 }) => usable)),
  );
}
