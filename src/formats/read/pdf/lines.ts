import { subscript, superscript } from '../superscripts.ts';

/** A run of letters as pdf.js gives it. `transform` is [a, b, c, d, x, y], with y upwards. */
export interface Run {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
}

/** Text on one baseline with no wide gap in it. Measures are in points, from the top left of the page. */
export interface Line {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly size: number;
}

export interface Page {
  readonly number: number;
  readonly height: number;
  /** In the order in which the file draws them. */
  readonly lines: readonly Line[];
}

/** Word draws its bullets from a symbol font, as private-use characters. */
export const BULLET = /^[•◦▪▫■□●○‣⁃➢►✓\p{Co}]\s*/u;
export const NUMBERING = /^(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)]|[-–*])(?:\s|$)/;

/** In ems: wider than a space between words, and as narrow as a gutter between columns gets. */
const WIDE_GAP = 0.95;

/** `view` is the page's box: [left, bottom, right, top]. */
export function findLines(runs: readonly Run[], view: readonly number[]): Pick<Page, 'height' | 'lines'> {
  // Text that runs another way than most is a watermark, a margin stamp or the label of an axis.
  const angle = commonest(runs, angleOf, (run) => run.str.length) ?? 0;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = view;
  const edges = [y0 * cos - x0 * sin, y1 * cos - x1 * sin];
  const top = Math.max(...edges);

  const lines: Line[] = [];
  for (const run of runs) {
    if (!run.str.trim() || Math.abs(angleOf(run) - angle) > 5) continue;
    const [, , c = 0, d = 0, x = 0, y = 0] = run.transform;
    const left = x * cos + y * sin;
    const size = Math.abs(d * cos - c * sin) || 1;
    add(lines, { text: run.str, left, right: left + run.width, baseline: top - (y * cos - x * sin), size });
  }
  const cleaned = lines.map((line) => ({ ...line, text: clean(line.text) }));
  return { height: top - Math.min(...edges), lines: cleaned.filter((line) => line.text) };
}

function angleOf({ transform: [a = 1, b = 0] }: Run): number {
  return Math.round((Math.atan2(b, a) * 180) / Math.PI);
}

function add(lines: Line[], next: Line): void {
  const line = lines.at(-1);
  // Bold is sometimes faked by drawing a text twice.
  const isEcho =
    line?.text.endsWith(next.text) && Math.abs(line.right - next.right) + Math.abs(line.baseline - next.baseline) < 1;
  if (isEcho) return;
  if (line && continues(line, next)) lines[lines.length - 1] = extend(line, next);
  else lines.push(next);
}

function continues(line: Line, next: Line): boolean {
  const em = Math.max(line.size, next.size);
  const gap = (next.left - line.right) / em;
  const isMarker = !line.text.replace(BULLET, '').replace(NUMBERING, '').trim();
  return Math.abs(next.baseline - line.baseline) < 0.6 * em && gap > -1 && gap < (isMarker ? 4 : WIDE_GAP);
}

function extend(line: Line, next: Line): Line {
  const space = next.left - line.right > 0.13 * Math.min(line.size, next.size) ? ' ' : '';
  const rise = (line.baseline - next.baseline) / line.size;
  let text = space + next.text;
  if (next.size < 0.85 * line.size && rise > 0.15) text = /[.,;:?!]$/.test(line.text) ? '' : superscript(next.text);
  if (next.size < 0.85 * line.size && rise < -0.05) text = subscript(next.text);
  // A line that opens with a footnote's number, or with small capitals, takes its measure from the words after them.
  const opensSmall = next.size > line.size && (line.text.length < 4 || !/\p{Ll}/u.test(line.text));
  const isDropCap = line.text.length < 3 && line.size > 1.5 * next.size && next.text.length > 3;
  const { baseline, size } = opensSmall || isDropCap ? next : line;
  return { text: line.text + text, left: line.left, right: Math.max(line.right, next.right), baseline, size };
}

/** TeX draws an accent as a character of its own, before its letter. */
const ACCENTS: Readonly<Record<string, string>> = { '´': '\u0301', '¨': '\u0308', ˆ: '\u0302', '˜': '\u0303' };

function clean(text: string): string {
  return text
    .replace(BULLET, '• ')
    .replace(/\u00ad\s*$/, '-')
    .replace(/\.{5,}/g, ' ') // The dots that lead the eye across a table.
    .replace(/\s+/g, ' ')
    .replace(/[\p{Co}\p{Cc}\u00ad\u200b\ufffd]/gu, '')
    .replace(/([´¨ˆ˜])([aeiouyn])/gi, (_, accent: string, letter: string) => letter + ACCENTS[accent])
    .normalize()
    .replaceAll('‘‘', '“')
    .replaceAll('’’', '”')
    .replace(/ [⁰¹²³⁴-⁹]+(?= |$)/g, '') // A raised number on its own is a footnote's mark.
    .replace(/ {2,}/g, ' ')
    .replace(/^• ?$/, '')
    .trim();
}

/** The value that carries the most weight. */
export function commonest<T>(
  things: readonly T[],
  measure: (thing: T) => number,
  weigh: (thing: T) => number = () => 1,
): number | undefined {
  const weights = new Map<number, number>();
  for (const thing of things) weights.set(measure(thing), (weights.get(measure(thing)) ?? 0) + weigh(thing));
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The size of the type that most of the text is set in. */
export function bodySize(lines: readonly Line[]): number {
  const sizeOf = (line: Line) => Math.round(line.size * 2) / 2;
  return commonest(lines, sizeOf, (line) => line.text.length) ?? 0;
}

/** Lines that share a baseline, top to bottom, and left to right within a row. */
export function rowsOf(lines: readonly Line[]): Line[][] {
  const rows: Line[][] = [];
  for (const line of lines.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (row?.[0] && line.baseline - row[0].baseline < 0.5 * line.size) row.push(line);
    else rows.push([line]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}
