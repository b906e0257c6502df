/** The model of `thesis.py`, in jax-js. The inputs are those of `passes.ts`. */

import { nn, numpy as np } from '@jax-js/jax';
import { encode, type GetArray, gelu, linear, lookUp, norm, pick } from '../encoder.ts';
import type { Sizes } from '../trainable-model.ts';

/** The negative log-likelihood of each masked token, over the whole vocabulary. */
export function maskedLosses(weight: GetArray, input: GetArray, sizes: Sizes): np.Array {
  const summed = input('word')
    .add(lookUp(weight('position.weight'), input('position')))
    .add(lookUp(weight('segment.weight'), input('segment')));
  const padding = input('padding');
  const [rows = 0, width = 0] = padding.shape;
  const mask = np.broadcastTo(padding.reshape([rows, 1, width]), [rows, width, width]);
  const masked = lookUp(encode(weight, sizes, norm(weight, 'embed_norm', summed), mask), input('slotAt'));
  const logits = linear(weight, 'word', norm(weight, 'transform_norm', gelu(linear(weight, 'transform', masked))));
  return nn.logsumexp(logits.ref, 1).sub(pick(logits, input('target')));
}
