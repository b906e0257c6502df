/** The thesis's layout: BERT as it is. A query with no length is put as HLSQG puts it, and one with a length as u-PMLM. */

import { type Architecture, checkWindow } from '../architecture.ts';
import { type Pack, storedTensor } from '../pack/pack.ts';
import { addRow } from '../pack/tensors.ts';
import type { Session } from '../runtime/session.ts';
import { highlighted } from './input.ts';
import { type Network, ThesisWriter } from './writer.ts';

function networkOf(session: Session, pack: Pack): Network {
  const { hidden } = pack.manifest.sizes;
  const words = storedTensor(pack, 'word.weight');
  const positions = storedTensor(pack, 'position.weight');
  const segmentRows = storedTensor(pack, 'segment.weight');
  return {
    session,
    embed(inputs) {
      const tokens = inputs[0]?.pieces.length ?? 0;
      const summed = new Float32Array(inputs.length * tokens * hidden);
      for (const [row, { pieces, segments }] of inputs.entries()) {
        for (const [position, piece] of pieces.entries()) {
          const offset = (row * tokens + position) * hidden;
          addRow(words, piece, summed, offset);
          addRow(positions, position, summed, offset);
          addRow(segmentRows, segments[position] ?? 0, summed, offset);
        }
      }
      return session.floats(summed, inputs.length, tokens, hidden);
    },
  };
}

function lacking(what: string): Promise<never> {
  return Promise.reject(new Error(`A model of the thesis's layout cannot ${what}.`));
}

export const thesisArchitecture: Architecture = {
  // The word embeddings are the output layer too, so the graph gets them.
  plan: () => ({ tables: ['position.weight', 'segment.weight'], resident: [] }),

  drive(session, pack) {
    const network = networkOf(session, pack);
    const most = pack.manifest.limits.longestWindow;
    return {
      async read(pieces, answer, mode) {
        if (mode !== 'one-sentence') return lacking('write questions that need two sentences');
        checkWindow(pieces, most, answer);
        const context = highlighted(pieces, answer);
        return {
          lengths: undefined,
          begin: (named) => new ThesisWriter(network, context, named),
          classify: () => lacking('classify questions'),
          rate: () => lacking('judge questions'),
          dispose() {},
        };
      },
      scan: () => lacking('answer questions'),
    };
  },
};
