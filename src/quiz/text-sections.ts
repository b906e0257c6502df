/** The parts of a text that a teacher can choose among. It needs neither the model nor the tagger. */

import { tidy } from '../text/clean.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { type Span, textAt } from '../text/span.ts';
import type { Structure } from '../text/structure.ts';
import type { TextSection } from './request.ts';

/** A text with no headings is cut into at most so many parts, each of at least so many characters. */
const UNHEADED = { parts: 20, characters: 1500 };
const TITLE_WORDS = 7;

function openingOf(text: string, span: Span): string {
  const words = tidy(textAt(text, span).slice(0, 200)).split(' ');
  return words.length > TITLE_WORDS ? `${words.slice(0, TITLE_WORDS).join(' ')}…` : words.join(' ');
}

function evenStarts({ text, paragraphs }: ParsedText): number[] {
  const size = Math.max(UNHEADED.characters, text.length / UNHEADED.parts);
  const starts = [0];
  for (const { start } of paragraphs) {
    if (start - (starts.at(-1) ?? 0) >= size && text.length - start >= size / 2) starts.push(start);
  }
  return starts;
}

/** In order, without overlaps. A heading with nothing under it has no section. */
export function textSections(text: string, structure?: Structure): TextSection[] {
  const parsed = new ParsedText(text, undefined, structure);
  const cutAt = (openings: readonly Span[]): TextSection[] =>
    openings.flatMap((heading, i) => {
      const span = { start: heading.start, end: openings[i + 1]?.start ?? text.length };
      const title = tidy(textAt(text, heading)).replace(/^#+ /, '') || openingOf(text, span);
      return text.slice(heading.end, span.end).trim() ? [{ title, span }] : [];
    });
  const headed = cutAt([{ start: 0, end: 0 }, ...parsed.outline.headings.keys()]);
  return headed.length > 1 ? headed : cutAt(evenStarts(parsed).map((start) => ({ start, end: start })));
}
