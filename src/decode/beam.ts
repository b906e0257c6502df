/** One beam: the hypotheses of one length in one order. It says what it wants to ask the model, and takes the reply. */

import type { Choices, Query } from '../model/model.ts';
import { type Hypothesis, isFinished, meanScore, nextStep, OPEN, openSlots, queryFor } from './hypothesis.ts';
import { movesAt, outcomes, take } from './moves.ts';
import { drawFromNucleus, type Random } from './random.ts';
import type { Rules } from './rules.ts';

export interface Sampling {
  readonly topP: number;
  readonly temperature: number;
  readonly random: Random;
}

export interface Plan {
  readonly start: Hypothesis;
  readonly width: number;
  /** The slots in the order to fill them, or how many of the surest to fill in a step. */
  readonly order: readonly number[] | { readonly surest: number };
  /** Draws each piece, where a beam would keep the best. */
  readonly sampling?: Sampling | undefined;
}

const SAMPLED_FROM = 24;

export class Beam {
  readonly finished: Hypothesis[] = [];
  readonly #plan: Plan;
  readonly #rules: Rules;
  #live: Hypothesis[];

  constructor(plan: Plan, rules: Rules) {
    this.#plan = plan;
    this.#rules = rules;
    this.#live = [plan.start];
  }

  /** Empty when the beam has ended. */
  queries(): Query[] {
    return this.#live.flatMap((hypothesis) => this.#asked(hypothesis).map((slot) => queryFor(hypothesis, slot)));
  }

  /** `replies` are the model's choices for `queries()`. */
  advance(replies: readonly Choices[]): void {
    const [first] = this.#live;
    if (!first) return;
    const step = nextStep(first);
    const unread = [...replies];
    const targets = new Map(
      this.#live.map((hypothesis) => [hypothesis.filled, this.#targets(hypothesis, unread, step)]),
    );
    const moves = this.#live.flatMap((hypothesis) => {
      const [target] = targets.get(hypothesis.filled) ?? [];
      return target ? movesAt(hypothesis, target.slot, target.choices) : [];
    });
    const ranked = outcomes(moves, step, this.#rules);
    const live = new Map<string, Hypothesis>();
    let place = 0;
    for (let hypothesis of this.#plan.sampling ? sampled(ranked, this.#plan.sampling) : ranked) {
      for (const { slot, choices } of targets.get(hypothesis.filled?.before)?.slice(1) ?? []) {
        hypothesis = outcomes(movesAt(hypothesis, slot, choices), step, this.#rules).next().value ?? hypothesis;
      }
      // In the confident order, two beams can come to the same hypothesis by different ways.
      const key = hypothesis.slots.join();
      if (!isFinished(hypothesis)) live.set(key, live.get(key) ?? hypothesis);
      else if (place < this.#plan.width) this.finished.push(hypothesis);
      place++;
      if (live.size === this.#plan.width || place === 4 * this.#plan.width) break;
    }
    this.#live = this.#canImprove([...live.values()]) ? [...live.values()] : [];
  }

  #asked(hypothesis: Hypothesis): number[] {
    const { order } = this.#plan;
    return 'surest' in order
      ? openSlots(hypothesis)
      : order.filter((slot) => hypothesis.slots[slot] === OPEN).slice(0, 1);
  }

  /** The slots to fill in this step, the surest first. Takes this hypothesis's share off the front of `unread`. */
  #targets(hypothesis: Hypothesis, unread: Choices[], step: number): { slot: number; choices: Choices }[] {
    const asked = this.#asked(hypothesis).map((slot) => ({ slot, choices: unread.shift() ?? new Map() }));
    const { order } = this.#plan;
    if (!('surest' in order)) return asked;
    const sureness = asked.map(({ slot, choices }) =>
      outcomes(movesAt(hypothesis, slot, choices), step, this.#rules).next(),
    );
    return asked
      .map((target, i) => ({ ...target, score: sureness[i]?.value?.score ?? -Number.MAX_VALUE }))
      .sort((a, b) => b.score - a.score)
      .slice(0, order.surest);
  }

  /** The free order stops once it has a full beam of questions, and no hypothesis is on course to beat the best. */
  #canImprove(live: readonly Hypothesis[]): boolean {
    if (this.finished.length < this.#plan.width) return true;
    const best = Math.max(...this.finished.map(meanScore));
    return this.finished.length < 2 * this.#plan.width && live.some((hypothesis) => meanScore(hypothesis) > best);
  }
}

function sampled(ranked: Iterable<Hypothesis>, { topP, temperature, random }: Sampling): Hypothesis[] {
  const weight = (hypothesis: Hypothesis): number => Math.exp((hypothesis.filled?.logProbability ?? 0) / temperature);
  const drawn = drawFromNucleus(take(ranked, SAMPLED_FROM), weight, topP, random);
  return drawn ? [drawn] : [];
}
