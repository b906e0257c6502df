/** The writing loss of `objective.py`, in jax-js. The inputs are those of `pass.ts`. */

import { nn, numpy as np } from '@jax-js/jax';
import { encode, type GetArray, gelu, linear, lookUp, NEVER, norm, pick, project } from '../encoder.ts';
import type { Sizes } from '../trainable-model.ts';

/** The negative log-likelihood of each slot, followed by that of each question's length. */
export function writingLosses(weight: GetArray, input: GetArray, sizes: Sizes): np.Array {
  const states = encode(weight, sizes, embed(weight, input), input('mask'));
  const lengths = nn.logSoftmax(linear(weight, 'length', lookUp(states.ref, input('readAt'))));
  return np.concatenate([slotLosses(weight, input, states), pick(lengths, input('length')).neg()]);
}

function embed(weight: GetArray, input: GetArray): np.Array {
  const summed = input('word')
    .add(lookUp(weight('position.weight'), input('position')))
    .add(lookUp(weight('role.weight'), input('role')))
    .add(lookUp(weight('remaining.weight'), input('remaining')))
    .add(project(input('left'), weight('left.weight')))
    .add(project(input('right'), weight('right.weight')))
    .add(weight('mode.weight').slice(0));
  return norm(weight, 'embed_norm', summed);
}

/** One softmax covers the shortlist and the passage's places, and every way to write the right piece counts. */
function slotLosses(weight: GetArray, input: GetArray, states: np.Array): np.Array {
  const copyable = input('copyable');
  const [rows = 0, slots = 0, tokens = 0] = copyable.shape;
  const hidden = states.shape[1] ?? 0;

  const blanks = lookUp(states.ref, input('slotAt'));
  const listed = linear(weight, 'vocab', norm(weight, 'transform_norm', gelu(linear(weight, 'transform', blanks.ref))));
  const queries = linear(weight, 'copy_query', blanks).reshape([rows, slots, hidden]);
  const keys = linear(weight, 'copy_key', states).reshape([rows, tokens, hidden]);
  const copies = np.matmul(queries, keys.transpose([0, 2, 1])).mul(hidden ** -0.5);

  const rightListed = np.where(input('rightRow').less(0), NEVER, pick(listed.ref, input('rightRow')));
  const total = (fromList: np.Array, fromPassage: np.Array): np.Array =>
    nn.logsumexp(np.concatenate([fromList.reshape([-1, 1]), fromPassage.reshape([-1, tokens])], 1), 1);
  const everything = total(nn.logsumexp(listed, 1), copies.ref.add(copyable));
  return everything.sub(total(rightListed, copies.add(input('rightCopies'))));
}
