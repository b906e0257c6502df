import { readFile, writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { packFromFile } from '../../src/model/pack-file.ts';
import { likeliestQuestions } from '../../src/train/sample-questions.ts';
import { askwright } from '../cli/run.ts';
import { mismatches } from '../train/reference.ts';
import { withWebGpu } from './chromium.ts';
import { ask, button, openBlankPage, question } from './page.ts';
import { exportModel, figure, finished, runPanel, startTraining } from './train.ts';
import { openWithTiny, QUICK } from './train-tiny.ts';

test.use({ launchOptions: withWebGpu });
// A software adapter compiles each of some hundred shaders slowly.
test.slow();

const ON_GPU = { ...QUICK, 'Train on': 'Graphics card', Rounds: 3 };
/** The tiny pack's words are letters. The shipped judge may prefer any of its questions, since none makes sense. */
const IN_LETTERS = /^[A-Z]( [a-z])+[.?]/;

test("on WebGPU the loss, every gradient and AdamW's updates are PyTorch's", async ({ page }) => {
  const lib = { entry: 'tests/train/reference.ts', formats: ['es'], fileName: () => 'reference.js' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { lib, write: false },
  });
  await page.route('**/reference/*', (route) => {
    const chunk = output.find(({ fileName }) => route.request().url().endsWith(fileName));
    return route.fulfill({ body: chunk?.code ?? '', contentType: chunk ? 'text/javascript' : 'text/html' });
  });
  await page.goto('reference/blank');

  const facts = JSON.parse(await readFile('tests/fixtures/train/reference.json', 'utf8'));
  const bytes = [...(await readFile('tests/fixtures/train/reference.safetensors'))];
  await page.evaluate('import("./reference.js").then((module) => void Object.assign(window, module))');
  const result = await page.evaluate(([facts, bytes]) => compareWithPyTorch('webgpu', facts, bytes), [facts, bytes]);
  expect(result.backend).toBe('webgpu');
  expect(result.loss).toBeCloseTo(facts.loss, 4);
  expect(result.gradients.length).toBeGreaterThan(40);
  expect(mismatches(result.gradients)).toEqual([]);
  expect(mismatches(result.updated)).toEqual([]);
});

test('a model that is trained on WebGPU changes the questions on the main page and the command line @slow', async ({
  page,
  context,
}, info) => {
  await openWithTiny(page);
  // Fewer steps teach the pattern's letters, but not their order.
  await startTraining(page, { ...ON_GPU, Rounds: 6, 'Learning rate': 0.01 });
  await expect(runPanel(page)).toContainText('Training runs on the graphics card.');
  await finished(page);
  expect(await page.locator('aw-train').evaluate(({ run }) => run.progress.device.backend)).toBe('webgpu');
  const [before, after] = (await figure(page, 'Held-out loss').innerText()).split('→').map(Number);
  expect(after).toBeLessThan(before / 2);
  await expect(page.locator('.comparison .after dd').first()).toHaveText(IN_LETTERS);

  const main = await context.newPage();
  await openBlankPage(main, 'wasm');
  const shipped = await ask(main, 'b c d «e» f g h.');
  expect(shipped).not.toMatch(IN_LETTERS);
  await button(page, 'Use this model').click();
  await expect.poll(() => question(main)).toMatch(IN_LETTERS);
  await button(main, 'Use the shipped model').click();
  await expect.poll(() => question(main)).toBe(shipped);

  const exported = await exportModel(page, 'My style');
  const file = info.outputPath('mine.askwright-model');
  await writeFile(file, exported);
  const { stdout, stderr } = askwright(['ask', '-', '--model', file, '--answer', 'e'], 'b c d e f g h.');
  expect(stdout, stderr).toMatch(IN_LETTERS);

  const unseen = { passage: 'b c d e f g h.', answer: { start: 6, end: 7 } };
  const [likeliest] = await likeliestQuestions(await packFromFile(exported), [unseen], []);
  expect(likeliest).toMatch(/^X y /);
});

test('when the device is lost, training goes on from its checkpoint on wasm', async ({ page }) => {
  await openWithTiny(page);
  await startTraining(page, { ...ON_GPU, 'Layers to train': 'Only the top layers (faster)' });
  await figure(page, 'Held-out loss').getByText('→').waitFor();
  const loseDevice = () => {
    GPUDevice.prototype.pushErrorScope = GPUDevice.prototype.destroy;
  };
  // The one that writes sample questions may end meanwhile.
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(loseDevice)));
  await finished(page);

  const { device, training, steps } = await page.locator('aw-train').evaluate(({ run }) => run.progress);
  expect(device.note).toBe('The graphics card stopped answering, so training runs on the processor.');
  expect(training.map(({ step }) => step)).toEqual(Array.from({ length: steps }, (_, i) => i + 1));
  await expect(runPanel(page)).toContainText('It learned from your examples');
});
