import type { Span } from '../../text/span.ts';

/** Where a text may be cut, best first: a blank line, a sentence's end at a line's end, any sentence, any line, a space. */
const BREAKS = [/\n\s*\n/g, /[.?!]["”’]?\n/g, /[.?!]["”’]? (?=\p{Lu})/gu, /\n/g, / /g];

/** Cuts a text into parts of about `size` characters that cover it exactly. A text of up to twice that stays whole. */
export function cutIntoParts(text: string, size: number): Span[] {
  const parts: Span[] = [];
  let start = 0;
  while (text.length - start > 2 * size) {
    const end = breakBetween(text, start + Math.ceil(size / 2), start + size);
    parts.push({ start, end });
    start = end;
  }
  return [...parts, { start, end: text.length }];
}

function breakBetween(text: string, from: number, to: number): number {
  const stretch = text.slice(from, to);
  for (const pattern of BREAKS) {
    const last = [...stretch.matchAll(pattern)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  const splitsPair = (text.codePointAt(to - 1) ?? 0) > 0xffff;
  return splitsPair ? to + 1 : to;
}
