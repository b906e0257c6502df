/** From the model's pointers to ranges of a passage. */

import type { Pointers } from '../model/model.ts';
import { FUNCTION_WORDS } from '../text/english.ts';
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

/** An answer does not stop inside a word or a name, nor on a mark or a word such as "of". */
function canEnd(tokens: readonly Token[], last: number): boolean {
  const from = tokens.findLastIndex((token, at) => at <= last && !token.continues);
  const word = tokens
    .slice(from, last + 1)
    .map((token) => token.text)
    .join('');
  const next = tokens[last + 1];
  const inName = /^\p{Lu}\p{Ll}/u.test(word) && /^\p{Lu}/u.test(next?.text ?? '');
  return !next?.continues && !inName && !MARK.test(word) && !FUNCTION_WORDS.has(word);
}

/** Spans of whole words from one token on, each with the probability of its start times that of its end. */
export function spansFrom(tokens: readonly Token[], pointers: Pointers, first: number, longest: number): Weighted[] {
  const start = tokens[first]?.start ?? 0;
  return tokens.slice(first, first + longest).flatMap((token, i) => {
    if (!canEnd(tokens, first + i)) return [];
    const probability = Math.exp((pointers.starts[first] ?? 0) + (pointers.ends[first + i] ?? 0));
    return [{ start, end: token.end, probability }];
  });
}

export function totalOf(spans: readonly Weighted[]): number {
  return spans.reduce((sum, span) => sum + span.probability, 0);
}
