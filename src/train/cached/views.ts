/** The ways to write a question: which slots are filled first, and whether the length is given. As in `views.py`. */

import { type Random, shuffled } from '../../decode/random.ts';
import { SEP } from '../../text/pieces.ts';

export interface View {
  readonly targets: readonly number[];
  /** Slots, in the order in which they are filled. */
  readonly order: readonly number[];
  readonly sized: boolean;
}

/** With no length given, the model also learns to stop. */
export function leftToRight(question: readonly number[], sized: boolean): View {
  const targets = sized ? question : [...question, SEP];
  return { targets, order: [...targets.keys()], sized };
}

export function anyOrder(question: readonly number[], random: Random): View {
  return { targets: question, order: shuffled([...question.keys()], random), sized: true };
}

/** A few runs of whole words first, as a teacher's kept words are, then the rest from the left. */
export function keptWords(question: readonly number[], vocabulary: readonly string[], random: Random): View {
  const pick = (values: readonly number[]): number => values[Math.floor(random() * values.length)] ?? 0;
  const slots = [...question.keys()];
  const starts = slots.filter((slot) => slot === 0 || !vocabulary[question[slot] ?? 0]?.startsWith('##'));
  const kept = new Set<number>();
  for (let runs = pick([1, 2, 2, 3]); runs > 0; runs--) {
    const first = Math.floor(random() * (starts.length - 1));
    const last = Math.min(first + pick([1, 1, 1, 2, 3]), starts.length - 1);
    for (const slot of slots.slice(starts[first], starts[last])) kept.add(slot);
  }
  const order = slots.toSorted((a, b) => Number(kept.has(b)) - Number(kept.has(a)));
  return { targets: question, order, sized: true };
}
