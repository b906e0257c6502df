import { CITATION } from './clean.ts';
import { FUNCTION_WORDS } from './english.ts';
import { BULLET, paragraphs } from './paragraphs.ts';
import { type Span, textAt } from './span.ts';

const STOP = new RegExp(`[.?!…]["'”’)]*(?: ?${CITATION})*(?=\\s+[^\\s\\p{Ll}])|[。？！]`, 'gu');
/** These always lead into what follows. */
const TITLE = /(?:^|\P{L})(?:mrs?|ms|dr|prof|gen|capt|lt|col|sgt|rev|sen|gov|pres|mt|vs?|cf|i\.e|e\.g)$/iu;
const BEFORE_A_NUMBER =
  /(?:^|\P{L})(?:nos?|figs?|vol|ch|pp?|ca?|approx|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/iu;
/** These may end a sentence too, and the next word tells. */
const SHORT_FORM = /(?:^|[^\p{L}\d'’°])(?:\p{L}|st|jr|sr|inc|co|corp|ltd|etc|al|ph\.d)$/iu;

function endsSentence(before: string, after: string): boolean {
  if (TITLE.test(before) || (BEFORE_A_NUMBER.test(before) && /^\s+\d/.test(after))) return false;
  if (!SHORT_FORM.test(before)) return true;
  return FUNCTION_WORDS.has(/^\s+(\p{L}+)(?![.\p{L}])/u.exec(after)?.[1]?.toLowerCase() ?? '');
}

function split(text: string, paragraph: Span): Span[] {
  const body = textAt(text, paragraph);
  const found: Span[] = [];
  let start = BULLET.exec(body)?.[0].length ?? 0;
  const endAt = (end: number): void => {
    const indent = body.slice(start, end).search(/\S/);
    if (indent >= 0) found.push({ start: paragraph.start + start + indent, end: paragraph.start + end });
    start = Math.max(start, end);
  };
  for (const { index, 0: stop } of body.matchAll(STOP)) {
    const end = index + stop.length;
    if (stop !== '.' || endsSentence(body.slice(Math.max(0, index - 12), index), body.slice(end, end + 30))) endAt(end);
  }
  endAt(body.length);
  return found;
}

/** A heading or a list item is a sentence of its own, without its bullet. */
export function sentences(text: string, within?: Span): Span[] {
  return paragraphs(text, within).flatMap((paragraph) => split(text, paragraph));
}
