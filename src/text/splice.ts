import type { Span } from './span.ts';

/** Replaces a span with `text`. */
export interface Splice extends Span {
  readonly text: string;
}

/** Comparing whole slices is done natively, and is far quicker over a book than a loop over its characters. */
const STRIDES = [4096, 1];

/** How many characters match, of at most `most`. `matches` compares those from one count up to another. */
function matchingLength(most: number, matches: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const stride of STRIDES) while (length + stride <= most && matches(length, length + stride)) length += stride;
  return length;
}

/** The shortest single splice that turns one text into the other. */
export function spliceBetween(before: string, after: string): Splice {
  if (before === after) return { start: 0, end: 0, text: '' };
  const shorter = Math.min(before.length, after.length);
  const fromEnd = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  const head = matchingLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const tail = matchingLength(shorter - head, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to));
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

export function applySplice(text: string, splice: Splice): string {
  return text.slice(0, splice.start) + splice.text + text.slice(splice.end);
}
