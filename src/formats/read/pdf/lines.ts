/** Glyphs to pieces of one font, and pieces to lines. */

import { unreadableMark } from '../../../text/structure.ts';
import { appendRun, type Run, textOf } from '../blocks.ts';
import { BULLET, UNKNOWN } from '../symbols.ts';
import { bodySize, byBaseline, extentOf, type Line, type Piece, rowsOf, type Shape } from './geometry.ts';

export const NUMBERING = /^(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)]|[-–*])(?:\s|$)/;
export const CAPTION =
  /^(?:(?:Fig(?:ure|\.)?|FIG(?:URE|\.)?|Table|TABLE|Map|Photo|Image|Diagram|Chart|Plate) ?\d[\d.]*[a-z]?(?: ?[.:–—-]| \p{Lu}|$)|(?:Figure|Photo|Source|Image):)/u;
/** Their limits stand above and below them, where they cannot be told from other lines. */
const WITH_LIMITS = /[∑∏∫∬∮]/g;

/** Gaps, in ems. A wide one is more than any space between words, and as narrow as a gutter between columns gets. */
const SPACE = 0.12;
const LONG_SPACE = 0.5;
const WIDE_GAP = 0.95;

function spaceBetween(last: Piece, next: Piece): string {
  const gap = (next.left - last.right) / Math.max(last.size, next.size);
  return gap > (next.spaced ? 0.02 : SPACE) ? ' ' : '';
}

export function joinGlyphs(glyphs: readonly Piece[]): Piece[] {
  const pieces: Piece[] = [];
  let open: { -readonly [Key in keyof Piece]: Piece[Key] } | undefined;
  for (const glyph of glyphs) {
    if (open && isSamePiece(open, glyph)) {
      open.text += spaceBetween(open, glyph) + glyph.text;
      open.right = Math.max(open.right, glyph.right);
    } else {
      open = { ...glyph };
      pieces.push(open);
    }
  }
  return pieces;
}

function isSamePiece(piece: Piece, next: Piece): boolean {
  const { size } = piece;
  const gap = (next.left - piece.right) / size;
  const looksTheSame = piece.font === next.font && piece.bold === next.bold && Math.abs(size - next.size) < 0.05 * size;
  const isLevel = Math.abs(piece.baseline - next.baseline) < 0.1 * size;
  return looksTheSame && isLevel && gap > -0.7 && gap < LONG_SPACE && !piece.kind && !next.kind;
}

export function findLines(pieces: readonly Piece[]): Line[] {
  const drawn: Group[] = [];
  const body = bodySize(pieces);
  for (const piece of pieces) {
    const group = drawn.at(-1);
    if (group && continues(group, piece, body)) addTo(group, [piece], piece);
    else drawn.push({ ...piece, pieces: [piece] });
  }
  // A file may draw a symbol, a power or a bold word after the rest of its line.
  const merged = new Set<Group>();
  for (const row of rowsOf(drawn)) {
    let open = row[0];
    for (const group of row.slice(1)) {
      const [small = 0, large = 0] = [group.size, open?.size ?? 0].sort((a, b) => a - b);
      if (open && group.left - open.right < 0.4 * large && large < 1.8 * small) {
        addTo(open, group.pieces, group);
        open.isUnsorted = true;
        merged.add(group);
      } else open = group;
    }
  }
  return drawn
    .filter((group) => !merged.has(group))
    .map(({ pieces, isUnsorted }) => toLine(isUnsorted ? pieces.sort((a, b) => a.left - b.left) : pieces))
    .filter((line) => line.text);
}

/** The pieces of a line so far, with the size and baseline of the largest. */
interface Group {
  readonly pieces: Piece[];
  readonly left: number;
  right: number;
  baseline: number;
  size: number;
  isUnsorted?: boolean;
}

function addTo(group: Group, pieces: readonly Piece[], { right, baseline, size }: Group | Piece): void {
  for (const piece of pieces) group.pieces.push(piece);
  group.right = Math.max(group.right, right);
  if (size > group.size) Object.assign(group, { baseline, size });
}

function continues({ pieces, right, baseline, size }: Group, next: Piece, body: number): boolean {
  const em = Math.max(size, next.size);
  const gap = (next.left - right) / em;
  const opening = pieces.length < 3 && pieces.every((piece) => isMarker(piece, next, body));
  const widest = opening ? 4 : WIDE_GAP;
  return Math.abs(next.baseline - baseline) < 0.6 * em && gap > -1 && gap < widest;
}

/** A bullet, or the number of an item or a footnote, any of which a tab may part from its words. */
function isMarker(first: Piece, next: Piece, body: number): boolean {
  const isNoteNumber = /^\d{1,3}$/.test(first.text) && first.size < 0.92 * body && /\p{L} \p{L}/u.test(next.text);
  return isNoteNumber || isBullet(first, next) || NUMBERING.exec(first.text)?.[0] === first.text;
}

