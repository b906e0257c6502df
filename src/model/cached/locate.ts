import { MASK } from '../../text/pieces.ts';
import type { Pointers } from '../model.ts';
import { enqueue } from '../runtime/queue.ts';
import { floatsOf } from '../runtime/session.ts';
import { logSoftmax } from '../softmax.ts';
import { emptyCache, firstPass, NEVER, type Network } from './passage.ts';
import { answeringTokens, MODES, ROLES, type Token } from './tokens.ts';

/**
 * Where a question's answer lies. Here the passage does see the question, so the two are read in one pass.
 * A piece that is in both has the marker's role.
 */
export function locate(network: Network, passage: readonly Token[], question: readonly number[]): Promise<Pointers> {
  const { session, sizes } = network;
  const { hidden } = sizes;
  return enqueue(async () => {
    const matched = passage.map((token) => (question.includes(token.piece) ? { ...token, role: ROLES.marker } : token));
    const tokens = [...matched, ...answeringTokens(question)];
    const feeds = {
      ...firstPass(network, tokens, MODES['one-sentence'], [passage.length, passage.length + 1]),
      ...emptyCache(network).past([], 1).feeds,
    };
    const outputs = await session.run(feeds, ['copy_queries', 'copy_keys']);
    const queries = floatsOf(outputs, 'copy_queries');
    const keys = floatsOf(outputs, 'copy_keys');

    function pointer(row: number): Float32Array {
      const query = queries.subarray(row * hidden, (row + 1) * hidden);
      const logits = Float32Array.from(passage, ({ piece }, token) => {
        const product = query.reduce((sum, value, i) => sum + value * (keys[token * hidden + i] ?? 0), 0);
        return piece > MASK ? product / Math.sqrt(hidden) : NEVER;
      });
      // Less [CLS] and [SEP].
      return logSoftmax(logits).slice(1, -1);
    }
    return { starts: pointer(0), ends: pointer(1) };
  });
}
