import { expect, type Page, test } from '@playwright/test';
import { button, passageField } from './page.ts';
import { dialog, downloaded, openWithoutModel, press } from './worksheet.ts';

const mark = (page: Page) => page.locator('aw-passage-panel aw-saved-mark');
const passagesIn = (backup) => JSON.parse(backup).passages.map(({ text }) => text);

test('without the browser’s promise, the page says so and offers a backup, a file and installing', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => sessionStorage.getItem('promised') !== null;
    navigator.storage.persist = async () => window.isInstalled && !sessionStorage.setItem('promised', 'yes');
    // A test cannot work the system's file picker, but the handle and the file are real.
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('mine.json', { create: true });
  });
  const fileOnDisk = () => page.evaluate(async () => (await (await showSaveFilePicker()).getFile()).text());
  await openWithoutModel(page);
  await passageField(page).fill('Bees make honey.');
  await expect(mark(page)).toHaveText(/Saved\s+The browser may erase it/);
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { isInstalled: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });

  await press(mark(page), 'The browser may erase it');
  await expect(dialog(page)).toContainText('models are not in a backup');
  expect(passagesIn(await downloaded(page, () => press(dialog(page), 'Back up now')))).toContain('Bees make honey.');
  await press(dialog(page), 'Install');
  await expect(dialog(page)).toContainText('which has promised to keep it');
  await expect(mark(page)).not.toContainText('erase');

  await press(dialog(page), 'Choose a file');
  await expect(mark(page)).toContainText('Backed up to a file');
  await page.reload();
  await button(page, 'Clear').click();
  await page.keyboard.type('Hens lay eggs.');
  await expect
    .poll(async () => passagesIn(await fileOnDisk()))
    .toEqual(expect.arrayContaining(['Bees make honey.', 'Hens lay eggs.']));
});
