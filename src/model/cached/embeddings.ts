/** Embeddings are looked up here and not in the graph, so that the largest table stays int8 and off the GPU. */

import { type Pack, storedTensor } from '../pack.ts';
import { addRow } from '../tensors.ts';
import type { Token } from './tokens.ts';

export const TABLES = ['word.weight', 'position.weight', 'role.weight', 'mode.weight', 'remaining.weight'];

/** Each is [tokens, hidden]. The graph projects the two neighbours and adds them to the sum. */
export type Embedded = Record<'summed' | 'left' | 'right', Float32Array>;
export type Embed = (tokens: readonly Token[], mode: number) => Embedded;

export function embedder(pack: Pack): Embed {
  const { hidden } = pack.manifest.sizes;
  const words = storedTensor(pack, 'word.weight');
  const positions = storedTensor(pack, 'position.weight');
  const roles = storedTensor(pack, 'role.weight');
  const modes = storedTensor(pack, 'mode.weight');
  const remaining = storedTensor(pack, 'remaining.weight');

  return (tokens, mode) => {
    const zeros = (): Float32Array => new Float32Array(tokens.length * hidden);
    const embedded = { summed: zeros(), left: zeros(), right: zeros() };
    tokens.forEach(({ piece, position, role, context }, i) => {
      const offset = i * hidden;
      addRow(words, piece, embedded.summed, offset);
      addRow(positions, position, embedded.summed, offset);
      addRow(roles, role, embedded.summed, offset);
      addRow(modes, mode, embedded.summed, offset);
      if (!context) return;
      addRow(remaining, context.remaining, embedded.summed, offset);
      addRow(words, context.left, embedded.left, offset);
      addRow(words, context.right, embedded.right, offset);
    });
    return embedded;
  };
}
