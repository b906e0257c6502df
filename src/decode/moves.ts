/** One step of the search: from the model's choices to the hypotheses that the rules allow. */

import type { Choices } from '../model/model.ts';
import { FULL_STOP, QUESTION_MARK } from '../text/pieces.ts';
import { fill, type Hypothesis } from './hypothesis.ts';
import type { Rules } from './rules.ts';
import { SHORTEST } from './settings.ts';

export interface Move {
  readonly from: Hypothesis;
  readonly slot: number;
  readonly piece: number;
  readonly logProbability: number;
}

export function movesAt(from: Hypothesis, slot: number, choices: Choices): Move[] {
  return Array.from(choices, ([piece, logProbability]) => ({ from, slot, piece, logProbability }));
}

/** The hypothesis after a move, if the rules allow it. In the free order an end mark finishes it. */
function made({ from, ...written }: Move, step: number, rules: Rules): Hypothesis | undefined {
  const hypothesis = fill(from, { ...written, step, given: false });
  if (rules.allows(hypothesis.slots)) return hypothesis;
  const ends = from.length === undefined && (written.piece === QUESTION_MARK || written.piece === FULL_STOP);
  const slots = hypothesis.slots.slice(0, written.slot + 1);
  return ends && slots.length >= SHORTEST && rules.allows(slots) ? { ...hypothesis, slots } : undefined;
}

/** Allowed hypotheses, best first, checked only as they are asked for. Those that give the answer away come last. */
export function* outcomes(moves: readonly Move[], step: number, rules: Rules): Generator<Hypothesis, undefined> {
  const total = (move: Move): number => move.from.score + move.logProbability;
  const telling: Hypothesis[] = [];
  for (const move of moves.toSorted((a, b) => total(b) - total(a) || a.piece - b.piece)) {
    const hypothesis = made(move, step, rules);
    if (hypothesis && rules.givesAway(hypothesis.slots)) telling.push(hypothesis);
    else if (hypothesis) yield hypothesis;
  }
  yield* telling;
}

export function take(hypotheses: Iterable<Hypothesis>, count: number): Hypothesis[] {
  const taken: Hypothesis[] = [];
  for (const hypothesis of hypotheses) {
    if (taken.push(hypothesis) === count) break;
  }
  return taken;
}
