/** Lines to paragraphs, by what a reader goes by: space, indents, short last lines, bullets and the size of the type. */

import type { Column } from './columns.ts';
import { lineJoiner } from './hyphens.ts';
import { BULLET, bodySize, commonest, type Line, NUMBERING } from './lines.ts';

interface Placed extends Line {
  /** The white between its end and the right edge of the lines around it. */
  readonly room: number;
  readonly opensColumn: boolean;
  readonly isCell: boolean;
}

const SENTENCE_END = /[.?!:]["'”’)\]]*$/;
const LOWER_CASE = /^\p{Ll}/u;

export function joinParagraphs(columns: readonly Column[]): { title: string; paragraphs: string[] } {
  const lines = columns.flatMap(place);
  const body = bodySize(lines);
  const leading = usualLeading(lines);
  const paragraphs: Placed[][] = [];
  for (const line of lines) {
    const open = line.opensColumn ? carriedOver(paragraphs, line) : paragraphs.at(-1);
    // A paragraph that was carried over a footnote moves behind it, so that it is the last again.
    if (open && line.opensColumn) paragraphs.push(...paragraphs.splice(paragraphs.lastIndexOf(open), 1));
    if (open && (line.opensColumn || follows(open, line, leading))) open.push(line);
    else paragraphs.push([line]);
  }

  const join = lineJoiner(lines.map((line) => line.text));
  const texts = paragraphs.map((paragraph) => join(paragraph.map((line) => line.text)).replace(BULLET, ''));
  const heading = paragraphs.slice(0, 3).findIndex(([line]) => line && line.size > 1.2 * body);
  const title = texts[heading] ?? '';
  return { title: title.length > 3 && title.length < 120 ? title : '', paragraphs: texts };
}

function place({ lines, isCell }: Column): Placed[] {
  return lines.map((line, index) => {
    const around = lines.slice(Math.max(0, index - 6), index + 7);
    const room = Math.max(...around.map((other) => other.right)) - line.right;
    return { ...line, room, isCell, opensColumn: index === 0 };
  });
}

/** The distance between the baselines of a paragraph, in ems. */
function usualLeading(lines: readonly Placed[]): number {
  const steps = lines.flatMap((line, index) => {
    const above = lines[index - 1];
    const runsOn = above && !line.opensColumn && !SENTENCE_END.test(above.text) && LOWER_CASE.test(line.text);
    return runsOn ? [(line.baseline - above.baseline) / line.size] : [];
  });
  return commonest(steps, (step) => Math.round(step * 20) / 20) ?? 1.2;
}

/** The paragraph that a new column or page goes on with, if one was left in mid-sentence above the footnotes. */
function carriedOver(paragraphs: readonly Placed[][], line: Placed): Placed[] | undefined {
  const open = paragraphs.slice(-12).findLast(([first]) => first && first.size > 0.92 * line.size);
  const last = open?.at(-1);
  if (!last || last.isCell || line.isCell || !sameSize(last, line) || opensItem(last, line)) return undefined;
  if (SENTENCE_END.test(last.text)) return undefined;
  return LOWER_CASE.test(line.text) || !endsEarly(last, line) ? open : undefined;
}

function follows(paragraph: readonly Placed[], line: Placed, leading: number): boolean {
  const above = paragraph.at(-1);
  if (!above || !sameSize(above, line) || opensItem(above, line)) return false;
  const step = (line.baseline - above.baseline) / line.size;
  const ended = SENTENCE_END.test(above.text);
  if (!ended && LOWER_CASE.test(line.text)) return step < 2.2 * leading || !endsEarly(above, line);
  if (step > 1.25 * leading) return false;
  const hangs = paragraph.length === 1 && (BULLET.test(above.text) || NUMBERING.test(above.text));
  if (ended && isIndented(line, above) && !hangs) return false;
  return !endsEarly(above, line);
}

function opensItem(above: Placed, line: Placed): boolean {
  // "12) were" may only be where a sentence happened to wrap.
  const wraps =
    !SENTENCE_END.test(above.text) &&
    !NUMBERING.test(above.text) &&
    !endsEarly(above, line) &&
    !isIndented(line, above);
  return BULLET.test(line.text) || (NUMBERING.test(line.text) && !wraps);
}

/** The next line's first word would have fitted, so the line did not end for want of room. */
function endsEarly(line: Placed, next: Placed): boolean {
  const firstWord = next.text.split(' ', 1)[0] ?? '';
  const needed = ((next.right - next.left) * (firstWord.length + 1)) / next.text.length;
  return line.room > 1.2 * needed + line.size || (!line.isCell && line.right - line.left < 9 * line.size);
}

function isIndented(line: Placed, above: Placed): boolean {
  return !line.opensColumn && line.left - above.left > 0.6 * line.size;
}

function sameSize(a: Line, b: Line): boolean {
  return Math.abs(a.size - b.size) < 0.08 * a.size;
}
