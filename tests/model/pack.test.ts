import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { openModel } from '../../src/model/open.ts';
import { loadGraphs, loadPack, type Progress } from '../../src/model/pack/load.ts';
import { folderSource, readPack, shippedPackFolder } from '../../src/model/pack/node.ts';
import { buildPack, graphsOf, type Pack, readTensor, vocabularyOf } from '../../src/model/pack/pack.ts';
import { expand, type StorageType, storeTensor } from '../../src/model/pack/tensors.ts';
import { urlSource } from '../../src/model/pack/url-source.ts';
import { packFromFile, packToFile } from '../../src/model/pack-file.ts';
import { type Fault, startHost } from './host.ts';
import { TINY_FOLDER, tinyPack } from './models.ts';
import { gapsFromPyTorch } from './replay.ts';

let pack: Pack;
beforeAll(async () => {
  pack = await tinyPack();
});

function restored(type: StorageType, graphs = graphsOf(pack)) {
  const tensors = Object.entries(pack.manifest.tensors).map(
    ([name, { shape }]) => [name, storeTensor(shape, readTensor(pack, name), type)] as const,
  );
  return buildPack(pack.manifest, new Map(tensors), vocabularyOf(pack), graphs);
}

describe('downloading', () => {
  let host: Awaited<ReturnType<typeof startHost>>;
  beforeAll(async () => {
    host = await startHost({ tiny: TINY_FOLDER });
  });
  afterEach(() => {
    host.faults.clear();
    vi.unstubAllGlobals();
  });
  afterAll(() => host.close());
  const load = (onProgress?: (progress: Progress) => void) => loadPack(urlSource(`${host.url}tiny`), onProgress);

  test('reports progress that only rises, from nothing to every byte', async () => {
    const seen: Progress[] = [];
    const { files } = await load((progress) => seen.push(progress));
    const total = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
    expect([seen[0], seen.at(-1)]).toEqual([
      { loaded: 0, total },
      { loaded: total, total },
    ]);
    expect(seen).toEqual(seen.toSorted((a, b) => a.loaded - b.loaded));
  });

  test.each<[string, Fault, string, RegExp]>([
    ['manifest.json', 'index page', 'missing', /manifest\.json.*web page/],
    ['weights.bin', 'index page', 'missing', /weights\.bin.*web page/],
    ['wasm.onnx', 'not found', 'missing', /wasm\.onnx/],
    ['weights.bin', 'cut off', 'incomplete', /cut short/],
    ['weights.bin', 'shortened', 'incomplete', /cut short/],
    ['weights.bin', 'one wrong byte', 'damaged', /weights\.bin is damaged/],
    ['manifest.json', 'shortened', 'damaged', /not JSON/],
    ['weights.bin', 'busy', 'unreachable', /503/],
    ['manifest.json', 'hang up', 'unreachable', /connection/],
  ])('names the cause when %s meets "%s", and a retry works', async (file, fault, problem, message) => {
    host.faults.set(file, fault);
    const error = { name: 'PackError', problem, message: expect.stringMatching(message) };
    await expect(openModel(load())).rejects.toMatchObject(error);
    host.faults.clear();
    expect((await load()).manifest).toEqual(pack.manifest);
  });

  test('still checks hashes where the browser withholds crypto.subtle', async () => {
    vi.stubGlobal('crypto', {});
    expect((await load()).manifest).toEqual(pack.manifest);
    host.faults.set('weights.bin', 'one wrong byte');
    await expect(load()).rejects.toMatchObject({ problem: 'damaged' });
  });
});

