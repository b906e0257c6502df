import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { slotLosses } from '../../bench/train-loss.ts';
import { seeded } from '../../src/decode/random.ts';
import { openModel } from '../../src/model/open.ts';
import { folderSource, readPack } from '../../src/model/pack/node.ts';
import { BERTS, sizeName } from '../../src/train/bert-files.ts';
import { passOf } from '../../src/train/cached/pass.ts';
import { taskFor } from '../../src/train/cached/task.ts';
import { anyOrder, leftToRight } from '../../src/train/cached/views.ts';
import { Learner } from '../../src/train/learner.ts';
import { packFromBert, trainableModelOf } from '../../src/train/packs.ts';
import { tinyPack } from '../model/models.ts';
import { randomBert, safetensorsOf } from './berts.ts';
import { forgetWorker } from './both-runtimes.ts';
import { compareWithPyTorch, mismatches } from './reference.ts';

afterEach(forgetWorker);

test("on wasm the loss, every gradient and AdamW's updates are PyTorch's", async () => {
  const facts = JSON.parse(readFileSync('tests/fixtures/train/reference.json', 'utf8'));
  const result = await compareWithPyTorch('wasm', facts, readFileSync('tests/fixtures/train/reference.safetensors'));
  expect(result.loss).toBeCloseTo(facts.loss, 4);
  expect(result.gradients.length).toBeGreaterThan(40);
  expect(mismatches(result.gradients)).toEqual([]);
  expect(mismatches(result.updated)).toEqual([]);
});

/** The graphs fix the shortlist's length and not the vocabulary's, so a short vocabulary keeps these quick. */
async function aroundRandomBert(sizes) {
  const [tiny, shipped] = await Promise.all([tinyPack(), readPack()]);
  const { shortlist } = tiny.manifest;
  const padded = shipped.manifest.shortlist.map((_, row) => shortlist[row] ?? 0);
  const template = { ...tiny, manifest: { ...tiny.manifest, shortlist: padded } };
  const files = {
    name: 'random',
    sizes,
    weightsFile: 'model.safetensors',
    weights: safetensorsOf(randomBert(sizes, 1100)),
    vocabulary: undefined,
  };
  return packFromBert(files, template, folderSource(`public/models/graphs/${sizeName(sizes)}`), 0);
}

test('a model around a plain BERT has no styles and no judge, though the model that lends its words has', async () => {
  expect((await tinyPack()).manifest.abilities).toMatchObject({ styles: true, judges: true });
  const { abilities, tensors } = (await aroundRandomBert(BERTS[0].sizes)).manifest;
  expect(Object.values(abilities)).not.toContain(true);
  expect(Object.keys(tensors).filter((name) => /^(style|judge)\./.test(name))).toEqual([]);
});

test.each([
  ...BERTS.map(({ label, sizes }) => ({ label, make: () => aroundRandomBert(sizes) })),
  { label: 'shipped', make: () => readPack() },
])("the $label size's graph gives the trainer's losses", async ({ make }) => {
  const pack = await make();
  const example = {
    pieces: [1037, 1038, 1039, 1040, 1012],
    answer: { start: 2, end: 3 },
    question: [1060, 1038, 1090, 1029],
  };
  const views = [leftToRight(example.question, false), anyOrder(example.question, seeded(3))];
  const trainable = trainableModelOf(pack);
  const pass = passOf([[{ example, views }]], { rows: 1, tokens: 32, slots: 12, examples: 1 }, trainable, 1);
  const learner = new Learner(taskFor(trainable, [], [example], 'both'), 'top');
  const trainers = await learner.forward(pass);
  learner.dispose();

  const model = await openModel(pack, { backend: 'wasm', threads: 1, exact: true });
  const graphs = [];
  for (const view of views) graphs.push(...(await slotLosses(model, trainable.shortlist, example, view)));
  await model.dispose();
  expect(graphs).toHaveLength(9);
  expect(Math.max(...graphs.map((loss, slot) => Math.abs(loss - trainers[slot])))).toBeLessThan(1e-3);
});
