/**
 * Reading order, from where the lines stand, since a file may draw them in any order. A page is cut into bands
 * whose rows share a gutter, a band of prose is cut at its gutter, and each side is read the same way.
 */

import { bodySize, extentOf, type Line, rowsOf } from './geometry.ts';
import { CAPTION } from './lines.ts';

/** Lines that are read straight down. A table's cell is a column of its own. */
export interface Column {
  readonly lines: readonly Line[];
  readonly isCell: boolean;
}

/** A line of this many characters is more likely prose than a cell. */
const PROSE = 20;
/** A band with more is a table. */
const MOST_COLUMNS = 12;

export function readingOrder(lines: readonly Line[]): Column[] {
  const columns: Column[] = [];
  const order = new Map(lines.map((line, index) => [line, index]));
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
      for (const column of sides.flatMap(readingOrder)) columns.push(column);
    } else if (rows.filter((row) => row.length > 1).length > 1 && !isLooseProse(rows)) {
      endPlain();
      for (const cell of cells(band.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)))) columns.push(cell);
    } else {
      for (const row of rows) plain.push(joinRow(row));
    }
  }
  endPlain();
  return columns;
}

function bands(rows: readonly Line[][]): Line[][][] {
  const found: Line[][][] = [];
  let covered: Strip[] = [];
  for (const row of rows) {
    const band = found.at(-1);
    const shared = strips([...covered, ...row]);
    const goesOn = band && belongs(row, band, covered.length - 1, shared.length - 1);
    if (goesOn) band.push(row);
    else found.push([row]);
    covered = goesOn ? shared : strips(row);
  }
  return found;
}

/** `own` counts the band's gutters, and `shared` those that are left with the row in it. */
function belongs(row: readonly Line[], band: readonly Line[][], own: number, shared: number): boolean {
  const [next, last] = [row[0], band.at(-1)?.at(-1)];
  if (shared === 0 || !next || !last) return false;
  const step = (next.baseline - last.baseline) / next.size;
  if (step < 1.8) return true;
  // After a gap, only the same columns go on: not a centred title above them, a table, or more text below a figure.
  return own > 0 && shared >= own && step < 6 && !isSmaller(row, band.slice(-50).flat());
}

/** Captions and tables are set smaller than the prose above them. */
function isSmaller(row: readonly Line[], band: readonly Line[]): boolean {
  return bodySize(row) < 0.95 * bodySize(band);
}

type Strip = Pick<Line, 'left' | 'right' | 'size'>;

/** The upright strips that lines cover. Between each and the next is a gutter. */
function strips(lines: readonly Strip[]): Strip[] {
  const found: Strip[] = [];
  for (const { left, right, size } of lines.toSorted((a, b) => a.left - b.left)) {
    const last = found.at(-1);
    if (last && left - last.right <= 0.5 * size)
      found[found.length - 1] = { ...last, right: Math.max(last.right, right) };
    else found.push({ left, right, size });
  }
  return found;
}

function proseColumns(band: readonly Line[]): Line[][] | undefined {
  const gutters = strips(band).slice(1);
  for (const { left: gutter } of gutters.length < MOST_COLUMNS ? gutters : []) {
    const sides = [band.filter((line) => line.left < gutter), band.filter((line) => line.left >= gutter)] as const;
    if (sides.every(isProse) && sides.some((side) => side.length > 1)) return [...sides];
    if (isSidebar(sides[1], sides[0]) || isSidebar(sides[0], sides[1])) return [...sides];
  }
  return undefined;
}

/** Short lines beside prose are a table's cells only if each starts a row. A sidebar starts in mid-sentence. */
function isSidebar(side: readonly Line[], prose: readonly Line[]): boolean {
  const [first] = side;
  if (!first || prose.filter((line) => line.text.length >= 1.5 * PROSE).length < 0.6 * prose.length) return false;
  const inMidSentence = (line: Line, index: number) => index > 0 && /^\p{Ll}/u.test(line.text);
  const hasWords = side.some((line) => /\p{L}{3}/u.test(line.text));
  const differs = Math.abs(bodySize(side) - bodySize(prose)) > 0.08 * first.size;
  const flows = prose.filter(inMidSentence).length >= 0.5 * (prose.length - 1) && !hasGaps(prose);
  return hasWords && (differs || (flows && prose.length > 1) || CAPTION.test(first.text));
}

/** Whether the lines are unevenly spaced, as a table's rows are. */
function hasGaps(lines: readonly Line[]): boolean {
  const steps = lines.slice(1).map((line, index) => line.baseline - (lines[index]?.baseline ?? 0));
  return steps.some((step) => Math.abs(step - (steps[0] ?? 0)) > 0.1 * step);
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
  const longest = row.reduce((line, next) => (next.text.length > line.text.length ? next : line));
  const runs = row.flatMap((line, index) => (index === 0 ? line.runs : [{ text: ' ' }, ...line.runs]));
  return { ...longest, ...extentOf(row), runs, text: row.map((line) => line.text).join(' ') };
}
