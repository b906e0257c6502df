/** The thesis's layout around a plain pretrained BERT, as `from_pretrained` in `thesis.py` builds it. */

import type { Random } from '../../decode/random.ts';
import { LIMITS, SEGMENTS } from '../../model/thesis/input.ts';
import { type Bert, bertTensor, encoderTensors } from '../bert.ts';
import { addTo, noise, rowOf, type Tensor, zeros } from '../tensor.ts';
import type { TrainableModel } from '../trainable-model.ts';

export function fromBert(bert: Bert, { vocabulary }: TrainableModel, random: Random): TrainableModel {
  const { hidden } = bert.sizes;
  const types = bertTensor(bert, 'embeddings.token_type_embeddings.weight', 2, hidden);
  const segments = zeros(Object.keys(SEGMENTS).length, hidden);
  segments.data.set(types.data);
  rowOf(segments, SEGMENTS.highlight).set(rowOf(types, SEGMENTS.passage));
  addTo(rowOf(segments, SEGMENTS.highlight), noise(random, 0.035, hidden).data);

  /** A checkpoint that was saved without its masked-LM head gets a new one. */
  const head = (part: string, fresh: Tensor): Tensor =>
    bert.tensors[`cls.predictions.${part}`] ? bertTensor(bert, `cls.predictions.${part}`, ...fresh.shape) : fresh;
  const ones = { shape: [hidden], data: new Float32Array(hidden).fill(1) };
  const tensors = {
    ...encoderTensors(bert),
    'segment.weight': segments,
    'transform.weight': head('transform.dense.weight', noise(random, hidden ** -0.5, hidden, hidden)),
    'transform.bias': head('transform.dense.bias', zeros(hidden)),
    'transform_norm.weight': head('transform.LayerNorm.weight', ones),
    'transform_norm.bias': head('transform.LayerNorm.bias', zeros(hidden)),
    'word.bias': head('bias', zeros(vocabulary.length)),
  };
  const abilities = { free: false, sized: false, answers: false, twoSentences: false };
  return { sizes: bert.sizes, limits: LIMITS, abilities, vocabulary, shortlist: [], words: undefined, tensors };
}