/** Any sign from another font is a bullet if a gap parts it from the words. Word's second bullet is a letter o. */
function isBullet(first: Piece, next: Piece | undefined): boolean {
  if (first.text && !`${first.text} `.replace(BULLET, '')) return !next || next.left - first.right > SPACE * next.size;
  const standsApart = next && first.font !== next.font && next.left - first.right > 0.3 * next.size;
  const isDingbat = /dings|dingbats|opensymbol/i.test(first.font) && /^[^\p{L}\p{N}\p{Sm}]$/u.test(first.text);
  return Boolean(standsApart && (isDingbat || first.text === 'o' || first.text === UNKNOWN));
}

export function toLine(pieces: readonly Piece[]): Line {
  const [first, second, third] = pieces;
  // A list that opens another's item has both bullets on its first line.
  if (first && second && third && isBullet(first, second) && isBullet(second, third) && !isBullet(third, pieces[3]))
    return toLine(pieces.slice(1));
  const hasBullet = first !== undefined && isBullet(first, second);
  const { size, baseline } = mainPiece(hasBullet && second ? pieces.slice(1) : pieces) ?? { size: 1, baseline: 0 };
  const runs: Run[] = [];
  pieces.forEach((piece, index) => {
    const last = pieces[index - 1];
    const rise = (baseline - piece.baseline) / size;
    const isSmall = piece.size < 0.87 * size;
    const isShifted = isSmall
      ? rise > 0.15 || rise < -0.05
      : Math.abs(rise) > 0.2 && piece.size < 1.1 * size && piece.text.length < 6;
    const script = isShifted && !piece.kind ? (rise > 0 ? 'raised' : 'lowered') : undefined;
    const { bold, emphasised, kind } = piece;
    if (last && spaceBetween(last, piece) && !(script && piece.left - last.right < 0.2 * size)) {
      const between = { bold: bold && last.bold, emphasised: emphasised && last.emphasised };
      appendRun(runs, { ...between, text: ' ', script: runs.at(-1)?.script === script ? script : undefined });
    }
    appendRun(
      runs,
      index === 0 && hasBullet
        ? { text: '•' }
        : { text: piece.text.replace(WITH_LIMITS, unreadableMark('equation')), bold, emphasised, kind, script },
    );
  });
  const cleaned = runs.map((run, index) => ({ ...run, text: clean(run.text, index === runs.length - 1) }));
  return { ...extentOf(pieces), baseline, size, runs: cleaned, text: textOf(cleaned).trim() };
}

/** The piece that a line takes its measure from: not a power, a note's number or a drop capital. */
function mainPiece(pieces: readonly Piece[]): Piece | undefined {
  const body = bodySize(pieces);
  const longest = pieces.toSorted((a, b) => b.text.length - a.text.length);
  const usual = longest.find(({ size }) => Math.abs(size - body) <= 0.25);
  const isProse = usual && usual.text.length > 7 && /\p{Ll}/u.test(usual.text);
  return isProse ? usual : longest.reduce((largest, piece) => (piece.size > 1.05 * largest.size ? piece : largest));
}

/** TeX draws an accent as a character of its own, before its letter. */
const ACCENTS: Readonly<Record<string, string>> = { '´': '\u0301', '¨': '\u0308', ˆ: '\u0302', '˜': '\u0303' };

function clean(text: string, endsLine: boolean): string {
  return (endsLine ? text.replace(/\u00ad$/, '-') : text)
    .replace(/\.{5,}/g, ' ') // The dots that lead the eye across a table.
    .replace(/([´¨ˆ˜])([aeiouyn])/gi, (_, accent: string, letter: string) => letter + ACCENTS[accent])
    .normalize()
    .replaceAll('‘‘', '“')
    .replaceAll('’’', '”');
}

/** Gives its bullet to a line that has a dot, a box or a lone bullet character a little to its left. */
export function withDrawnBullets(lines: readonly Line[], shapes: readonly Shape[]): Line[] {
  const texts = lines.filter((line) => line.text !== '•');
  const characters = lines
    .filter((line) => line.text === '•')
    .map(({ left, right, baseline }) => ({ left, right, top: baseline - (right - left), bottom: baseline }));
  const between = byBaseline(texts);
  const bullets = new Map<Line, number>();
  for (const { left, right, top, bottom } of [...characters, ...shapes]) {
    const [width, height, middle] = [right - left, bottom - top, (top + bottom) / 2];
    if (width > 2 * height || height > 2 * width) continue;
    const line = between(middle, middle + 6 * height).find(({ left: start, baseline, size }) => {
      const gap = (start - right) / size;
      return gap > 0.1 && gap < 3 && baseline - middle < 0.7 * size && height > 0.15 * size && height < 1.1 * size;
    });
    if (line && !BULLET.test(line.text)) bullets.set(line, left);
  }
  return texts.map((line) => {
    const left = bullets.get(line);
    return left === undefined ? line : { ...line, left, runs: [{ text: '• ' }, ...line.runs], text: `• ${line.text}` };
  });
}
