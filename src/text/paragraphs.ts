/** Finds paragraphs, headings and list items, also in text that has a line break after every line. */

import { CITATION } from './clean.ts';
import { FUNCTION_WORDS } from './english.ts';
import { overlaps, type Span, textAt } from './span.ts';

export const BULLET = /^(?:[•◦▪●○■‣·\uf0b7]\s*|(?:[*–—-]|#{1,6}|\(?\d{1,2}[.)]|\(?[a-z]\))\s+)/;

const FINISHED = new RegExp(`[.?!:…]["'”’)]*(?:${CITATION})*$`);
/** No page is set wider than this, so a longer line was not wrapped. */
const WIDEST_WRAPPED = 160;
const NARROWEST_WRAPPED = 30;
/** A paragraph is looked for this many characters around a place, so that a book costs no more than a page. */
const REACH = 6000;

function lines(text: string, within: Span): Span[] {
  return Array.from(textAt(text, within).matchAll(/\S(?:[^\r\n\u2029]*\S)?/g), (match) => ({
    start: within.start + match.index,
    end: within.start + match.index + match[0].length,
  }));
}

function breaksBetween(line: string, next: string, width: number): boolean {
  if (BULLET.test(next) || line.startsWith('#')) return true;
  if (/^\p{Ll}/u.test(next) || /[,\u00ad\u2010-]$/.test(line)) return false;
  const tail = line.slice(-60);
  const finished = FINISHED.test(tail);
  if (!finished && FUNCTION_WORDS.has(/\S*$/.exec(tail)?.[0] ?? '')) return false;
  if (width > WIDEST_WRAPPED) return true;
  const shoutedHeading = !finished && !/\p{Ll}/u.test(line) && /\p{Lu}{3}/u.test(line) && /\p{Ll}/u.test(next);
  const nextWouldFit = line.length + 1 + next.search(/\s|$/) < 0.8 * Math.max(width, NARROWEST_WRAPPED);
  return shoutedHeading || nextWouldFit;
}

/** Runs of lines with no blank line among them. */
function blocks(text: string, within: Span): Span[][] {
  const found: Span[][] = [];
  for (const line of lines(text, within)) {
    const block = found.at(-1);
    const gap = text.slice(block?.at(-1)?.end ?? line.start, line.start);
    if (block && gap.match(/\r\n|\r|\n/g)?.length === 1) block.push(line);
    else found.push([line]);
  }
  return found;
}

export function paragraphs(text: string, within: Span = { start: 0, end: text.length }): Span[] {
  const found: { start: number; end: number }[] = [];
  for (const block of blocks(text, within)) {
    block.forEach((line, i) => {
      const [previous, current] = [block[i - 1], found.at(-1)];
      const width = Math.max(...block.slice(Math.max(0, i - 6), i + 6).map(({ start, end }) => end - start));
      if (previous && current && !breaksBetween(textAt(text, previous), textAt(text, line), width)) {
        current.end = line.end;
      } else {
        found.push({ ...line });
      }
    });
  }
  return found;
}

export function neighbourhood(text: string, span: Span, reach = REACH): Span {
  return { start: Math.max(0, span.start - reach), end: Math.min(text.length, span.end + reach) };
}

/** The paragraph that holds a span, or the paragraphs that it runs across. */
export function paragraphAround(text: string, span: Span): Span {
  const touched = paragraphs(text, neighbourhood(text, span)).filter((paragraph) => overlaps(paragraph, span));
  return { start: touched[0]?.start ?? span.start, end: touched.at(-1)?.end ?? span.end };
}
