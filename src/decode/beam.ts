/** One beam: the drafts of one length in one order. It says what it wants to ask the model, and takes the reply. */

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
    return this.#live.flatMap((draft) => this.#asked(draft).map((slot) => queryFor(draft, slot)));
  }

  /** `replies` are the model's choices for `queries()`. */
  advance(replies: readonly Choices[]): void {
    const [first] = this.#live;
    if (!first) return;
    const step = nextStep(first);
    const unread = [...replies];
    const targets = new Map(this.#live.map((draft) => [draft.filled, this.#targets(draft, unread, step)]));
    const moves = this.#live.flatMap((draft) => {
      const [target] = targets.get(draft.filled) ?? [];
      return target ? movesAt(draft, target.slot, target.choices) : [];
    });
    const ranked = outcomes(moves, step, this.#rules);
    const live = new Map<string, Hypothesis>();
    let place = 0;
    for (let draft of this.#plan.sampling ? sampled(ranked, this.#plan.sampling) : ranked) {
      for (const { slot, choices } of targets.get(draft.filled?.before)?.slice(1) ?? []) {
        draft = outcomes(movesAt(draft, slot, choices), step, this.#rules).next().value ?? draft;
      }
      // In the confident order, two beams can come to the same draft by different ways.
      const key = draft.slots.join();
      if (!isFinished(draft)) live.set(key, live.get(key) ?? draft);
      else if (place < this.#plan.width) this.finished.push(draft);
      place++;
      if (live.size === this.#plan.width || place === 4 * this.#plan.width) break;
    }
    this.#live = this.#canImprove([...live.values()]) ? [...live.values()] : [];
  }

  #asked(draft: Hypothesis): number[] {
    const { order } = this.#plan;
    return 'surest' in order ? openSlots(draft) : order.filter((slot) => draft.slots[slot] === OPEN).slice(0, 1);
  }

  /** The slots to fill in this step, the surest first. Takes this draft's share off the front of `unread`. */
  #targets(draft: Hypothesis, unread: Choices[], step: number): { slot: number; choices: Choices }[] {
    const asked = this.#asked(draft).map((slot) => ({
      slot,
      choices: this.#rules.options(draft.slots, slot, unread.shift() ?? new Map()),
    }));
    const { order } = this.#plan;
    if (!('surest' in order)) return asked;
    const sureness = asked.map(({ slot, choices }) =>
      outcomes(movesAt(draft, slot, choices), step, this.#rules).next(),
    );
    return asked
      .map((target, i) => ({ ...target, score: sureness[i]?.value?.score ?? -Number.MAX_VALUE }))
      .sort((a, b) => b.score - a.score)
      .slice(0, order.surest);
  }

  /** The free order stops once it has a full beam of questions, and no draft is on course to beat the best. */
  #canImprove(live: readonly Hypothesis[]): boolean {
    if (this.finished.length < this.#plan.width) return true;
    const best = Math.max(...this.finished.map(meanScore));
    return this.finished.length < 2 * this.#plan.width && live.some((draft) => meanScore(draft) > best);
  }
}

function sampled(ranked: Iterable<Hypothesis>, { topP, temperature, random }: Sampling): Hypothesis[] {
  const weight = (draft: Hypothesis): number => Math.exp((draft.filled?.logProbability ?? 0) / temperature);
  const drawn = drawFromNucleus(take(ranked, SAMPLED_FROM), weight, topP, random);
  return drawn ? [drawn] : [];
}
