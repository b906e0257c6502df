/** Headings and lists as plain text shows them, for a text that was typed or pasted without its structure. */

import { tidy } from './clean.ts';
import { BULLET, paragraphs } from './paragraphs.ts';
import { type Span, textAt } from './span.ts';
import type { Structure } from './structure.ts';

/** In words: of a heading in capitals, and of any other. */
const LONGEST_HEADING = { titled: 14, plain: 5 };

/** Whether a line that stands alone, on one line and without a bullet, is a heading. */
export function readsAsHeading(line: string): boolean {
  if (/[.!?]["'”’)\]]*$/.test(line)) return false;
  const words = line.split(' ').length;
  if (!/(?:^|\s)\p{Ll}{5}/u.test(line)) return words <= LONGEST_HEADING.titled;
  return words <= LONGEST_HEADING.plain && !/\b(?:is|are|was|were|has|have)\b/.test(line);
}

/** The structure's headings, or where it has none, the paragraphs that read as headings. */
export function headingsOf(text: string, structure?: Structure): readonly Span[] {
  if (structure?.headings.length) return structure.headings;
  return paragraphs(text).filter((paragraph) => {
    const line = textAt(text, paragraph);
    return line.startsWith('#') || (line.length < 200 && !BULLET.test(line) && readsAsHeading(tidy(line)));
  });
}
