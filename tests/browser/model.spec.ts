import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type BrowserContext, chromium, expect, type Page, test, type Worker } from '@playwright/test';
import { build } from 'vite';
import type { OpenOptions } from '../../src/model/open.ts';
import { type Fault, startHost } from '../model/host.ts';
import { withWebGpu } from './chromium.ts';

let built: string;
let host: Awaited<ReturnType<typeof startHost>>;
let gpuBrowser: Browser;
let gpuContext: BrowserContext;

// One worker runs this file, so that it is set up once.
test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  built = await mkdtemp(join(tmpdir(), 'askwright-'));
  const options = { root: 'tests/browser/model', base: './', build: { outDir: built } };
  await build({ ...options, configFile: false, logLevel: 'error', worker: { format: 'es' } });
  host = await startHost({ page: built, thesis: 'tests/fixtures/tiny-thesis', tiny: 'tests/fixtures/tiny-pack' });
  gpuBrowser = await chromium.launch(withWebGpu);
  gpuContext = await gpuBrowser.newContext();
});
test.afterEach(() => {
  host.faults.clear();
  host.requests.length = 0;
});
test.afterAll(async () => {
  host.close();
  await Promise.all([gpuBrowser.close(), rm(built, { recursive: true })]);
});

async function startWorker(page: Page) {
  const ready = page.waitForEvent('console', (message) => message.text() === 'ready');
  const [worker] = await Promise.all([page.waitForEvent('worker'), ready, page.goto(`${host.url}page/index.html`)]);
  return worker;
}

const downloads = (end: string) => host.requests.filter((path) => path.endsWith(end)).length;

async function expectPyTorchsNumbers(worker: Worker, options: OpenOptions) {
  const { note, backend, gaps } = await worker.evaluate(async (options) => {
    const model = await kit.open(options);
    return { note: model.backendNote, backend: model.backend, gaps: await kit.gapsFromPyTorch(model) };
  }, options);
  expect(backend, note).toBe(options.backend);
  for (const [use, size] of Object.entries(gaps)) expect(size, use).toBeLessThan(1e-3);
  expect(downloads('.wasm')).toBe(1);
}

test("on wasm, with two threads, the model gives PyTorch's numbers", async ({ page }) => {
  await expectPyTorchsNumbers(await startWorker(page), { backend: 'wasm', exact: true, threads: 2 });
});

test('with no adapter it runs on wasm and says so', async ({ page }) => {
  const worker = await startWorker(page);
  const note = await worker.evaluate(async () => (await kit.open({ backend: 'webgpu' })).backendNote);
  expect(note).toBe('The browser offers no graphics card, so the model runs on the processor.');
});

test('a software adapter counts as none, and its runtime is not downloaded', async () => {
  const worker = await startWorker(await gpuContext.newPage());
  expect(await worker.evaluate(async () => (await kit.open()).backendNote)).toContain('only imitates');
  expect(host.requests.filter((path) => /asyncify|webgpu\.bundle/.test(path))).toEqual([]);
});

// Compiling shaders in software takes many seconds, so these share a worker, whose first model stays open.
test.describe
  .serial('on WebGPU', () => {
    let worker: Worker;

    test("the model gives PyTorch's numbers", async () => {
      worker = await startWorker(await gpuContext.newPage());
      await expectPyTorchsNumbers(worker, { backend: 'webgpu' });
    });

    test("the thesis's layout gives PyTorch's numbers", async () => {
      const { note, gap } = await worker.evaluate(async () => {
        const model = await kit.openModel(kit.load('thesis'), { backend: 'webgpu' });
        return { note: model.backendNote, gap: await kit.thesisGapFromPyTorch(model) };
      });
      expect(note).toBe('The model runs on the graphics card.');
      expect(gap).toBeLessThan(1e-3);
    });

    test('a GPU is trusted only if it gives the known output, or what wasm gives', async () => {
      const notes = await worker.evaluate(async () => {
        const { manifest, files } = await kit.load();
        const wrong = manifest.probe && { ...manifest.probe, expected: manifest.probe.expected.map((x) => x + 0.1) };
        const noteWith = async (probe: typeof wrong) =>
          (await kit.openModel({ manifest: { ...manifest, probe }, files }, { backend: 'webgpu' })).backendNote;
        return [await noteWith(wrong), await noteWith(undefined)];
      });
      expect(notes).toEqual([expect.stringContaining('wrong result'), 'The model runs on the graphics card.']);
    });

    test('a real adapter is timed against wasm once, and the faster is remembered', async () => {
      // Software passed off as hardware is a GPU that is many times slower than wasm.
      async function openAsIfReal() {
        Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { get: () => false });
        return (await kit.open()).backendNote;
      }
      expect(await worker.evaluate(openAsIfReal)).toContain('slower');
      const nextVisit = await startWorker(await gpuContext.newPage());
      expect(await nextVisit.evaluate(openAsIfReal)).toContain('slower');
      expect(await nextVisit.evaluate(() => JSON.stringify(performance.getEntries()))).not.toContain('asyncify');
    });

    test('a device lost in mid-question is reported as that, and wasm takes over', async () => {
      const { errors, note, gaps } = await worker.evaluate(async () => {
        const model = await kit.open({ backend: 'webgpu' });
        const reading = await model.read(kit.vectors.pieces, kit.vectors.answer, 'one-sentence');
        const writer = reading.begin([]);
        const { createCommandEncoder } = GPUDevice.prototype;
        GPUDevice.prototype.createCommandEncoder = function (...given) {
          this.destroy();
          return createCommandEncoder.apply(this, given);
        };
        const step = () => writer.predict([{ length: 5, filled: undefined, slot: 0 }]).catch((error) => error.name);
        const errors = [await step(), await step()];
        writer.dispose();
        reading.dispose();
        await model.dispose();
        const next = await kit.open({ backend: 'webgpu', exact: true });
        return { errors, note: next.backendNote, gaps: await kit.gapsFromPyTorch(next) };
      });
      expect(errors).toEqual(['DeviceLostError', 'DeviceLostError']);
      expect(note).toBe('The graphics card stopped answering, so the model runs on the processor.');
      expect(gaps.writing).toBeLessThan(1e-3);
    });
  });

test('a bad download is not cached, a retry works, and a good one serves with no connection', async ({ page }) => {
  const worker = await startWorker(page);
  const attempt = () =>
    worker.evaluate(() =>
      kit.open().then(
        ({ backend }) => backend,
        ({ problem }) => problem,
      ),
    );
  const kept = () => worker.evaluate(async () => (await (await caches.open('askwright-models')).keys()).length);

  host.faults.set('.wasm', 'shortened');
  expect(await attempt()).toBe('incomplete');
  host.faults.clear();
  expect(await attempt()).toBe('wasm');

  await worker.evaluate(() => caches.delete('askwright-models'));
  const faults = { 'index page': 'missing', 'cut off': 'incomplete', 'one wrong byte': 'damaged' };
  for (const [fault, problem] of Object.entries(faults)) {
    host.faults.set('weights.bin', fault as Fault);
    expect(await attempt()).toBe(problem);
    expect(await kept()).toBe(0);
  }
  host.faults.clear();
  expect(await attempt()).toBe('wasm');

  host.requests.length = 0;
  host.faults.set('manifest.json', 'hang up');
  expect(await attempt()).toBe('wasm');
  expect(downloads('weights.bin')).toBe(0);
});
