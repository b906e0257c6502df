/** Keeps spans on their words while the text around them changes. */

import { contains, type Span } from '../../text/span.ts';
import { type Splice, spliceBetween } from '../../text/splice.ts';

export function moved(span: Span, by: number): Span {
  return { start: span.start + by, end: span.end + by };
}

export function sameSpan(a: Span | undefined, b: Span | undefined): boolean {
  return a?.start === b?.start && a?.end === b?.end;
}

export function growthOf(splice: Splice): number {
  return splice.text.length - (splice.end - splice.start);
}

/** Where a span stands after a splice. Undefined if the splice replaced it, or cut across one of its ends. */
export function follow(span: Span | undefined, splice: Splice): Span | undefined {
  if (!span) return undefined;
  if (splice.end <= span.start) return moved(span, growthOf(splice));
  if (splice.start >= span.end) return span;
  if (contains(span, splice) && !sameSpan(span, splice)) return { start: span.start, end: span.end + growthOf(splice) };
  return undefined;
}

/** What was typed. Typing "the " before "the sun" could be told in two ways, and the caret says which is true. */
export function typedSplice(before: string, after: string, caret: number): Splice {
  const rest = after.slice(caret);
  if (!before.endsWith(rest)) return spliceBetween(before, after);
  return spliceBetween(before.slice(0, before.length - rest.length), after.slice(0, caret));
}
