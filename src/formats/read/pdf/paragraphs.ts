/** Lines to paragraphs, by what a reader goes by: space, indents, short last lines, bullets and the size of the type. */

import { BULLET } from '../symbols.ts';
import type { Column } from './columns.ts';
import { commonest, extentOf, type Line } from './geometry.ts';
import { CAPTION, NUMBERING } from './lines.ts';

export interface ColumnLine extends Line {
  /** The white between its end and the right edge of the lines around it. */
  readonly room: number;
  /** From the left edge of its column. */
  readonly indent: number;
  readonly opensColumn: boolean;
  readonly isCell: boolean;
}

export type Paragraph = ColumnLine[];

const SENTENCE_END = /[.?!:]["'”’)\]]*$/;
const LOWER_CASE = /^\p{Ll}/u;
/** As in "pH is", "mRNA carries" or "x = 3". */
const OPENS_IN_LOWER_CASE = /^\p{Ll}(?:\p{Lu}|\w{0,2} ?=)/u;
/** How many paragraphs of captions, sidebars, cells and footnotes may stand between the halves of a sentence. */
const LONGEST_INTERRUPTION = 24;

export function findParagraphs(columns: readonly Column[]): Paragraph[] {
  const lines = columns.flatMap(place);
  const leading = usualLeading(lines);
  const paragraphs: Paragraph[] = [];
  for (const line of lines) {
    const open = paragraphs.at(-1);
    if (open && !line.opensColumn && follows(open, line, leading)) open.push(line);
    else paragraphs.push([line]);
  }
  // A half that starts in lower case is the surer sign, so those are joined first.
  return rejoin(rejoin(paragraphs, resumesInLowerCase), resumesWithCapital);
}

function place({ lines, isCell }: Column): ColumnLine[] {
  const { left } = extentOf(lines);
  return lines.map((line, index) => {
    const room = extentOf(lines.slice(Math.max(0, index - 6), index + 7)).right - line.right;
    return { ...line, room, indent: line.left - left, isCell, opensColumn: index === 0 };
  });
}

/** A footnote's mark may stand after the full stop. */
function endsSentence({ runs, text }: Line): boolean {
  const last = runs.at(-1);
  return SENTENCE_END.test((last?.script ? text.slice(0, -last.text.length) : text).slice(-10));
}

/** The distance between the baselines of a paragraph, in ems. */
function usualLeading(lines: readonly ColumnLine[]): number {
  const steps = lines.flatMap((line, index) => {
    const above = lines[index - 1];
    const runsOn = above && !line.opensColumn && !endsSentence(above) && LOWER_CASE.test(line.text);
    return runsOn ? [(line.baseline - above.baseline) / line.size] : [];
  });
  return (
    commonest(
      steps.toSorted((a, b) => a - b),
      (step) => Math.round(step * 20) / 20,
    ) ?? 1.2
  );
}

function follows(paragraph: Paragraph, line: ColumnLine, leading: number): boolean {
  const above = paragraph.at(-1);
  if (!above || !sameSize(above, line) || opensItem(above, line)) return false;
  const step = (line.baseline - above.baseline) / line.size;
  const [ended, isApart] = [endsSentence(above), step > 1.25 * leading];
  if (isCaption(paragraph) && (isApart || endsEarly(above, line) || isStyled(above) !== isStyled(line))) return false;
  if (!ended && LOWER_CASE.test(line.text)) return step < 2.2 * leading || !endsEarly(above, line);
  if (isApart || (CAPTION.test(line.text) && (isStyled(line) || isIndented(line, above) || line.room > 3 * line.size)))
    return false;
  if (paragraph.length === 1 && isStyled(above) && !isStyled(line) && above.text.length < 40) return false;
  const hangs = paragraph.length === 1 && (BULLET.test(above.text) || NUMBERING.test(above.text));
  if (ended && isIndented(line, above) && !hangs) return false;
  return !endsEarly(above, line);
}

type Resumes = (paragraph: Paragraph, earlier: readonly Paragraph[]) => Paragraph | undefined;

/** Joins each paragraph to the earlier one whose sentence it finishes. What stood between them then follows both. */
function rejoin(paragraphs: readonly Paragraph[], resumes: Resumes): Paragraph[] {
  const joined: Paragraph[] = [];
  let recent: Paragraph[] = [];
  for (const paragraph of paragraphs) {
    const open = resumes(paragraph, recent);
    if (open) for (const line of paragraph) open.push(line);
    else joined.push(paragraph);
    recent = [...recent.filter((other) => other !== open).slice(-LONGEST_INTERRUPTION), open ?? paragraph];
  }
  return joined;
}

/** The last line of a paragraph that stops in mid-sentence, if `line` could be its next. */
function brokenOff(paragraph: Paragraph, line: ColumnLine): ColumnLine | undefined {
  const last = paragraph.at(-1);
  return last && !isShortCell(last) && !endsSentence(last) && sameSize(last, line) && !opensItem(last, line)
    ? last
    : undefined;
}

/** Prose beside a narrow sidebar may be taken for a table's cell, but then its lines are long. */
function isShortCell({ isCell, text }: ColumnLine): boolean {
  return isCell && text.length < 30;
}

function resumesInLowerCase([line]: Paragraph, earlier: readonly Paragraph[]): Paragraph | undefined {
  if (!line || isShortCell(line) || !LOWER_CASE.test(line.text) || OPENS_IN_LOWER_CASE.test(line.text))
    return undefined;
  const width = (other: Line) => other.right - other.left;
  const open = earlier.filter((paragraph) => brokenOff(paragraph, line));
  const full = open.filter((paragraph) => {
    const last = brokenOff(paragraph, line);
    // An item often has no full stop, so it is taken to go on only in the very next column.
    const isItem = BULLET.test(paragraph[0]?.text ?? '');
    return last && !isItem && !isCaption(paragraph) && !endsEarly(last, line) && isStyled(last) === isStyled(line);
  });
  const isAsWide = (paragraph: Paragraph) => paragraph.some((other) => width(other) > 0.8 * width(line));
  const found = full.findLast(isAsWide) ?? full.at(-1);
  return (
    found ?? (line.opensColumn ? open.findLast((paragraph) => paragraph === lastOfItsSize(earlier, line)) : undefined)
  );
}

/** A sentence may go on with a name or a number, at the top of a column or below a caption or smaller type. */
function resumesWithCapital(paragraph: Paragraph, earlier: readonly Paragraph[]): Paragraph | undefined {
  const [line] = paragraph;
  if (!line || line.isCell || isCaption(paragraph)) return undefined;
  const open = lastOfItsSize(earlier, line);
  const last = open && brokenOff(open, line);
  if (!last || last.isCell || endsEarly(last, line) || isStyled(last) !== isStyled(line)) return undefined;
  return line.opensColumn || open !== earlier.at(-1) ? open : undefined;
}

/** The last paragraph that is neither a caption nor in smaller type than a line. */
function lastOfItsSize(earlier: readonly Paragraph[], line: Line): Paragraph | undefined {
  return earlier.findLast((other) => (other[0]?.size ?? 0) > 0.92 * line.size && !isCaption(other));
}

function isCaption([first]: Paragraph): boolean {
  return CAPTION.test(first?.text ?? '');
}

/** Wholly in bold or italics. */
function isStyled({ runs }: Line): boolean {
  return runs.every(({ bold, emphasised, text }) => bold || emphasised || !text.trim());
}

function opensItem(above: ColumnLine, line: ColumnLine): boolean {
  // "12) were" may only be where a sentence happened to wrap.
  const wraps =
    !endsSentence(above) && !NUMBERING.test(above.text) && !endsEarly(above, line) && !isIndented(line, above);
  const isNumbered = NUMBERING.test(line.text) || line.runs[0]?.script === 'raised';
  return BULLET.test(line.text) || (isNumbered && !wraps);
}

/** The next line's first word would have fitted, so the line did not end for want of room. */
function endsEarly(line: ColumnLine, next: ColumnLine): boolean {
  const firstWord = next.text.split(' ', 1)[0] ?? '';
  const needed = ((next.right - next.left) * (firstWord.length + 1)) / next.text.length;
  return line.room > 1.2 * needed + line.size || (!line.isCell && line.right - line.left < 9 * line.size);
}

function isIndented(line: ColumnLine, above: ColumnLine): boolean {
  return !line.opensColumn && line.left - above.left > 0.6 * line.size;
}

function sameSize(a: Line, b: Line): boolean {
  return Math.abs(a.size - b.size) < 0.08 * a.size;
}
