/** From what a page draws to its lines of text. */

import { UNKNOWN } from '../symbols.ts';
import type { Box, Drawing, DrawnGlyph } from './drawing.ts';
import { commonest, type Page, type Piece, type Shape } from './geometry.ts';
import { withInlinePictures } from './inline-pictures.ts';
import type { LineNumbers } from './line-numbers.ts';
import { findLines, joinGlyphs, withDrawnBullets } from './lines.ts';
import { applyRules } from './rules.ts';

/** How many glyphs of one letter, in order from the left, are searched for an overprint. */
const OVERPRINT_REACH = 200;

export function layOut(drawing: Drawing, view: Box, lineNumbers: LineNumbers): Omit<Page, 'number'> {
  // Text that runs another way than most is a watermark, a margin stamp or the label of an axis.
  const angle = commonest(drawing.glyphs, (glyph) => glyph.angle) ?? 0;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const turn = ([x0, y0, x1, y1]: Box): Shape => {
    const [xs, ys] = [
      [x0 * cos + y0 * sin, x1 * cos + y1 * sin],
      [x0 * sin - y0 * cos, x1 * sin - y1 * cos],
    ] as const;
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  };
  const sheet = turn(view);
  const shapes = drawing.shapes
    .map(turn)
    .map((shape) => ({ ...shape, top: shape.top - sheet.top, bottom: shape.bottom - sheet.top }));
  const place = ({ text, x, y, width, size, font, isThickened, spaced }: DrawnGlyph): Piece => ({
    text: font.isGarbled ? UNKNOWN : text,
    left: x * cos + y * sin,
    right: x * cos + y * sin + width,
    baseline: x * sin - y * cos - sheet.top,
    size,
    font: font.name,
    bold: font.bold || isThickened,
    emphasised: font.italic,
    spaced,
  });
  const height = sheet.bottom - sheet.top;
  const glyphs = drawing.glyphs
    .filter((glyph) => Math.abs(glyph.angle - angle) <= 5)
    .map(place)
    .filter(
      ({ left, right, baseline }) => right >= sheet.left && left <= sheet.right && baseline >= 0 && baseline <= height,
    );

  const pieces = lineNumbers.without(joinGlyphs(applyRules(withoutOverprints(glyphs), shapes)));
  const lines = withDrawnBullets(findLines(withInlinePictures(pieces, shapes)), shapes);
  return { height, lines, isPicture: lines.length === 0 && !drawing.isEmpty };
}

/** Bold and shadows are faked by drawing a letter, a word or a whole page again, a hair to one side. */
function withoutOverprints(glyphs: readonly Piece[]): Piece[] {
  const sorted = glyphs
    .map((glyph, order) => ({ glyph, order }))
    .sort((a, b) => a.glyph.text.charCodeAt(0) - b.glyph.text.charCodeAt(0) || a.glyph.left - b.glyph.left);
  const kept: (Piece | undefined)[] = [...glyphs];
  sorted.forEach(({ glyph, order }, index) => {
    const tolerance = Math.min(0.2 * glyph.size, 0.6 * (glyph.right - glyph.left));
    for (let back = index - 1; back >= Math.max(0, index - OVERPRINT_REACH); back--) {
      const other = sorted[back];
      if (other?.glyph.text !== glyph.text || glyph.left - other.glyph.left > tolerance) return;
      if (Math.abs(glyph.baseline - other.glyph.baseline) > 0.2 * glyph.size) continue;
      const first = Math.min(order, other.order);
      const original = kept[first];
      kept[first] = original && { ...original, bold: true };
      kept[Math.max(order, other.order)] = undefined;
    }
  });
  return kept.filter((glyph) => glyph !== undefined);
}
