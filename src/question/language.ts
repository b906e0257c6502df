import { looksEnglish } from '../text/language.ts';
import { neighbourhood } from '../text/paragraphs.ts';
import type { ParsedText } from '../text/parsed-text.ts';
import { type Span, textAt } from '../text/span.ts';

/** In characters, on each side. */
const LANGUAGE_REACH = 400;
/** A shorter paragraph, such as a list item of Latin names, may take its language from the text around it. */
const SHORT_PARAGRAPH = 80;

/** Whether the paragraph at a span is English. Of a long one, only the part near the span counts. */
export function isEnglishAt(parsed: ParsedText, span: Span): boolean {
  const { text } = parsed;
  const [paragraph = span] = parsed.paragraphsAt(span);
  const near = neighbourhood(text, span, LANGUAGE_REACH);
  if (looksEnglish(text.slice(Math.max(paragraph.start, near.start), Math.min(paragraph.end, near.end)))) return true;
  return paragraph.end - paragraph.start < SHORT_PARAGRAPH && looksEnglish(textAt(text, near));
}
