/** A running head or foot stands apart at the page's edge, and is a page number or comes again on a page nearby. */

import { bodySize, type Line, type Page, rowsOf } from './geometry.ts';

/** Left and right pages have heads of their own, so the same one is two pages away. */
export const NEIGHBOURS = 2;

/** The share of a page's height, at its top and at its foot, where one may stand. */
const MARGIN = 0.2;
const MOST_ROWS = 3;
const MOST_PARTS = 12;
const PAGE_NUMBER = /^[-–—[(\s]*(?:(?:page|p\.)\s*)?(?:\d{1,5}|[ivx]{1,6})(?:\s*(?:of|\/)\s*\d+)?[-–—\])\s]*$/i;

export function withoutRunningHeads(pages: readonly Page[]): Page[] {
  const body = bodySize(pages.flatMap((page) => page.lines));
  const edges = pages.map((page) => edgeRows(page, body));
  return pages.map((page, index) => {
    const nearby = [
      ...edges.slice(Math.max(0, index - NEIGHBOURS), index),
      ...edges.slice(index + 1, index + 1 + NEIGHBOURS),
    ];
    const others = nearby.flat(3);
    const isRunning = (row: readonly Line[]) => {
      // Beside other things, a bare number may as well be a table's.
      const isNumber = ({ text }: Line) => PAGE_NUMBER.test(text) && (row.length === 1 || !/^\w+$/.test(text));
      const running = row.filter((line) => isNumber(line) || others.some((other) => repeats(line, other)));
      return running.length >= row.length / 2 || running.some((line) => line.text.length > 15 || isNumber(line));
    };
    const gone = new Set(edges[index]?.flatMap((rows) => takeWhile(rows, isRunning).flat()));
    for (const line of masthead(page, others, body)) gone.add(line);
    return { ...page, lines: page.lines.filter((line) => !gone.has(line)) };
  });
}

/** A first page may stack the parts of the running head in a box. One such line alone would be a heading. */
function masthead({ lines, height }: Page, heads: readonly Line[], body: number): Line[] {
  const parts = lines.filter(
    ({ text, baseline, size }) =>
      baseline < MARGIN * height &&
      size < 1.35 * body &&
      text.length > 10 &&
      heads.some((head) => head.text !== text && head.text.includes(text)),
  );
  return parts.length > 2 ? parts : [];
}

/** For the top and for the foot, from the edge inwards: the rows that a gap parts from the body of the page. */
function edgeRows({ lines, height }: Page, body: number): Line[][][] {
  const rows = rowsOf(lines);
  const inMargin = ({ baseline }: Line) => Math.min(baseline, height - baseline) < MARGIN * height;
  const couldRun = (line: Line) => inMargin(line) && (line.size < 1.35 * body || PAGE_NUMBER.test(line.text));
  return [rows, rows.toReversed()].map((inwards) => {
    const outer = takeWhile(inwards.slice(0, MOST_ROWS), (row) => row.length <= MOST_PARTS && row.every(couldRun));
    const last = outer.findLastIndex((row, index) => {
      const next = inwards[index + 1];
      return next ? distance(row, next) > 1.6 * body : row.every((line) => line.text.length < 12);
    });
    return outer.slice(0, last + 1);
  });
}

function distance([a]: readonly Line[], [b]: readonly Line[]): number {
  return Math.abs((a?.baseline ?? 0) - (b?.baseline ?? 0));
}

function repeats(line: Line, other: Line): boolean {
  // Sentences that differ only in a number are the text itself: a sheet of sums, say.
  const pattern = ({ text }: Line) => (/\p{Ll}[.?!]$/u.test(text) ? text : text.replace(/\d+/g, '#'));
  if (Math.abs(line.baseline - other.baseline) >= line.size || pattern(line) !== pattern(other)) return false;
  // A number in a running head counts pages or sections, so it is never far from its neighbour's.
  const [ours = [], theirs = []] = [line, other].map(({ text }) => text.match(/\d+/g) ?? []);
  return ours.every((number, index) => Math.abs(Number(number) - Number(theirs[index])) <= 2 * NEIGHBOURS);
}

function takeWhile<T>(things: readonly T[], holds: (thing: T) => boolean): T[] {
  const end = things.findIndex((thing) => !holds(thing));
  return things.slice(0, end < 0 ? things.length : end);
}
