/** An equation may be a picture or a drawing in the middle of a line. Without a mark, "2½ cups" would be "2 cups". */

import { PICTURE } from '../blocks.ts';
import { byBaseline, type Piece, type Shape } from './geometry.ts';

/** In ems: the widest hole that one may leave in its line. */
const WIDEST = 15;

export function withInlinePictures(pieces: readonly Piece[], shapes: readonly Shape[]): readonly Piece[] {
  const between = byBaseline(pieces);
  const pictures = new Map<Piece, Piece>();
  for (const { left, right, top, bottom } of shapes) {
    const height = bottom - top;
    if (Math.min(height, right - left) < 2) continue;
    const near = between(top - height, bottom + height);
    const before = near.find(({ right: end, baseline, size }) => {
      const isLevel = baseline > top - 0.3 * size && baseline - size < bottom;
      return isLevel && end < left + 1 && left - end < 0.8 * size && height < 3 * size;
    });
    if (!before || pictures.has(before)) continue;
    const [after] = near
      .filter((piece) => Math.abs(piece.baseline - before.baseline) < 0.1 * before.size && piece.left > before.left)
      .sort((a, b) => a.left - b.left);
    const leavesHole = after && after.left > right - 1 && after.left - before.right < WIDEST * before.size;
    if (!leavesHole || !/^[\p{Ll}.,;=)]/u.test(after.text)) continue;
    const end = after.left - (/^\p{Ll}/u.test(after.text) ? 0.25 * after.size : 0);
    pictures.set(before, { ...before, ...PICTURE, left, right: end, spaced: false });
  }
  return pieces.flatMap((piece) => [piece, pictures.get(piece) ?? []].flat());
}
