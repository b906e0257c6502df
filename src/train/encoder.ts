/**
 * BERT's layers in jax-js, for any architecture: the caller gives the embeddings and the attention mask.
 *
 * As everywhere in jax-js, a function consumes its arrays, and `.ref` keeps one for another use.
 */

import { lax, nn, numpy as np } from '@jax-js/jax';

/** Gives a new reference to a weight, or to one of a pass's inputs, by name. */
export type GetArray = (name: string) => np.Array;

/** A logit that no softmax picks. */
export const NEVER = -1e4;

export function linear(weight: GetArray, name: string, x: np.Array): np.Array {
  return project(x, weight(`${name}.weight`)).add(weight(`${name}.bias`));
}

/** [n, in] by [out, in]. */
export function project(x: np.Array, matrix: np.Array): np.Array {
  return lax.dot(x, matrix, { lhsContractingDims: [1], rhsContractingDims: [1] });
}

export function norm(weight: GetArray, name: string, x: np.Array): np.Array {
  const centred = x.ref.sub(x.mean(-1, { keepdims: true }));
  const variance = np.square(centred.ref).mean(-1, { keepdims: true });
  const scale = np.reciprocal(np.sqrt(variance.add(1e-12)));
  return centred
    .mul(scale)
    .mul(weight(`${name}.weight`))
    .add(weight(`${name}.bias`));
}

export function gelu(x: np.Array): np.Array {
  return nn.gelu(x, { approximate: false });
}

/** Rows of a table, as a one-hot product: the gradient of `take` fails under `jit`. A negative index gives zeros. */
export function lookUp(table: np.Array, indices: np.Array): np.Array {
  const oneHot = np.equal(indices.reshape([-1, 1]), np.arange(table.shape[0] ?? 0));
  return np.matmul(oneHot.astype(np.float32), table);
}

/** `x` is [rows × tokens, hidden]. `mask` is [rows, tokens, tokens]: 0 where a token sees another, else NEVER. */
export function encode(
  weight: GetArray,
  sizes: { layers: number; heads: number },
  x: np.Array,
  mask: np.Array,
): np.Array {
  let state = x;
  for (let i = 0; i < sizes.layers; i++) {
    const layer = `layers.${i}`;
    const mixed = attend(linear(weight, `${layer}.qkv`, state.ref), mask.ref, sizes.heads);
    state = norm(weight, `${layer}.norm1`, state.add(linear(weight, `${layer}.out`, mixed)));
    const widened = gelu(linear(weight, `${layer}.up`, state.ref));
    state = norm(weight, `${layer}.norm2`, state.add(linear(weight, `${layer}.down`, widened)));
  }
  mask.dispose();
  return state;
}

function attend(qkv: np.Array, mask: np.Array, heads: number): np.Array {
  const [rows = 0, tokens = 0] = mask.shape;
  const size = (qkv.shape[1] ?? 0) / 3 / heads;
  // Each of the three is [rows, heads, tokens, size].
  const byHead = qkv.reshape([rows, tokens, 3, heads, size]).transpose([2, 0, 3, 1, 4]);
  const queries = byHead.ref.slice(0).mul(size ** -0.5);
  const keys = byHead.ref.slice(1).transpose([0, 1, 3, 2]);
  const scores = np.matmul(queries, keys).add(mask.reshape([rows, 1, tokens, tokens]));
  const mixed = np.matmul(nn.softmax(scores), byHead.slice(2));
  return mixed.transpose([0, 2, 1, 3]).reshape([rows * tokens, heads * size]);
}

/** From each row, the column that `columns` names. */
export function pick(matrix: np.Array, columns: np.Array): np.Array {
  const chosen = np.equal(columns.reshape([-1, 1]), np.arange(matrix.shape[1] ?? 0));
  return np.where(chosen, matrix, 0).sum(1);
}
