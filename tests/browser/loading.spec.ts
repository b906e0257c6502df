import { readFileSync } from 'node:fs';
import { expect, type Route, test } from '@playwright/test';
import { button, passageField, question } from './page.ts';

test('each failed download names its cause, and a retry works', async ({ page, context }) => {
  const weights = readFileSync('public/models/askwright/weights.bin');
  const failNext = (url: RegExp, answer: (route: Route) => Promise<void>) => context.route(url, answer, { times: 1 });

  await test.step('a download that stalls can be started again', async () => {
    await page.clock.install();
    const stalled = new Promise((resolve) => failNext(/weights\.bin/, async () => resolve(undefined)));
    await page.goto('./?backend=webgpu');
    await stalled;
    await expect(async () => {
      await page.clock.fastForward(20_000);
      await expect(page.getByText('Nothing has arrived')).toBeVisible({ timeout: 500 });
    }).toPass();
  });

  await failNext(/weights\.bin/, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html><p>Home' }),
  );
  await button(page, 'Try again').click();
  const alert = page.getByRole('region', { name: 'Question' }).getByRole('alert');
  await expect(alert).toContainText('a web page');
  await expect(passageField(page)).toBeEditable();

  await failNext(/weights\.bin/, (route) => route.fulfill({ body: weights.subarray(0, 100_000) }));
  await button(page, 'Try again').click();
  await expect(alert).toContainText(/cut short/);

  await context.route(/\.wasm$/, (route) => route.abort());
  await button(page, 'Try again').click();
  await expect(alert).toContainText(/connection/);

  await context.unrouteAll();
  await button(page, 'Try again').click();
  expect(await question(page)).toMatch(/\?$/);

  await test.step('WebGPU was asked for and there is no adapter, so the page says that wasm runs', async () => {
    await expect(page.locator('.backend')).toHaveText('WebAssembly');
    await expect(page.locator('.notice', { hasText: 'runs on the processor' })).toBeVisible();
  });
});
