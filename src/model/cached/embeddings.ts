/** Embeddings are looked up here and not in the graph, so that the largest table stays int8 and off the GPU. */

import { type Pack, storedTensor } from '../pack/pack.ts';
import { addRow } from '../pack/tensors.ts';
import type { Token } from './tokens.ts';

export const TABLES = ['word', 'position', 'role', 'mode', 'remaining', 'style'].map((name) => `${name}.weight`);

export interface Embedded {
  /** [tokens, hidden] */
  readonly summed: Float32Array;
  /** [tokens, 2 * hidden]: the words to the left and right, which the graph projects and adds to the sum. */
  readonly neighbours: Float32Array;
}
export type Embed = (tokens: readonly Token[], mode: number) => Embedded;

export function embedder(pack: Pack): Embed {
  const { hidden } = pack.manifest.sizes;
  const words = storedTensor(pack, 'word.weight');
  const positions = storedTensor(pack, 'position.weight');
  const roles = storedTensor(pack, 'role.weight');
  const modes = storedTensor(pack, 'mode.weight');
  const remaining = storedTensor(pack, 'remaining.weight');

  return (tokens, mode) => {
    const summed = new Float32Array(tokens.length * hidden);
    const neighbours = new Float32Array(2 * summed.length);
    tokens.forEach(({ piece, position, role, context }, i) => {
      const offset = i * hidden;
      addRow(words, piece, summed, offset);
      addRow(positions, position, summed, offset);
      addRow(roles, role, summed, offset);
      addRow(modes, mode, summed, offset);
      if (!context) return;
      addRow(remaining, context.remaining, summed, offset);
      // The default style's row is zero, so a pack without styles needs no table.
      if (context.style) addRow(storedTensor(pack, 'style.weight'), context.style, summed, offset);
      addRow(words, context.left, neighbours, 2 * offset);
      addRow(words, context.right, neighbours, 2 * offset + hidden);
    });
    return { summed, neighbours };
  };
}
