import { expect, test } from '@playwright/test';
import { boxOf, marked, openPage, passageField, passageText, question, questionField, slider } from './page.ts';
import { expectAccessible } from './worksheet.ts';

test.use({ hasTouch: true });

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
    await expectAccessible(page, 'html');
  }

  await test.step('text of twice the size needs no scrolling sideways on a phone', async () => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
  });

  // A long press is the system's own gesture, and all that it leaves for the page is a selection.
  // The word is in no suggested answer, which a tap would choose.
  const start = (await passageText(page)).indexOf('been quiet');
  const { left, y } = await boxOf(page, start);
  await page.touchscreen.tap(left, y);
  const words = await page.evaluateHandle(() => {
    getSelection().modify('extend', 'forward', 'word');
    return getSelection().focusNode;
  });
  await expect(page.locator('.question-answer mark')).toHaveText('been');
  // The handles go if the words under them are drawn again.
  expect(await words.evaluate((node) => node === getSelection().focusNode)).toBe(true);
  await passageField(page).blur();
  await expect.poll(() => marked(page)).toBe('been');
});
