import type { Span } from '../text/span.ts';

/** Replaces a span with `text`. */
export interface Splice extends Span {
  readonly text: string;
}

/** The shortest single splice that turns one text into the other. */
export function spliceBetween(before: string, after: string): Splice {
  if (before === after) return { start: 0, end: 0, text: '' };
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  let tail = 0;
  while (
    tail < shorter - head &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

export function applySplice(text: string, splice: Splice): string {
  return text.slice(0, splice.start) + splice.text + text.slice(splice.end);
}
