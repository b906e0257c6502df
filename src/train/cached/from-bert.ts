/** The shipped layout around a plain pretrained BERT, as `from_pretrained` in `weights.py` builds it. */

import type { Random } from '../../decode/random.ts';
import { PAD } from '../../text/pieces.ts';
import { type Bert, bertTensor, encoderTensors } from '../bert.ts';
import { NEVER } from '../encoder.ts';
import { addTo, meanOfRows, named, noise, rowOf, type Tensor, zeros } from '../tensor.ts';
import type { TrainableModel } from '../trainable-model.ts';
import { ROLE } from './pass.ts';

export function fromBert(bert: Bert, shipped: TrainableModel, random: Random): TrainableModel {
  const { hidden } = bert.sizes;
  const rowsIn = (name: string): number => named(shipped.tensors, name).shape[0] ?? 0;
  const layer = (name: string, outputs: number, spread = hidden ** -0.5): Record<string, Tensor> => ({
    [`${name}.weight`]: noise(random, spread, outputs, hidden),
    [`${name}.bias`]: zeros(outputs),
  });

  // The passage is BERT's first segment and the question its second.
  const segments = bertTensor(bert, 'embeddings.token_type_embeddings.weight', 2, hidden);
  const role = zeros(rowsIn('role.weight'), hidden);
  for (let i = 0; i < rowsIn('role.weight'); i++) rowOf(role, i).set(rowOf(segments, i < ROLE.word ? 0 : 1));
  for (const i of [ROLE.answer, ROLE.marker]) addTo(rowOf(role, i), noise(random, 0.035, hidden).data);

  const left = zeros(hidden, hidden);
  for (let i = 0; i < hidden; i++) rowOf(left, i)[i] = 0.5;

  const encoder = encoderTensors(bert);
  const tensors = {
    ...encoder,
    ...outputLayer(named(encoder, 'word.weight'), shipped.shortlist, hidden),
    'role.weight': role,
    'mode.weight': zeros(rowsIn('mode.weight'), hidden),
    'remaining.weight': noise(random, 0.009, rowsIn('remaining.weight'), hidden),
    'left.weight': left,
    'right.weight': zeros(hidden, hidden),
    'transform_norm.weight': { shape: [hidden], data: new Float32Array(hidden).fill(1) },
    'transform_norm.bias': zeros(hidden),
    ...layer('transform', hidden),
    ...layer('copy_query', hidden),
    ...layer('copy_key', hidden),
    ...layer('length', rowsIn('length.weight')),
    ...layer('classifier', 1, 0),
  };
  const abilities = { free: false, sized: false, answers: false, twoSentences: false };
  return { ...shipped, sizes: bert.sizes, abilities, tensors };
}

/** Each row starts from its word's embedding. The list is in order of use, so the biases follow Zipf's law. */
function outputLayer(embeddings: Tensor, shortlist: readonly number[], hidden: number): Record<string, Tensor> {
  const weight = zeros(shortlist.length, hidden);
  const bias = zeros(shortlist.length);
  const mean = meanOfRows(embeddings, shortlist);
  for (const [row, piece] of shortlist.entries()) {
    rowOf(weight, row).set(rowOf(embeddings, piece));
    addTo(rowOf(weight, row), mean, -1);
    bias.data[row] = piece === PAD ? NEVER : 2 - Math.min(6, Math.log(row + 1));
  }
  return { 'vocab.weight': weight, 'vocab.bias': bias };
}
