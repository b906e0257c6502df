/** A checkpoint with the names and shapes of Google's tiny BERT, so that no test needs the network. */

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { seeded } from '../../src/decode/random.ts';

const HIDDEN = 128;

function shapes() {
  const all: Record<string, number[]> = {
    'bert.embeddings.word_embeddings.weight': [30522, HIDDEN],
    'bert.embeddings.position_embeddings.weight': [512, HIDDEN],
    'bert.embeddings.token_type_embeddings.weight': [2, HIDDEN],
    'cls.predictions.bias': [30522],
  };
  const add = (name: string, ...shape: number[]) =>
    Object.assign(all, { [`${name}.weight`]: shape, [`${name}.bias`]: [shape[0]] });
  add('bert.embeddings.LayerNorm', HIDDEN);
  add('cls.predictions.transform.dense', HIDDEN, HIDDEN);
  add('cls.predictions.transform.LayerNorm', HIDDEN);
  for (const layer of ['bert.encoder.layer.0', 'bert.encoder.layer.1']) {
    for (const part of ['self.query', 'self.key', 'self.value', 'output.dense']) {
      add(`${layer}.attention.${part}`, HIDDEN, HIDDEN);
    }
    add(`${layer}.attention.output.LayerNorm`, HIDDEN);
    add(`${layer}.intermediate.dense`, 4 * HIDDEN, HIDDEN);
    add(`${layer}.output.dense`, HIDDEN, 4 * HIDDEN);
    add(`${layer}.output.LayerNorm`, HIDDEN);
  }
  return all;
}

export function randomBertTensors() {
  const random = seeded(0);
  const entries = Object.entries(shapes()).map(([name, shape]) => {
    const centre = Number(name.endsWith('LayerNorm.weight'));
    const data = new Float32Array(shape.reduce((a, b) => a * b)).map(() => centre + 0.1 * (random() - 0.5));
    return [name, { shape, data }] as const;
  });
  return Object.fromEntries(entries);
}

export async function writeRandomBert(folder: string) {
  const tensors = Object.entries(randomBertTensors());
  let end = 0;
  const places = tensors.map(([name, { shape, data }]) => {
    end += data.byteLength;
    return [name, { dtype: 'F32', shape, data_offsets: [end - data.byteLength, end] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(places)));
  const size = BigUint64Array.of(BigInt(header.length));
  const config = { num_hidden_layers: 2, hidden_size: HIDDEN, num_attention_heads: 2 };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'config.json'), JSON.stringify(config));
  await writeFile(join(folder, 'model.safetensors'), [size, header, ...tensors.map(([, { data }]) => data)]);
}