describe('a model file', () => {
  const edited = (changes: object) =>
    zipSync({
      ...unzipSync(packToFile(pack)),
      'manifest.json': strToU8(JSON.stringify({ ...pack.manifest, ...changes })),
    });

  test('runs as its folder does, when read from a disk', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'askwright-'));
    await writeFile(join(folder, 'mine'), packToFile(pack));
    const model = await openModel(readPack(join(folder, 'mine')), { exact: true, threads: 1 });
    expect((await gapsFromPyTorch(model)).writing).toBeLessThan(1e-4);
    await expect(readPack(folder)).rejects.toThrow('manifest.json is missing');
    await expect(readPack(join(folder, 'other'))).rejects.toThrow('There is no model at');
    await Promise.all([model.dispose(), rm(folder, { recursive: true })]);
  });

  test('may be a folder that was zipped by hand', async () => {
    expect((await packFromFile(zipSync({ 'my model': unzipSync(packToFile(pack)) }))).manifest).toEqual(pack.manifest);
  });

  test.each<[string, () => Uint8Array, string]>([
    ['empty', () => new Uint8Array(), 'foreign'],
    ['a text', () => strToU8('Dear parents,'), 'foreign'],
    ['another zip', () => zipSync({ 'word/document.xml': strToU8('<w/>') }), 'foreign'],
    ["another program's manifest", () => zipSync({ 'manifest.json': strToU8('{"version":1}') }), 'foreign'],
    ['from a later version', () => edited({ version: 2 }), 'newer'],
    ['cut short', () => packToFile(pack).subarray(0, 100_000), 'damaged'],
    ['changed inside', () => packToFile(pack).fill(7, 20_000, 20_004), 'damaged'],
    ['without sizes', () => edited({ sizes: undefined }), 'damaged'],
    [
      'pointing past its weights',
      () => edited({ tensors: { x: { shape: [1e6], type: 'int8', offset: 0 } } }),
      'damaged',
    ],
    ['larger than it says', () => zipSync({ 'manifest.json': new Uint8Array(5_000_000) }, { level: 1 }), 'damaged'],
  ])('is refused with a reason when it is %s', async (_, file, problem) => {
    await expect(packFromFile(file())).rejects.toMatchObject({ name: 'PackError', problem });
  });
});

describe('a pack built from tensors', () => {
  test.each<[StorageType, number]>([
    ['float32', 1e-4],
    ['float16', 0.02],
    ['int8', 0.3],
  ])('runs on the same graphs when stored as %s', async (type, tolerance) => {
    const built = await packFromFile(packToFile(await restored(type)));
    expect(built.manifest.probe).toBeUndefined();
    const model = await openModel(built, { threads: 1 });
    for (const size of Object.values(await gapsFromPyTorch(model))) expect(size).toBeLessThan(tolerance);
    expect(model.embedding(1050)).toEqual(readTensor(built, 'word.weight').subarray(1050 * 32, 1051 * 32));
    await model.dispose();
  });

  test("is refused with another size's graphs", async () => {
    const { sizes, graphs } = await loadGraphs(folderSource(join(shippedPackFolder(), '../graphs/2x128')));
    expect(sizes).toMatchObject({ layers: 2, hidden: 128, heads: 2 });
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
    await expect(openModel(restored('float32', graphs), { threads: 1 })).rejects.toThrow('do not fit');
    quiet.mockRestore();
  });

  test('cannot hold a weight that is not a number', () => {
    expect(() => storeTensor([2], Float32Array.of(1, Number.NaN), 'float16')).toThrow('not a finite number');
  });
});

describe('storage', () => {
  test('float16 is stored little-endian, and a value beyond its range becomes the largest', () => {
    const stored = storeTensor([1, 3], Float32Array.of(1, 1e6, -1e6), 'float16');
    expect([...stored.bytes]).toEqual([0x00, 0x3c, 0xff, 0x7b, 0xff, 0xfb]);
    expect([...expand(stored)]).toEqual([1, 65_504, -65_504]);
  });

  test('a value moves by at most half a step', () => {
    const row = fc.float32Array({ min: -60_000, max: 60_000, noNaN: true, minLength: 1 });
    const property = fc.property(row, (values) => {
      const peak = Math.max(...values.map(Math.abs));
      const [halves, levels] = (['float16', 'int8'] as const).map((type) =>
        expand(storeTensor([1, values.length], values, type)),
      );
      values.forEach((value, i) => {
        expect(Math.abs(halves[i] - value)).toBeLessThanOrEqual(Math.max(Math.abs(value) / 2048, 2 ** -25));
        expect(Math.abs(levels[i] - value)).toBeLessThanOrEqual(peak / 253 + 1e-38);
      });
    });
    fc.assert(property, { seed: 1 });
  });
});
