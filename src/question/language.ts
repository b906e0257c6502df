import { looksEnglish, NOT_ENGLISH } from '../text/language.ts';
import { neighbourhood } from '../text/paragraphs.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { type Span, textAt } from '../text/span.ts';

/** In characters, on each side. */
const LANGUAGE_REACH = 400;
/** A shorter paragraph, such as a list item of Latin names, may take its language from the text around it. */
const SHORT_PARAGRAPH = 80;
const SAMPLES = 50;

/** Whether the paragraph at a span is English. Of a long one, only the part near the span counts. */
export function isEnglishAt(parsed: ParsedText, span: Span): boolean {
  const { text } = parsed;
  const [paragraph = span] = parsed.paragraphsAt(span);
  const near = neighbourhood(text, span, LANGUAGE_REACH);
  if (looksEnglish(text.slice(Math.max(paragraph.start, near.start), Math.min(paragraph.end, near.end)))) return true;
  return paragraph.end - paragraph.start < SHORT_PARAGRAPH && looksEnglish(textAt(text, near));
}

/** Whether any of some places, sampled evenly, is English. */
export function hasEnglish(parsed: ParsedText, places: readonly Span[]): boolean {
  const step = Math.ceil(places.length / SAMPLES);
  return places.some((place, i) => i % step === 0 && isEnglishAt(parsed, place));
}

/** What to tell the teacher of a text that is wholly in another language. */
export function languageNote(text: string): string | undefined {
  const parsed = new ParsedText(text);
  return parsed.paragraphs.length === 0 || hasEnglish(parsed, parsed.paragraphs) ? undefined : NOT_ENGLISH;
}
