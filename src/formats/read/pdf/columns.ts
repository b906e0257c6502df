/**
 * Reading order, from where the lines stand, since a file may draw them in any order. A page is cut into bands
 * whose rows share a gutter, a band of prose is cut at its gutter, and each side is read the same way.
 */

import { bodySize, type Line, rowsOf } from './lines.ts';

/** Lines that are read straight down. A table's cell is a column of its own. */
export interface Column {
  readonly lines: readonly Line[];
  readonly isCell: boolean;
}

/** A line of this many characters is more likely prose than a cell. */
const PROSE = 20;

export function readingOrder(lines: readonly Line[]): Column[] {
  const columns: Column[] = [];
  let plain: Line[] = [];
  const endPlain = () => {
    if (plain.length > 0) columns.push({ lines: plain, isCell: false });
    plain = [];
  };
  for (const rows of bands(rowsOf(lines))) {
    const band = rows.flat();
    const sides = proseColumns(band);
    if (sides) {
      endPlain();
      columns.push(...sides.flatMap(readingOrder));
    } else if (rows.filter((row) => row.length > 1).length > 1 && !isLooseProse(rows)) {
      endPlain();
      const members = new Set(band);
      columns.push(...cells(lines.filter((line) => members.has(line))));
    } else {
      plain.push(...rows.map(joinRow));
    }
  }
  endPlain();
  return columns;
}

function bands(rows: readonly Line[][]): Line[][][] {
  const found: Line[][][] = [];
  for (const row of rows) {
    const band = found.at(-1);
    if (band && belongs(row, band.flat())) band.push(row);
    else found.push([row]);
  }
  return found;
}

function belongs(row: readonly Line[], band: readonly Line[]): boolean {
  const own = gutters(band);
  const shared = gutters([...band, ...row]);
  const [next, last] = [row[0], band.at(-1)];
  if (shared.length === 0 || !next || !last) return false;
  const step = (next.baseline - last.baseline) / next.size;
  if (step < 1.8) return true;
  // After a gap, only the same columns go on: not a centred title above them, a table, or more text below a figure.
  return own.length > 0 && shared.length >= own.length && step < 6 && !isSmaller(row, band);
}

/** Captions and tables are set smaller than the prose above them. */
function isSmaller(row: readonly Line[], band: readonly Line[]): boolean {
  return bodySize(row) < 0.95 * bodySize(band);
}

/** Where each upright strip of white, that no line crosses, ends. */
function gutters(lines: readonly Line[]): number[] {
  const found: number[] = [];
  let reach: number | undefined;
  for (const line of lines.toSorted((a, b) => a.left - b.left)) {
    if (reach !== undefined && line.left - reach > 0.5 * line.size) found.push(line.left);
    reach = Math.max(reach ?? line.right, line.right);
  }
  return found;
}

function proseColumns(band: readonly Line[]): Line[][] | undefined {
  for (const gutter of gutters(band)) {
    const sides = [band.filter((line) => line.left < gutter), band.filter((line) => line.left >= gutter)];
    if (sides.every(isProse) && sides.some((side) => side.length > 1)) return sides;
  }
  return undefined;
}

function isProse(lines: readonly Line[]): boolean {
  return lines.filter((line) => line.text.length >= PROSE).length >= 0.5 * lines.length;
}

/** Justified lines can have wide spaces that happen to line up, but not for long. */
function isLooseProse(rows: readonly Line[][]): boolean {
  const isTight = (row: readonly Line[]) =>
    row.every((line, index) => line.left - (row[index - 1]?.right ?? line.left) < 2 * line.size);
  return rows.filter((row) => row.length > 1).length < 3 && rows.every(isTight);
}

/** Programs draw a table cell by cell, so here the file's order keeps a wrapped cell together. */
function cells(lines: readonly Line[]): Column[] {
  const found: Line[][] = [];
  for (const line of lines) {
    const cell = found.at(-1);
    const above = cell?.at(-1);
    if (cell && above && standsUnder(line, above)) cell.push(line);
    else found.push([line]);
  }
  return found.map((cell) => ({ lines: cell, isCell: true }));
}

/** Close below it, and aligned with it on the left, on the right or in the middle. */
function standsUnder(line: Line, above: Line): boolean {
  const drop = line.baseline - above.baseline;
  const [left, right] = [line.left - above.left, line.right - above.right];
  return (
    drop > 0 && drop < 1.5 * line.size && [left, right, left + right].some((shift) => Math.abs(shift) < 1.5 * line.size)
  );
}

function joinRow(row: readonly Line[]): Line {
  return row.reduce((line, next) => ({
    ...(next.text.length > line.text.length ? next : line),
    text: line.text + (next.left - line.right > 0.13 * next.size ? ' ' : '') + next.text,
    left: line.left,
    right: Math.max(line.right, next.right),
  }));
}
