/** Makes docs/screenshot.png from a build: `npm run screenshot [-- FOLDER]`. It shows what a first visit shows. */

import { chromium } from '@playwright/test';
import { serve } from '../bench/browser.ts';
import { launchOptions } from '../tests/browser/chromium.ts';

const site = await serve(process.argv[2] ?? 'dist/web');
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 850 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(120_000);
  await page.goto(site.url);
  await page.locator('[data-phase=done] .verdict .hint').waitFor();
  await page.locator('aw-editor .suggestion').first().waitFor();
  await page.getByText('Ready to work offline').waitFor();
  // Suggestions arrive a paragraph at a time.
  let before: string;
  do {
    before = await page.locator('aw-editor').innerHTML();
    await page.waitForTimeout(3000);
  } while (before !== (await page.locator('aw-editor').innerHTML()));
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  await site.close();
}
