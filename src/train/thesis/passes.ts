/** Turns samples into the model's inputs. Each has a row of its own, padded to one of a few widths. */

import { NEVER } from '../encoder.ts';
import type { Pass } from '../task.ts';
import { integers, rowOf, type Tensor, zeros } from '../tensor.ts';
import type { Sample } from './samples.ts';

const WIDTHS = [32, 64, 128, 192, 256, 384];
const TOKENS_IN_PASS = 384;

/** The passes of one step, whose objective is the mean over samples of the mean over each one's masks. */
export function* passesOf(samples: readonly Sample[], mostAsked: number, embeddings: Tensor): Iterable<Pass> {
  for (const [i, width] of WIDTHS.entries()) {
    const fitting = samples.filter(({ pieces }) => pieces.length <= width && pieces.length > (WIDTHS[i - 1] ?? 0));
    const rows = Math.floor(TOKENS_IN_PASS / width);
    for (let first = 0; first < fitting.length; first += rows) {
      const shape = { rows, width, slots: rows * mostAsked };
      yield passOf(fitting.slice(first, first + rows), shape, embeddings, 1 / samples.length);
    }
  }
}

function passOf(
  samples: readonly Sample[],
  { rows, width, slots }: Record<'rows' | 'width' | 'slots', number>,
  embeddings: Tensor,
  scale: number,
): Pass {
  const inputs = {
    word: zeros(rows * width, embeddings.shape[1] ?? 0),
    position: integers(rows * width),
    segment: integers(rows * width),
    padding: zeros(rows, width),
    slotAt: integers(slots),
    target: integers(slots),
  };
  const shares = new Float32Array(slots);
  const scored: number[] = [];
  for (const [row, { pieces, segments, asked }] of samples.entries()) {
    for (const [position, piece] of pieces.entries()) {
      rowOf(inputs.word, row * width + position).set(rowOf(embeddings, piece));
      inputs.position.data[row * width + position] = position;
    }
    inputs.segment.data.set(segments, row * width);
    rowOf(inputs.padding, row).fill(NEVER, pieces.length);
    for (const { token, target } of asked) {
      const slot = scored.length;
      inputs.slotAt.data[slot] = row * width + token;
      inputs.target.data[slot] = target;
      shares[slot] = scale / asked.length;
      scored.push(slot);
    }
  }
  return { inputs, shares, scored };
}
