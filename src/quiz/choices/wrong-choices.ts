/** Picks an answer's wrong choices: those that the judge rates highest and that differ from each other. */

import { mayBeSame } from './also-right.ts';
import { shown, sourceOf } from './candidate.ts';
import { featuresFor } from './features.ts';
import { propose } from './propose.ts';
import type { Setting } from './setting.ts';
import { wrongNumbers } from './wrong-numbers.ts';

export const WRONG_CHOICES = 3;

/** A choice that is also right costs a pupil a mark, which is this many times as bad as a silly one. */
const COST_OF_RIGHT = 4;
/** The share of near numbers that are rated plausible. They are made by rule, and not judged. */
const PLAUSIBLE_NUMBER = 0.92;

export interface WrongChoice {
  readonly text: string;
  /** The probability that it is wrong and plausible, less the cost of its being right. */
  readonly score: number;
}

export interface Wanted {
  readonly count: number;
  readonly leastScore: number;
  /** Judge only the first so many of each source, for a quicker and lower estimate. */
  readonly perSource?: number | undefined;
  /** Wordings that no choice may repeat. */
  readonly exclude?: readonly string[] | undefined;
}

/** Best first. `question` may be empty, as it is for a sentence with a gap. */
export function wrongChoices(
  setting: Setting,
  question: string,
  { count, leastScore, exclude = [], perSource = Number.POSITIVE_INFINITY }: Wanted,
): WrongChoice[] {
  if (setting.form === 'number') {
    const numbers = wrongNumbers(setting, question).filter((text) => !exclude.includes(text));
    return numbers.slice(0, count).map((text) => ({ text, score: PLAUSIBLE_NUMBER }));
  }
  const describe = featuresFor(setting, question);
  const counts = new Map<string, number>();
  const candidates = propose(setting, question).filter(({ origin }) => {
    const earlier = counts.get(sourceOf(origin)) ?? 0;
    counts.set(sourceOf(origin), earlier + 1);
    return earlier < perSource;
  });
  const judged = candidates.map((candidate) => {
    const { plausible, right } = setting.judge.predict(describe(candidate));
    return { text: shown(setting, candidate), score: plausible - COST_OF_RIGHT * right };
  });
  const kept: WrongChoice[] = [];
  for (const choice of judged.filter(({ score }) => score >= leastScore).sort((a, b) => b.score - a.score)) {
    const taken = [setting.written, ...exclude, ...kept.map(({ text }) => text)];
    if (!taken.some((text) => mayBeSame(text, choice.text, setting.bank))) kept.push(choice);
    if (kept.length === count) break;
  }
  return kept;
}
