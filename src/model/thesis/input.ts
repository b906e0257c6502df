/** The thesis's inputs, token by token. thesis_samples.py in training/ builds the same, and tests hold them together. */

import { CLS, HL, MASK, SEP } from '../../text/pieces.ts';
import type { Span } from '../../text/span.ts';
import type { Abilities, Limits } from '../model.ts';

export type Method = 'hlsqg' | 'upmlm';

export const SEGMENTS = { passage: 0, question: 1, highlight: 2 } as const;

/** Of 384 tokens, 30 are for the question and 5 are special. */
export const LIMITS: Limits = { window: 349, longestWindow: 349, scan: 349, question: 30 };

export interface Input {
  readonly pieces: readonly number[];
  readonly segments: readonly number[];
}

export function abilitiesOf(method: Method): Abilities {
  return { free: method === 'hlsqg', sized: method === 'upmlm', answers: false, twoSentences: false };
}

/** `[CLS] passage [HL] answer [HL] passage [SEP]` */
export function highlighted(window: readonly number[], { start, end }: Span): Input {
  const pieces = [CLS, ...window.slice(0, start), HL, ...window.slice(start, end), HL, ...window.slice(end), SEP];
  return {
    pieces,
    segments: pieces.map((_, i) => (i > start && i <= end + 2 ? SEGMENTS.highlight : SEGMENTS.passage)),
  };
}

function followedBy(context: Input, section: readonly number[]): Input {
  return {
    pieces: [...context.pieces, ...section],
    segments: [...context.segments, ...section.map(() => SEGMENTS.question)],
  };
}

export function hlsqgInput(context: Input, written: readonly number[]): Input {
  return followedBy(context, [...written, MASK]);
}

/** An open slot holds [MASK]. */
export function upmlmInput(context: Input, slots: readonly number[]): Input {
  return followedBy(context, [...slots, SEP]);
}
