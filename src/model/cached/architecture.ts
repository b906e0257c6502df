/** The shipped layout: the passage is read once, and writing is a run of short passes over its cache. */

import { MASK, PAD } from '../../text/pieces.ts';
import { type Architecture, checkWindow } from '../architecture.ts';
import type { Pointers } from '../model.ts';
import { logSoftmax } from '../softmax.ts';
import { cacheNames } from './cache.ts';
import { embedder, TABLES } from './embeddings.ts';
import { locate } from './locate.ts';
import { Passage } from './passage.ts';
import { MODES, passageTokens, ratingTokens, verdictTokens } from './tokens.ts';
import { classify, rate } from './whole-questions.ts';
import { CachedWriter } from './writer.ts';

export const cachedArchitecture: Architecture = {
  plan: ({ sizes }) => ({ tables: TABLES, resident: cacheNames(sizes) }),

  drive(session, pack) {
    const { sizes, limits, shortlist: listed } = pack.manifest;
    const network = { session, sizes, embed: embedder(pack) };
    const rowOf = new Map(listed.map((piece, row) => [piece, row]));
    rowOf.delete(PAD);
    // A teacher may type a question of any length, and the model has only so many places for one.
    const clipped = (question: readonly number[]): number[] => question.slice(0, sizes.slots);

    return {
      async read(pieces, answer, mode) {
        // The positions also hold two highlight marks and [SEP].
        checkWindow(pieces, sizes.positions - sizes.passageStart - 3, answer);
        const tokens = passageTokens(pieces, answer, sizes.passageStart);
        const { passage, lengths } = await Passage.read(network, tokens, MODES[mode]);
        // A word that the model could not have written would give a person's question away.
        const masked = (piece: number): number => (rowOf.has(piece) || pieces.includes(piece) ? piece : MASK);
        return {
          lengths: Array.from(logSoftmax(lengths), Math.exp),
          begin: (named) => new CachedWriter(passage.branch(), { pieces: listed, rowOf }, named),
          classify: (questions, far = []) =>
            classify(
              passage,
              questions.map((question) => verdictTokens(clipped(question).map(masked), far)),
            ),
          rate: (questions) => rate(passage, questions.map(clipped).map(ratingTokens)),
          dispose: () => passage.dispose(),
        };
      },

      async scan(pieces) {
        checkWindow(pieces, limits.scan);
        const tokens = passageTokens(pieces, undefined, sizes.passageStart);
        return {
          async locate(questions) {
            const pointers: Pointers[] = [];
            for (const question of questions) pointers.push(await locate(network, tokens, clipped(question)));
            return pointers;
          },
          dispose() {},
        };
      },
    };
  },
};
