import { expect, test } from 'vitest';
import { seeded } from '../../src/decode/random.ts';
import { readPack } from '../../src/model/pack/node.ts';
import { abilitiesOf } from '../../src/model/thesis/input.ts';
import { MASK } from '../../src/text/pieces.ts';
import type { EncodedExample } from '../../src/train/dataset.ts';
import { openDevice } from '../../src/train/device.ts';
import { Learner } from '../../src/train/learner.ts';
import { trainableModelOf } from '../../src/train/packs.ts';
import { fromBert } from '../../src/train/thesis/from-bert.ts';
import { maskedSlots, samplesOf } from '../../src/train/thesis/samples.ts';
import { taskFor } from '../../src/train/thesis/task.ts';
import { randomBertTensors } from './random-bert.ts';
import { vectors } from './replay.ts';

const { pieces, answer, question } = vectors;
const example = { pieces, answer, question } as unknown as EncodedExample;
const tiny = trainableModelOf(await readPack('tests/fixtures/tiny-thesis'));

/** Draws that mask the slots which Python's u-PMLM samples mask: a ratio, then a number for each slot. */
function pythonsDraws() {
  const draws = vectors.upmlm.samples.flatMap(({ ids }) => [
    0.5,
    ...ids.slice(-1 - question.length, -1).map((piece) => Number(piece !== MASK)),
  ]);
  return () => draws.shift() ?? 0;
}

const METHODS = [
  { method: 'hlsqg', examples: [example] },
  { method: 'upmlm', examples: [example, example, example] },
] as const;

test.each(METHODS)("the samples of $method are Python's, token by token", ({ method, examples }) => {
  const random = pythonsDraws();
  expect(examples.flatMap((one) => samplesOf(one, method, random))).toEqual(
    vectors[method].samples.map(({ ids, segments, asked, targets }) => ({
      pieces: ids,
      segments,
      asked: asked.map((token, i) => ({ token, target: targets[i] })),
    })),
  );
});

test.each(METHODS)(
  "the loss and gradient of $method are PyTorch's",
  async ({ method, examples }) => {
    await openDevice('wasm');
    const task = taskFor({ ...tiny, abilities: abilitiesOf(method) }, examples, [], 'both');
    const learner = new Learner(task, 'all');
    let total = 0;
    for (const pass of task.trainPasses(examples, pythonsDraws())) {
      total += (await learner.forwardBackward(pass)).reduce((sum, loss, i) => sum + loss * pass.shares[i], 0);
    }
    const gradients = await learner.gradients();
    learner.dispose();
    expect(total).toBeCloseTo(vectors[method].loss, 3);
    expect([...gradients['segment.weight'].data]).toEqual(
      vectors[method].segmentGradient.map((value) => expect.closeTo(value, 3)),
    );
  },
  60_000,
);

test('a uniform ratio makes every count of masks equally likely', () => {
  const random = seeded(1);
  const counts = Array<number>(11).fill(0);
  for (let draw = 0; draw < 20_000; draw++) counts[maskedSlots(10, random).length] += 1 / 20_000;
  expect(counts[0]).toBe(0);
  for (const share of counts.slice(1)) expect(Math.abs(share - 0.1)).toBeLessThan(0.01);
});

test('a model that has learned one method is not trained for the other', () => {
  expect(taskFor(tiny, [example], [], 'both').model.abilities).toEqual(abilitiesOf('upmlm'));
  expect(() => taskFor(tiny, [example], [], 'free')).toThrow('learns one way of writing');
});

test('a plain BERT keeps its own masked-LM head, and one without it gets a new one', () => {
  const entries = Object.entries(randomBertTensors()).map(([name, tensor]) => [name.replace('bert.', ''), tensor]);
  const sizes = { layers: 2, hidden: 128, heads: 2 };
  const shipped = { ...tiny, vocabulary: Array<string>(30522) };
  const start = (kept: typeof entries) =>
    fromBert({ sizes, tensors: Object.fromEntries(kept) }, shipped, seeded(0)).tensors;
  const [bert, ours] = [Object.fromEntries(entries), start(entries)];
  expect(ours['word.bias']).toBe(bert['cls.predictions.bias']);
  expect(ours['transform.weight']).toBe(bert['cls.predictions.transform.dense.weight']);
  expect(ours['transform.bias']).toBe(bert['cls.predictions.transform.dense.bias']);
  expect(ours['transform_norm.weight']).toBe(bert['cls.predictions.transform.LayerNorm.weight']);
  expect(ours['transform_norm.bias']).toBe(bert['cls.predictions.transform.LayerNorm.bias']);
  const headless = start(entries.filter(([name]) => !String(name).startsWith('cls.')));
  expect(headless['transform.weight'].shape).toEqual([128, 128]);
  expect(Object.keys(headless)).toEqual(Object.keys(ours));
});
