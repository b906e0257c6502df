import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { encoderTensors, readBert } from '../../src/train/bert.ts';
import { BERTS, bertInFolder, bertOnHub } from '../../src/train/bert-files.ts';
import { readSafetensors } from '../../src/train/safetensors.ts';
import { configOf, randomBert, safetensorsOf } from './berts.ts';

const { sizes } = BERTS[0];
const HELD = {
  '/a/tiny/resolve/main/config.json': configOf(sizes),
  '/a/base/resolve/main/config.json': configOf({ layers: 12, hidden: 768, heads: 12 }),
  '/a/pickled/resolve/main/config.json': configOf(sizes),
  '/a/pickled/resolve/main/pytorch_model.bin': readFileSync('tests/fixtures/train/state-dict-legacy.bin'),
  '/a/flax/resolve/main/config.json': configOf(sizes),
  '/a/roberta/resolve/main/config.json': '{"model_type": "roberta"}',
  '/a/cut/resolve/main/config.json': configOf(sizes),
  '/storage/weights': 'the weights',
};
const asked = [];

// Like the hub, it redirects for weights and answers 401 for what it does not have.
const server = createServer(({ url }, response) => {
  asked.push(url);
  if (url === '/a/tiny/resolve/main/model.safetensors') response.writeHead(302, { Location: '/storage/weights' }).end();
  else if (url === '/a/cut/resolve/main/model.safetensors') {
    response.writeHead(200, { 'Content-Length': 99 }).write('half', () => response.destroy());
  } else response.writeHead(url in HELD ? 200 : 401).end(HELD[url]);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const hub = `http://127.0.0.1:${server.address().port}`;

beforeEach(() => void asked.splice(0));
afterAll(() => void server.close());

test.each([' a/tiny', 'https://huggingface.co/a/tiny/tree/main'])(
  '“%s” is fetched through a redirect',
  async (typed) => {
    const files = await bertOnHub(typed, { hub });
    expect(files).toMatchObject({ name: 'a/tiny', sizes });
    expect(await files.weights.text()).toBe('the weights');
  },
);

test.each([
  ['a/nothing', 'has no config.json', 1],
  ['a/base', 'This BERT is 12x768', 1],
  ['a/roberta', 'Only BERT', 1],
  ['a/flax', 'has no model.safetensors and no pytorch_model.bin', 3],
  ['a/cut', 'download from huggingface.co failed', 2],
  ['a tiny bert', "not a model's name", 0],
])('“%s” is refused with its reason, and nothing more is fetched', async (name, reason, requests) => {
  await expect(bertOnHub(name, { hub })).rejects.toThrow(reason);
  expect(asked).toHaveLength(requests);
});

test('a BERT that has only pytorch_model.bin is fetched and read', async () => {
  const { tensors } = await readBert(await bertOnHub('a/pickled', { hub }), []);
  expect(tensors.transposed.shape).toEqual([5, 3]);
});

test('a folder is read by its file names', async () => {
  const files = [
    new File(['w'], 'model.safetensors'),
    new File(['p'], 'pytorch_model.bin'),
    new File([configOf(sizes)], 'config.json'),
  ];
  expect((await bertInFolder(files)).weights).toBe(files[0]);
  await expect(bertInFolder([new File(['{'], 'config.json')])).rejects.toThrow('not JSON');
});

test('half-precision tensors are widened, and whole numbers passed over', async () => {
  const file = safetensorsOf({
    half: { dtype: 'F16', shape: [2], data: Uint16Array.of(0x3e00, 0xc000) },
    brain: { dtype: 'BF16', shape: [2], data: Uint16Array.of(0x3fc0, 0xc000) },
    ids: { dtype: 'I64', shape: [1], data: BigInt64Array.of(1n) },
  });
  const wanted = { shape: [2], data: Float32Array.of(1.5, -2) };
  const bytes = await file.arrayBuffer();
  expect(readSafetensors(bytes)).toEqual({ half: wanted, brain: wanted });
  for (const end of [4, 20, -10])
    expect(() => readSafetensors(bytes.slice(0, end))).toThrow('damaged or was cut short');
});

const vocabulary = Array.from({ length: 1001 }, (_, i) => `piece${i}`);
const tensors = randomBert(sizes, vocabulary.length);
const files = {
  name: 'tiny',
  sizes,
  weightsFile: 'model.safetensors',
  weights: safetensorsOf(tensors),
  vocabulary: new Blob([vocabulary.join('\r\n')]),
};

test('queries, keys and values are stacked in that order', async () => {
  const stacked = encoderTensors(await readBert(files, vocabulary))['layers.1.qkv.bias'];
  const parts = ['query', 'key', 'value'].map((part) => tensors[`bert.encoder.layer.1.attention.self.${part}.bias`]);
  expect([...stacked.data]).toEqual(parts.flatMap(({ data }) => [...data]));
});

test('another vocabulary, or weights that belie the configuration, are refused', async () => {
  await expect(readBert(files, vocabulary.with(1000, 'Cased'))).rejects.toThrow('vocabulary of its own');
  const mislabelled = await readBert({ ...files, sizes: BERTS[1].sizes }, vocabulary);
  expect(() => encoderTensors(mislabelled)).toThrow('do not fit its config.json');
});
