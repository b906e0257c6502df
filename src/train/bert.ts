/** A plain pretrained BERT's tensors, and their names in our models. */

import type { BertFiles } from './bert-files.ts';
import { readSafetensors } from './safetensors.ts';
import { TrainingError } from './settings.ts';
import { readStateDict } from './state-dict.ts';
import type { Tensor, Tensors } from './tensor.ts';
import type { Sizes } from './trainable-model.ts';

export interface Bert {
  readonly sizes: Sizes;
  /** Under Hugging Face's names, less `bert.`. */
  readonly tensors: Tensors;
}

/** Before this come the special pieces and the unused ones, which checkpoints name as they like. */
const FIRST_ORDINARY_PIECE = 999;
const POSITIONS = 512;

/** `vocabulary` is the one that the BERT must share, since the tokenizer and the word list are built on it. */
export async function readBert(
  { sizes, weightsFile, weights, vocabulary: file }: BertFiles,
  vocabulary: readonly string[],
): Promise<Bert> {
  const read = weightsFile === 'pytorch_model.bin' ? readStateDict : readSafetensors;
  const entries = Object.entries(read(await weights.arrayBuffer()));
  const renamed = (name: string): string =>
    name
      .replace(/^bert\./, '')
      .replace('.gamma', '.weight')
      .replace('.beta', '.bias');
  const tensors = Object.fromEntries(entries.map(([name, tensor]) => [renamed(name), tensor]));

  const pieces = file ? (await file.text()).split(/\r?\n/) : vocabulary;
  const same = vocabulary.every((piece, i) => i < FIRST_ORDINARY_PIECE || piece === pieces[i]);
  const rows = tensors['embeddings.word_embeddings.weight']?.shape[0] ?? vocabulary.length;
  if (!same || rows !== vocabulary.length) {
    throw new TrainingError('This BERT has a vocabulary of its own. Only uncased English BERTs can be trained.');
  }
  return { sizes, tensors };
}

/** One of a BERT's tensors, whose shape must end as given. */
export function bertTensor({ tensors }: Bert, name: string, ...shape: number[]): Tensor {
  const tensor = tensors[name];
  if (tensor?.shape.slice(-shape.length).join() === shape.join()) return tensor;
  throw new TrainingError(`This BERT’s weights do not fit its config.json: ${name} is missing or of another size.`);
}

/** BERT's embeddings and layers under our names. */
export function encoderTensors(bert: Bert): Tensors {
  const { hidden, layers } = bert.sizes;
  const tensors: Record<string, Tensor> = {
    'word.weight': bertTensor(bert, 'embeddings.word_embeddings.weight', hidden),
    'position.weight': bertTensor(bert, 'embeddings.position_embeddings.weight', POSITIONS, hidden),
  };
  /** Several of theirs are stacked into one of ours. */
  const take = (ours: string, theirs: readonly string[], outputs: number, ...inputs: number[]): void => {
    tensors[`${ours}.weight`] = stacked(theirs.map((name) => bertTensor(bert, `${name}.weight`, outputs, ...inputs)));
    tensors[`${ours}.bias`] = stacked(theirs.map((name) => bertTensor(bert, `${name}.bias`, outputs)));
  };

  take('embed_norm', ['embeddings.LayerNorm'], hidden);
  for (let i = 0; i < layers; i++) {
    const [ours, theirs] = [`layers.${i}`, `encoder.layer.${i}`];
    const qkv = ['query', 'key', 'value'].map((part) => `${theirs}.attention.self.${part}`);
    take(`${ours}.qkv`, qkv, hidden, hidden);
    take(`${ours}.out`, [`${theirs}.attention.output.dense`], hidden, hidden);
    take(`${ours}.norm1`, [`${theirs}.attention.output.LayerNorm`], hidden);
    take(`${ours}.up`, [`${theirs}.intermediate.dense`], 4 * hidden, hidden);
    take(`${ours}.down`, [`${theirs}.output.dense`], hidden, 4 * hidden);
    take(`${ours}.norm2`, [`${theirs}.output.LayerNorm`], hidden);
  }
  return tensors;
}

/** The parts are of one shape. */
function stacked(parts: readonly Tensor[]): Tensor {
  const [rows = 0, ...rest] = parts[0]?.shape ?? [];
  const data = new Float32Array(parts.reduce((sum, part) => sum + part.data.length, 0));
  for (const [i, part] of parts.entries()) data.set(part.data, i * part.data.length);
  return { shape: [rows * parts.length, ...rest], data };
}
