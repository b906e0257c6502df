import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/decode/settings.ts';
import { openModel } from '../../src/model/open.ts';
import { folderSource, readPack } from '../../src/model/pack/node.ts';
import { passesProbe } from '../../src/model/probe.ts';
import { abilitiesOf, LIMITS } from '../../src/model/thesis/input.ts';
import { thesisGraphs, thesisStandIn } from '../../src/model/thesis/stand-in.ts';
import { Engine } from '../../src/question/engine.ts';
import { marked, shippedEngine } from '../engine.ts';
import { thesisGapFromPyTorch, vectors } from './replay.ts';

const pack = await readPack('tests/fixtures/tiny-thesis');
const exact = await openModel(pack, { backend: 'wasm', exact: true });
const query = { length: 5, filled: undefined, slot: 2 };

test("both of the thesis's models give PyTorch's numbers, and nearly so with int8 products", async () => {
  expect(await thesisGapFromPyTorch(exact)).toBeLessThan(1e-3);
  expect(await thesisGapFromPyTorch(await openModel(pack, { backend: 'wasm' }))).toBeLessThan(0.3);
  expect(pack.manifest.probe && (await passesProbe(exact, pack.manifest.probe))).toBe(true);
});

test('a model exported from Python has the limits and abilities of one made in the browser', () => {
  expect(pack.manifest).toMatchObject({ limits: LIMITS, abilities: abilitiesOf('upmlm') });
  expect(exact.words).toBeUndefined();
});

test('the choices hold the likeliest pieces of the whole vocabulary', async () => {
  const reading = await exact.read(vectors.pieces, vectors.answer, 'one-sentence');
  const [offered] = await reading.begin([]).predict([query]);
  const [all] = await reading.begin(exact.vocabulary.map((_, piece) => piece)).predict([query]);
  const best = (choices: typeof all) => [...choices].sort((a, b) => b[1] - a[1]).slice(0, 20);
  expect(offered.size).toBeLessThanOrEqual(new Set(vectors.pieces).size + 32);
  expect(best(offered)).toEqual(best(all));
});

test('more beams than fit in one call get what each gets alone', async () => {
  const window = Array.from({ length: LIMITS.window }, (_, i) => 1000 + (i % 90));
  const writer = (await exact.read(window, vectors.answer, 'one-sentence')).begin([]);
  const beams = window.slice(0, 8).map((piece) => ({ ...query, filled: { before: undefined, slot: 1, piece } }));
  const together = await writer.predict(beams);
  for (const [i, beam] of beams.entries()) {
    const [alone] = await writer.predict([beam]);
    expect(together[i].get(1000)).toBeCloseTo(alone.get(1000) ?? 0, 4);
  }
  await expect(exact.read([...window, 1000], vectors.answer, 'one-sentence')).rejects.toThrow('at most 349 tokens');
});

test('at the shipped size it writes at a given length, and the shipped model checks and suggests', async () => {
  const shipped = await readPack();
  const graphs = folderSource(join('public/models', thesisGraphs(shipped.manifest.sizes)));
  const writer = await openModel(thesisStandIn(shipped, graphs), { backend: 'wasm' });
  const engine = new Engine(writer, (await shippedEngine()).reader);
  const { text, span } = marked('The Erie Canal opened in «1825».');
  const asker = await engine.open(text, span);
  const [best] = await asker.best({ ...DEFAULT_SETTINGS, length: 6, order: 'random' });
  expect(best).toMatchObject({ tokens: 6, check: expect.anything() });
  expect(await engine.suggest(text)).not.toEqual([]);
  await expect(asker.ask({ ...DEFAULT_SETTINGS, order: 'free' })).rejects.toThrow('not trained for the free order');
}, 60_000);
