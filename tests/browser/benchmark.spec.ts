import { expect, test } from '@playwright/test';
import { button, openBlankPage } from './page.ts';

test('the Advanced panel measures speed, can be stopped, and its figures can be copied', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openBlankPage(page);
  await page.getByText('Advanced').click();
  const table = page.getByRole('table', { name: 'Speed on this device' });
  await button(page, 'Measure speed').click();
  await button(page, 'Stop measuring').click();
  await expect(table).toHaveCount(0);

  await button(page, 'Measure speed').click();
  await expect(table).toContainText(/First question\s*[1-9]\d* ms, \d+\.\d times/, { timeout: 200_000 });
  await button(page, 'Copy the figures').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/Slider move: \d+ ms.*\d+ cores/s);
});
