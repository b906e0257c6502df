/** Keeps spans on their words while the text around them changes. */

import { wordCount } from '../../text/counts.ts';
import { contains, type Span, textAt } from '../../text/span.ts';
import type { Splice } from '../../text/splice.ts';
import { followEdit, type Structure, type StructuredText } from '../../text/structure.ts';

export function moved(span: Span, by: number): Span {
  return { start: span.start + by, end: span.end + by };
}

export function sameSpan(a: Span | undefined, b: Span | undefined): boolean {
  return a?.start === b?.start && a?.end === b?.end;
}

/** The structure of one part of a text, as if the rest had been deleted. */
export function structureWithin({ text, structure }: StructuredText, { start, end }: Span): Structure {
  const head = followEdit(structure, { start: end, end: text.length, text: '' }, text.slice(0, end));
  return followEdit(head, { start: 0, end: start, text: '' }, text.slice(start, end));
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

/**
 * Like `follow`, but an answer may be retyped: it takes in what is typed over it or on to it, up to as many words as
 * `answerText` has. One that was just deleted is an empty span, which waits for the next edit and no longer.
 * `text` is the text before the splice.
 */
export function followAnswer(
  span: Span | undefined,
  answerText: string,
  splice: Splice,
  text: string,
): Span | undefined {
  if (!span) return undefined;
  const most = wordCount(answerText);
  const head = text.slice(span.start, Math.max(span.start, splice.start));
  const tail = text.slice(Math.min(span.end, splice.end), span.end);
  const start = Math.min(span.start, splice.start);
  const retyped = { start, end: start + head.length + splice.text.length + tail.length };
  const fits = (): boolean => wordCount(head + splice.text + tail) <= most;

  if (splice.end <= span.start || splice.start >= span.end) {
    const inserts = splice.start === splice.end;
    const lacksWords = wordCount(textAt(text, span)) < most;
    const joins = inserts && (splice.start === span.end || (splice.start === span.start && lacksWords));
    if (joins && fits()) return retyped;
    return span.start === span.end ? undefined : follow(span, splice);
  }
  if (contains(span, splice) && (head || tail)) return retyped;
  if (head && !fits()) return { start: span.start, end: splice.start };
  if (tail && !fits()) return { start: retyped.end - tail.length, end: retyped.end };
  const takesMore = wordCount(textAt(text, splice)) > Math.max(most, wordCount(textAt(text, span)));
  return head || tail || (!takesMore && fits()) ? retyped : undefined;
}
