import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Choices, Model, Query } from '../../src/model/model.ts';
import { openModel } from '../../src/model/open.ts';
import { readPack } from '../../src/model/pack/node.ts';
import { passesProbe, runProbe } from '../../src/model/probe.ts';
import { shippedModel, tinyModel, tinyPack } from './models.ts';
import { gap, gapsFromPyTorch, queriesFor, vectors } from './replay.ts';

let model: Model;
beforeAll(async () => {
  model = await tinyModel({ exact: true });
});
afterAll(() => model.dispose());

const read = (from = model) => from.read(vectors.pieces, vectors.answer, 'one-sentence');
const FIRST: Query = { length: 5, filled: undefined, slot: 0 };
const LISTED = Array.from({ length: 70 }, (_, i) => 1000 + i);

function apart(found: Choices, expected: Choices) {
  return gap(
    [...expected.keys()].map((piece) => found.get(piece)),
    [...expected.values()],
  );
}

describe('against PyTorch', () => {
  test('writing in any order and style, lengths, classifying, judging and answering give its numbers', async () => {
    for (const [use, size] of Object.entries(await gapsFromPyTorch(model))) expect(size, use).toBeLessThan(1e-4);
  });

  test('int8 products stay close to them', async () => {
    const quick = await tinyModel();
    const gaps = await gapsFromPyTorch(quick);
    for (const [use, size] of Object.entries(gaps)) expect(size, use).toBeLessThan(0.25);
    expect(gaps.writing).toBeGreaterThan(1e-4);
    await quick.dispose();
  });

  test('the shipped pack gives the output that was recorded at its export', async () => {
    const { probe } = (await readPack()).manifest;
    if (!probe) throw new Error('The shipped pack has no probe.');
    const [exact, quick] = await Promise.all([shippedModel({ exact: true }), shippedModel()]);
    expect(gap(await runProbe(exact, probe), probe.expected)).toBeLessThan(0.002);
    expect(gap(await runProbe(quick, probe), probe.expected)).toBeLessThan(0.5);
    expect(await passesProbe(exact, { ...probe, expected: probe.expected.map((value) => value + 0.1) })).toBe(false);
    await Promise.all([exact.dispose(), quick.dispose()]);
  });
});

describe('a writer', () => {
  const way = fc.array(fc.integer({ min: 1000, max: 1099 }), { minLength: 1, maxLength: 40 }).chain((targets) =>
    fc.record({
      targets: fc.constant(targets),
      order: fc.shuffledSubarray([...targets.keys()], { minLength: targets.length }),
      sized: fc.constant(true),
    }),
  );

  test('gives from its cache what a fresh one gives, however many queries share a call', async () => {
    const reading = await read();
    const property = fc.asyncProperty(fc.array(way, { minLength: 1, maxLength: 5 }), async (ways) => {
      const queries = ways.flatMap(queriesFor);
      const writer = reading.begin(LISTED);
      const half = queries.filter((_, i) => i % 2 === 0);
      const [, together] = await Promise.all([writer.predict(half), writer.predict(queries)]);
      expect(together).toHaveLength(queries.length);
      for (let i = queries.length - 1; i >= 0; i -= 7) {
        const [alone] = await reading.begin(LISTED).predict([queries[i]]);
        expect(apart(together[i], alone)).toBeLessThan(1e-4);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  test('with int8 products gives a query the same answer whatever else is in the call', async () => {
    const quick = await tinyModel();
    const reading = await read(quick);
    const [alone] = await reading.begin(LISTED).predict([FIRST]);
    const [among] = await reading.begin(LISTED).predict([FIRST, ...queriesFor(vectors.readings[0].written[4])]);
    expect(apart(among, alone)).toBeLessThan(1e-4);
    await quick.dispose();
  });

  test('offers the window, the named pieces and the likeliest words, and they add up to one', async () => {
    const reading = await read();
    const [all] = await reading.begin([...LISTED, 1099]).predict([FIRST]);
    expect([...all.values()].reduce((sum, value) => sum + Math.exp(value), 0)).toBeCloseTo(1, 5);
    expect(all.get(1099)).toBe(Number.NEGATIVE_INFINITY);

    const [few] = await reading.begin([]).predict([FIRST]);
    const likeliest = LISTED.toSorted((a, b) => Number(all.get(b)) - Number(all.get(a))).slice(0, 24);
    expect([...few.keys()]).toEqual(expect.arrayContaining([...vectors.pieces, ...likeliest]));
    expect(few.size).toBeLessThan(60);
    expect(apart(all, few)).toBeLessThan(1e-6);
  });

  test('outlives the reading that it came from, and refuses work once disposed of', async () => {
    const reading = await read();
    const writer = reading.begin([]);
    reading.dispose();
    expect(await writer.predict([FIRST])).toHaveLength(1);
    writer.dispose();
    await expect(writer.predict([FIRST])).rejects.toThrow('disposed of');
  });
});

describe('a model', () => {
  test('classifies more questions than fit in a call, and one that is too long for it', async () => {
    const many = Array.from({ length: 30 }, () => vectors.questions[0]);
    const verdicts = await (await read()).classify([...many, Array(600).fill(1050)], vectors.far);
    expect(gap(verdicts.slice(0, 30), Array(30).fill(vectors.readings[0].verdicts[0]))).toBeLessThan(1e-4);
    expect(Number.isFinite(verdicts[30])).toBe(true);
  });

  test('judges more questions than fit in a call, and one that is too long for it', async () => {
    const many = Array.from({ length: 30 }, () => vectors.questions[0]);
    const usable = (await (await read()).rate([...many, Array(600).fill(1050)])).map((rating) => rating.usable);
    expect(gap(usable.slice(0, 30), Array(30).fill(vectors.readings[0].ratings[0][0]))).toBeLessThan(1e-4);
    expect(usable[30]).toBeGreaterThan(0);
  });

  test('refuses what it cannot read, and goes on working', async () => {
    await expect(model.read([1000, 5000], { start: 0, end: 1 }, 'one-sentence')).rejects.toThrow('no row 5000');
    await expect(model.read([1000], { start: 0, end: 2 }, 'one-sentence')).rejects.toThrow('does not lie in');
    await expect(model.scan(Array(model.limits.scan + 1).fill(1000))).rejects.toThrow('at most 320 tokens');
    const writer = (await read()).begin([]);
    await expect(writer.predict([{ ...FIRST, slot: 5 }])).rejects.toThrow('no slot 5');
    expect(await writer.predict([FIRST])).toHaveLength(1);
  });

  test('lets the event loop run between calls', async () => {
    const writer = (await read()).begin([]);
    let heard = false;
    setImmediate(() => {
      heard = true;
    });
    await writer.predict([FIRST]);
    expect(heard).toBe(true);
  });

  test('runs on wasm where there is no WebGPU, and says why', async () => {
    const forced = await tinyModel({ backend: 'webgpu' });
    expect(forced).toMatchObject({ backend: 'wasm', backendNote: expect.stringContaining('WebGPU is not available') });
    await forced.dispose();
    await expect(read(forced)).rejects.toThrow('disposed of');
  });

  test('refuses a number of threads that cannot be', async () => {
    await expect(openModel(tinyPack(), { threads: 0 })).rejects.toThrow('number of threads');
  });
});
