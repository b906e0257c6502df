/** From the model's pointers to ranges of a passage. */

import type { Pointers } from '../model/model.ts';
import type { Span } from '../text/span.ts';
import type { Token } from '../text/tokenizer.ts';

export interface Weighted extends Span {
  readonly probability: number;
}

const MARK = /^[^\p{L}\p{N}\p{Sc}%°]/u;

function likeliest(logProbabilities: Float32Array, allowed: (at: number) => boolean, count: number): number[] {
  return Array.from(logProbabilities.keys())
    .filter(allowed)
    .sort((a, b) => (logProbabilities[b] ?? 0) - (logProbabilities[a] ?? 0))
    .slice(0, count);
}

/** The likeliest tokens for an answer to start at: the first piece of a word. */
export function likelyStarts(tokens: readonly Token[], { starts }: Pointers, count: number): number[] {
  return likeliest(starts, (at) => !tokens[at]?.continues && !MARK.test(tokens[at]?.text ?? ''), count);
}

/** Spans of whole words from one token on, each with the probability of its start times that of its end. */
export function spansFrom(tokens: readonly Token[], pointers: Pointers, first: number, longest: number): Weighted[] {
  const start = tokens[first]?.start ?? 0;
  return tokens.slice(first, first + longest).flatMap((token, i) => {
    if (tokens[first + i + 1]?.continues || (MARK.test(token.text) && !token.continues)) return [];
    const probability = Math.exp((pointers.starts[first] ?? 0) + (pointers.ends[first + i] ?? 0));
    return [{ start, end: token.end, probability }];
  });
}

export function totalOf(spans: readonly Weighted[]): number {
  return spans.reduce((sum, span) => sum + span.probability, 0);
}
