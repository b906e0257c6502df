import { expect, type Page, test } from '@playwright/test';
import { withWebGpu } from './chromium.ts';
import { dragSlider, exactSwitch, highlight, openBlankPage, paste, question, watchQuestions } from './page.ts';
import { shippedTokens } from './tokens.ts';

test.use({ launchOptions: withWebGpu });

/** A software GPU is slow to compile its shaders, and slow to run them. */
const SOFTWARE_GPU_MS = 240_000;

/** The question before ranking: a software GPU would take a minute over the checks. */
async function firstQuestion(page: Page): Promise<string | undefined> {
  const sights = await watchQuestions(page);
  await paste(page, 'Mozart was born in Salzburg.');
  await highlight(page, 'Salzburg');
  await exactSwitch(page).check();
  await dragSlider(page, 6);
  const first = async () => (await sights()).find(({ answer, length }) => answer === 'Salzburg' && length === 6);
  await expect.poll(first, { timeout: SOFTWARE_GPU_MS, intervals: [250] }).toBeDefined();
  return (await first())?.question;
}

test('WebGPU writes the question that wasm writes, and a lost device moves the work to wasm @slow', async ({
  page,
}) => {
  test.slow();
  await openBlankPage(page, 'wasm-exact');
  await expect(page.locator('.backend')).toHaveText('WebAssembly');
  await page.getByText('Advanced').click();
  await page.getByLabel('Beam width').fill('1');
  const onWasm = await firstQuestion(page);
  expect(onWasm).toMatch(/Mozart.*\?$/);

  await page.getByRole('button', { name: 'Clear' }).click();
  await page.getByLabel('Back end').selectOption('webgpu');
  await expect(page.locator('.backend')).toHaveText('WebGPU', { timeout: SOFTWARE_GPU_MS });
  expect(await firstQuestion(page)).toBe(onWasm);
  await expect(page.locator('.backend')).toHaveText('WebGPU');

  // The device is destroyed as the next step of a question begins.
  await page.workers()[0]?.evaluate(() => {
    const { createCommandEncoder } = GPUDevice.prototype;
    GPUDevice.prototype.createCommandEncoder = function (descriptor) {
      this.destroy();
      return createCommandEncoder.call(this, descriptor);
    };
  });
  await dragSlider(page, 9);
  expect(shippedTokens(await question(page))).toBe(9);
  await expect(page.locator('.backend')).toHaveText('WebAssembly');
  await expect(page.locator('.notice', { hasText: 'The graphics card stopped answering' })).toBeVisible();
});
