/** The thesis's training samples: its sections 4.1.2 and 4.2.2. */

import type { Random } from '../../decode/random.ts';
import { highlighted, hlsqgInput, type Input, type Method, upmlmInput } from '../../model/thesis/input.ts';
import { MASK, SEP } from '../../text/pieces.ts';
import type { EncodedExample } from '../dataset.ts';

export interface Sample extends Input {
  /** Each [MASK] that is predicted, and what belongs there. */
  readonly asked: readonly { readonly token: number; readonly target: number }[];
}

/** Each slot with one probability, which is drawn uniformly. A draw that masks nothing is made again. */
export function maskedSlots(length: number, random: Random): number[] {
  const ratio = random();
  const slots = Array.from({ length }, (_, slot) => slot).filter(() => random() < ratio);
  return slots.length > 0 ? slots : maskedSlots(length, random);
}

/** HLSQG has a sample for each word and one for the stop. u-PMLM has one, masked anew each time. */
export function samplesOf({ pieces, answer, question }: EncodedExample, method: Method, random: Random): Sample[] {
  const context = highlighted(pieces, answer);
  const targets = [...question, SEP].map((target, slot) => ({ token: context.pieces.length + slot, target }));
  if (method === 'hlsqg') {
    return targets.map((next, slot) => ({ ...hlsqgInput(context, question.slice(0, slot)), asked: [next] }));
  }
  const masked = maskedSlots(question.length, random);
  const shown = question.map((piece, slot) => (masked.includes(slot) ? MASK : piece));
  return [{ ...upmlmInput(context, shown), asked: targets.filter((_, slot) => masked.includes(slot)) }];
}
