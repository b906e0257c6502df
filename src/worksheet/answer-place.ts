import { keyWords } from '../english/words.ts';
import { tidy } from '../text/clean.ts';
import { occurrences } from '../text/find.ts';
import { neighbourhood } from '../text/paragraphs.ts';
import { type Span, textAt } from '../text/span.ts';
import { plainVariants, withoutArticle } from './spellings.ts';
import { isSameAnswer, oneLine } from './typed-text.ts';
import type { Item, Passage } from './worksheet.ts';

/** In characters, each way. It covers a chapter, and keeps a keystroke beside a book quick. */
const REACH = 20_000;

/** Whether the item's answer is still the one that it was made from, give or take its spelling. */
export function hasOriginalAnswer({ answer, source }: Item, { text }: Passage): boolean {
  if (!source) return false;
  const original = tidy(textAt(text, source.answer));
  const typed = withoutArticle(oneLine(answer));
  return original === answer || plainVariants(original).some((variant) => isSameAnswer(variant, typed));
}

/** Where the item's present answer stands in its passage: where it was highlighted, or else nearest to there. */
export function placeOfAnswer(item: Item, passage: Passage | undefined): Span | undefined {
  if (!item.source || !passage) return undefined;
  const highlight = item.source.answer;
  if (hasOriginalAnswer(item, passage)) return highlight;
  // "The" and "in" are everywhere, and are typed on the way to a longer answer.
  if (keyWords(item.answer).length === 0) return undefined;
  const near = neighbourhood(passage.text, highlight, REACH);
  const text = textAt(passage.text, near);
  const isWhole = ({ start, end }: Span): boolean => !/[\p{L}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end));
  const places = [...new Set([oneLine(item.answer), withoutArticle(oneLine(item.answer))])]
    .map((wording) => occurrences(text, wording).filter(isWhole))
    .find((found) => found.length > 0);
  const distance = ({ start }: Span): number => Math.abs(start - highlight.start);
  return places
    ?.map(({ start, end }) => ({ start: start + near.start, end: end + near.start }))
    .sort((a, b) => distance(a) - distance(b))[0];
}
