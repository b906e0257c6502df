/** A thin level line changes what the text around it says: it strikes it out, or is a fraction's bar or a root's. */

import { textOf } from '../blocks.ts';
import { flatten } from '../flatten.ts';
import { type Expression, fraction, root } from '../math/notation.ts';
import { bodySize, byBaseline, extentOf, type Piece, type Shape } from './geometry.ts';
import { joinGlyphs, toLine } from './lines.ts';

/** In points. */
const THICKEST = 2;
/** No fraction or root has more glyphs above or below its bar. */
const MOST_GLYPHS = 80;
/** In ems: how far a fraction's bar stands above the baseline. */
const AXIS = 0.27;

interface Rule {
  readonly left: number;
  readonly right: number;
  readonly height: number;
}

/** An equation in the place of some glyphs, or none if they are struck out. */
interface Reading {
  readonly glyphs: readonly Piece[];
  readonly equation?: Piece;
}

export function applyRules(glyphs: readonly Piece[], shapes: readonly Shape[]): readonly Piece[] {
  const rules = shapes
    .filter(({ left, right, top, bottom }) => bottom - top < THICKEST && right - left > THICKEST)
    .map(({ left, right, top, bottom }) => ({ left, right, height: (top + bottom) / 2 }));
  if (rules.length === 0) return glyphs;
  const between = byBaseline(glyphs);
  const reach = 3 * bodySize(glyphs);
  /** What has become of a glyph. An equation takes the place of its first glyph, and may be part of a larger one. */
  const replaced = new Map<Piece, Piece | undefined>();
  const current = (glyph: Piece): Piece | undefined => {
    const next = replaced.get(glyph);
    return replaced.has(glyph) ? next && current(next) : glyph;
  };

  for (const rule of rules.sort((a, b) => a.right - a.left - (b.right - b.left))) {
    const near = between(rule.height - reach, rule.height + reach)
      .filter(({ left, right }) => right > rule.left - reach && left < rule.right + reach)
      .flatMap((glyph) => current(glyph) ?? []);
    const reading = struckOut(rule, near) ?? asRoot(rule, near) ?? asFraction(rule, near);
    reading?.glyphs.forEach((glyph, index) => {
      // Struck-out glyphs keep their room, or the hole would be taken for a gutter.
      const substitute = reading.equation ? (index === 0 ? reading.equation : undefined) : { ...glyph, text: '' };
      replaced.set(glyph, substitute);
    });
  }
  return glyphs.flatMap((glyph) => current(glyph) ?? []);
}

/** The glyphs within a rule's length whose baselines are so many ems below it. */
function along(rule: Rule, near: readonly Piece[], from: number, to: number): Piece[] {
  return near
    .filter(({ left, right }) => (left + right) / 2 > rule.left && (left + right) / 2 < rule.right)
    .filter(({ baseline, size }) => baseline - rule.height > from * size && baseline - rule.height < to * size)
    .sort((a, b) => a.left - b.left);
}

/** In ems, how much longer than the glyphs the rule is at its left and at its right. */
function overhang(rule: Rule, glyphs: readonly Piece[]): [number, number] {
  const [{ left, right }, size] = [extentOf(glyphs), bodySize(glyphs)];
  return [(left - rule.left) / size, (rule.right - right) / size];
}

/** The lines of a graph or of ruled paper cross text too, but go on past it. */
function struckOut(rule: Rule, near: readonly Piece[]): Reading | undefined {
  const glyphs = along(rule, near, 0.14, 0.48).filter((glyph) => !glyph.kind);
  if (glyphs.length === 0 || overhang(rule, glyphs).some((end) => end > 0.7)) return undefined;
  // The exponent under a fraction's bar also stands at this height, but has the rest of the denominator beside it.
  const lower = along(rule, near, 0.48, 1.1);
  const scripts = along(rule, near, -0.3, 0.9).filter(({ size }) => size < 0.87 * bodySize(glyphs));
  return bodySize(lower) > 1.15 * bodySize(glyphs) ? undefined : { glyphs: [...new Set([...glyphs, ...scripts])] };
}

function expression(glyphs: readonly Piece[]): Expression {
  return { text: textOf(flatten(toLine(joinGlyphs(glyphs)).runs)).replace(/(?<=\S) ?([+−=]) ?/g, ' $1 ') };
}

function asRoot(rule: Rule, near: readonly Piece[]): Reading | undefined {
  const sign = near.find(({ text, right, size }) => text === '√' && Math.abs(right - rule.left) < 0.3 * size);
  const under = along(rule, near, 0.3, 1.5).filter((glyph) => glyph !== sign);
  if (!sign || !under[0] || under.length > MOST_GLYPHS) return undefined;
  const degree = near.filter(
    ({ left, right, size }) =>
      size < 0.87 * bodySize(under) && right > sign.left + 0.2 * size && left < rule.left - size / 2,
  );
  const index = degree.filter(({ baseline }) => baseline > rule.height && baseline < (under[0]?.baseline ?? 0));
  const { text } = root(expression(under), index.length > 0 ? expression(index) : undefined);
  return {
    glyphs: [sign, ...index, ...under],
    equation: { ...under[0], text, kind: 'equation', left: sign.left, right: rule.right, spaced: sign.spaced },
  };
}

/** An underline or a table's border also has text above and below, but is not just as long as the two, centred on it. */
function asFraction(rule: Rule, near: readonly Piece[]): Reading | undefined {
  const [above, below] = [along(rule, near, -1.15, 0), along(rule, near, 0.3, 1.5)];
  const [first] = above;
  if (!first || below.length === 0 || Math.max(above.length, below.length) > MOST_GLYPHS) return undefined;
  const ends = [overhang(rule, above), overhang(rule, below)];
  const fits = ends.every(([left, right]) => Math.abs(left - right) < 0.4 && left > -0.2);
  if (!fits || ends.every(([left]) => left > 0.4)) return undefined;

  const beside = near.filter(({ left, right, size }) => Math.max(rule.left - right, left - rule.right) < 1.2 * size);
  const neighbour = beside.find(({ baseline, size }) => Math.abs((baseline - rule.height) / size - AXIS) < 0.17);
  const parts = new Set([...above, ...below]);
  const runsOn = beside.some(
    (glyph) => !parts.has(glyph) && Math.abs(glyph.baseline - first.baseline) < 0.05 * glyph.size,
  );
  const [numerator, denominator] = [expression(above), expression(below)];
  if (!neighbour && (runsOn || /\p{L}{3}/u.test(numerator.text))) return undefined;
  const { size, baseline } = neighbour ?? { size: first.size, baseline: rule.height + AXIS * first.size };
  const { text } = fraction(numerator, denominator);
  return {
    glyphs: [...parts],
    equation: { ...first, text, kind: 'equation', left: rule.left, right: rule.right, baseline, size, spaced: false },
  };
}
