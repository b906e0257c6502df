import { seeded } from '../../src/decode/random.ts';

export function configOf({ layers, hidden, heads }) {
  return JSON.stringify({
    model_type: 'bert',
    num_hidden_layers: layers,
    hidden_size: hidden,
    num_attention_heads: heads,
  });
}

/** `tensors` maps a name to its dtype, shape and bytes. */
export function safetensorsOf(tensors) {
  let offset = 0;
  const entries = Object.entries(tensors).map(([name, { dtype, shape, data }]) => {
    offset += data.byteLength;
    return [name, { dtype, shape, data_offsets: [offset - data.byteLength, offset] }];
  });
  const header = Buffer.from(JSON.stringify({ __metadata__: { format: 'pt' }, ...Object.fromEntries(entries) }));
  const parts = Object.values(tensors).map(({ data }) => data);
  return new Blob([BigUint64Array.of(BigInt(header.length)), header, ...parts]);
}

/** Random weights under the names of Hugging Face's BertModel. */
export function randomBert({ layers, hidden }, pieces) {
  const random = seeded(7);
  const pool = Float32Array.from({ length: 100_003 }, () => 0.2 * (random() - 0.5));
  const tensors = {};
  const add = (name, shape, around = 0) => {
    const start = Math.floor(random() * pool.length);
    const data = new Float32Array(shape.reduce((a, b) => a * b));
    for (let i = 0; i < data.length; i++) data[i] = around + pool[(start + i) % pool.length];
    tensors[`bert.${name}`] = { dtype: 'F32', shape, data };
  };
  const dense = (name, outputs, inputs) => {
    add(`${name}.weight`, [outputs, inputs]);
    add(`${name}.bias`, [outputs]);
  };
  const norm = (name) => {
    add(`${name}.LayerNorm.gamma`, [hidden], 1);
    add(`${name}.LayerNorm.beta`, [hidden]);
  };

  add('embeddings.word_embeddings.weight', [pieces, hidden]);
  add('embeddings.position_embeddings.weight', [512, hidden]);
  add('embeddings.token_type_embeddings.weight', [2, hidden]);
  norm('embeddings');
  for (let i = 0; i < layers; i++) {
    const layer = `encoder.layer.${i}`;
    for (const part of ['self.query', 'self.key', 'self.value', 'output.dense'])
      dense(`${layer}.attention.${part}`, hidden, hidden);
    dense(`${layer}.intermediate.dense`, 4 * hidden, hidden);
    dense(`${layer}.output.dense`, hidden, 4 * hidden);
    norm(`${layer}.attention.output`);
    norm(`${layer}.output`);
  }
  return tensors;
}
