import { numpy as np } from '@jax-js/jax';
import { afterEach, expect, test, vi } from 'vitest';
import { meanLoss } from '../../bench/train-loss.ts';
import { readPastedExamples } from '../../src/formats/examples/read.ts';
import { DeviceLostError } from '../../src/model/model.ts';
import { openModel } from '../../src/model/open.ts';
import { storedTensor } from '../../src/model/pack/pack.ts';
import { learningRateAt } from '../../src/train/adamw.ts';
import { openDevice } from '../../src/train/device.ts';
import { jobFor } from '../../src/train/job.ts';
import { countSteps, train } from '../../src/train/loop.ts';
import { tunedPack } from '../../src/train/packs.ts';
import { bestCheck, isBetter, startOfRun } from '../../src/train/progress.ts';
import { defaultSettings } from '../../src/train/settings.ts';
import { tinyPack } from '../model/models.ts';
import { forgetWorker } from './both-runtimes.ts';
import { csvOf, letterRows } from './letters.ts';

const tiny = await tinyPack();
const { examples } = readPastedExamples(csvOf(letterRows()));
const USUAL = { ...defaultSettings(examples.length, false), epochs: 2, learningRate: 0.01 };

afterEach(() => vi.restoreAllMocks());
afterEach(forgetWorker);

async function run(
  settings = {},
  { from, haltAt, halt, onStep, device, job = jobFor(tiny, examples, { ...USUAL, ...settings }) } = {},
) {
  const saved = [];
  let step = 0;
  const start = from ?? { progress: startOfRun(countSteps(job.dataset, job.settings)) };
  const progress = await train(job, device ?? (await openDevice('wasm')), start, {
    halted: () => (step === haltAt ? halt : undefined),
    report(now) {
      step = now.step;
      onStep?.(step);
    },
    save: async (checkpoint) => void saved.push(structuredClone(checkpoint)),
  });
  return { job, progress, saved, best: saved.findLast(({ best }) => best)?.best };
}

test('the held-out loss falls, also when the generator runs the saved model', async () => {
  const { job, progress, best } = await run();
  expect(isBetter(progress)).toBe(true);
  const tuned = await tunedPack(tiny, job.task.model, best, { name: 'Mine', provenance: {} });
  const [before, after] = await Promise.all(
    [tiny, tuned].map(async (pack) =>
      meanLoss(await openModel(pack, { threads: 1 }), pack.manifest.shortlist, job.dataset.heldOut),
    ),
  );
  expect(after).toBeLessThan(0.7 * before);
  expect(tuned.manifest.abilities).toEqual({
    free: true,
    sized: true,
    styles: true,
    answers: false,
    twoSentences: false,
    judges: false,
  });
  expect(tuned.manifest.thresholds).toEqual(tiny.manifest.thresholds);
  for (const name of ['word.weight', 'style.weight', 'judge.weight', 'judge.bias']) {
    expect(storedTensor(tuned, name), name).toEqual(storedTensor(tiny, name));
  }
  expect(storedTensor(tuned, 'layers.0.up.weight').type).toBe('float16');
});

test('a run that is paused and resumed ends as an unbroken one does', async () => {
  const whole = await run();
  const first = await run({}, { haltAt: 4, halt: 'pause' });
  expect(first.progress).toMatchObject({ step: 4, ended: false });
  const second = await run({}, { from: first.saved.at(-1) });
  expect(second.progress.training).toEqual(whole.progress.training);
  expect(second.progress.checks).toEqual(whole.progress.checks);
  expect(second.progress.ended).toBe(true);
});

test('stopping between two checks measures the weights as they stand', async () => {
  const { progress } = await run({ epochs: 8 }, { haltAt: 2, halt: 'stop' });
  expect(progress.ended).toBe(true);
  expect(progress.checks.map(({ step }) => step)).toEqual([0, 2]);
});

test('the weights that are kept are those of the lowest held-out loss, not the last', async () => {
  const { progress, saved, best } = await run({ learningRate: 0.3, warmUp: 1, epochs: 3 });
  expect(bestCheck(progress).step).toBeLessThan(progress.steps);
  expect(saved.at(-1).progress.bestStored).toBe(bestCheck(progress).step);
  const stopped = await run(
    { learningRate: 0.3, warmUp: 1, epochs: 3 },
    { haltAt: bestCheck(progress).step, halt: 'stop' },
  );
  expect(best).toEqual(stopped.best);
});

test('a run that changes nothing is no better, and offers no weights', async () => {
  const { progress, best } = await run({ learningRate: 0, epochs: 1 });
  expect(isBetter(progress)).toBe(false);
  expect(best).toBeUndefined();
});

test('training only the top leaves the embeddings and lower layers out', async () => {
  const names = Object.keys((await run({ depth: 'top', epochs: 1 })).best);
  expect(names).toEqual(expect.arrayContaining(['layers.1.up.weight', 'vocab.weight', 'copy_key.weight']));
  expect(names.filter((name) => /^(layers\.0|position|word|left)\./.test(name))).toEqual([]);
});

test('a loss that is not a number stops the run with advice', async () => {
  const job = jobFor(tiny, examples, { ...USUAL, learningRate: 1 });
  const settings = { ...job.settings, learningRate: 1e30 };
  await expect(run({}, { job: { ...job, settings } })).rejects.toThrow(/no longer a number.*lower learning rate/);
});

test('memory stops growing after the first steps', async () => {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow');
  await run({ epochs: 5 }, { onStep: (step) => step <= 4 && grow.mockClear() });
  expect(grow).not.toHaveBeenCalled();
});

test('too little memory gives advice', async () => {
  const job = jobFor(tiny, examples, USUAL);
  const greedy = { shape: [2 ** 24], data: new Float32Array(2 ** 24) };
  const model = { ...job.task.model, tensors: { greedy } };
  vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('WebAssembly.Memory.grow(): Unable to grow instance memory');
  });
  await expect(run({}, { job: { ...job, task: { ...job.task, model } } })).rejects.toThrow(/too little memory/);
});

test('a lost device is reported as that, whichever part of a step it breaks off', async () => {
  const lost = new DeviceLostError('The graphics card stopped answering');
  const wasm = await openDevice('wasm');
  const job = jobFor(tiny, examples, { ...USUAL, batchSize: 64, depth: 'top' });
  for (let lasts = 1; lasts <= 8; lasts++) {
    let asked = 0;
    const watch = (work) => {
      if (asked++ === lasts) {
        for (const wait of ['blockUntilReady', 'data']) vi.spyOn(np.Array.prototype, wait).mockRejectedValue(lost);
      }
      return wasm.watch(work);
    };
    await expect(run({}, { job, device: { ...wasm, watch } }), `after ${lasts}`).rejects.toBe(lost);
    vi.restoreAllMocks();
  }
});

test('the learning rate rises to its peak and falls towards nothing', () => {
  const rates = [1, 2, 3, 10].map((step) => learningRateAt(step, 10, { ...USUAL, learningRate: 9, warmUp: 0.2 }));
  expect(rates).toEqual([4.5, 9, 8, 1]);
});

test.each([{ epochs: 0 }, { batchSize: 2.5 }, { learningRate: Number.NaN }])('%o is refused by name', (wrong) => {
  expect(() => jobFor(tiny, examples, { ...USUAL, ...wrong })).toThrow(/” must be a (whole )?number from/);
});
