import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { boxOf, marked, openPage, passageField, question, questionField, slider } from './page.ts';

test.use({ hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

test('the page suits axe, a narrow screen, a finger and a screen reader', async ({ page }) => {
  await openPage(page);
  await question(page);
  await questionField(page).fill('Who saw it?');
  await slider(page).press('ArrowRight');
  const text = await question(page);
  await expect(page.locator('.question-main').getByRole('status')).toContainText(text);
  for (const summary of ['Keep some words', 'Show how it was written', 'Advanced']) {
    await page.locator('summary', { hasText: summary }).press('Enter');
  }
  await expect(page.locator('.slots .filled').first()).toBeVisible();
  await expect(page.locator('.slots .open')).toHaveCount(0);

  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 360],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 740 });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }

  // A long press is the system's own gesture, and all that it leaves for the page is a selection.
  const start = (await passageField(page).inputValue()).indexOf('Naples');
  const { left, y } = await boxOf(page, start);
  await page.touchscreen.tap(left, y);
  await passageField(page).evaluate((field: HTMLTextAreaElement, at) => field.setSelectionRange(at + 1, at + 4), start);
  await expect.poll(() => marked(page)).toBe('Naples');
});
