import { expect, test } from '@playwright/test';
import {
  column,
  docxOf,
  PDF_WITH_CHARACTER_MAP,
  paragraph,
  pdfOf,
  pptxOf,
  run,
  shape,
  slideText,
} from '../formats/files.ts';
import { expectPassage, passageField } from './page.ts';
import { chooseFile, dialog, openFile, openWithoutModel, press, textFile } from './worksheet.ts';

const PAGES = ['Bees make honey.', 'Cows give milk.', 'Hens lay eggs.'].map((line) => column([line]));
const MINE = 'The passage that I was working on.';

const pdf = async (pages, password?: string) => ({
  name: 'farm.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from(await pdfOf(pages, password)),
});

test.beforeEach(async ({ page }) => {
  await openWithoutModel(page);
  await passageField(page).fill(MINE);
});

test('a locked PDF asks for its password, then for its pages', async ({ page }) => {
  await chooseFile(page, await pdf(PAGES, 'barn'));
  await dialog(page).getByLabel('Password').fill('shed');
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('alert')).toContainText('not right');
  await expect(dialog(page).getByLabel('Password')).toBeFocused();
  await dialog(page).getByLabel('Password').fill('barn');
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toContainText('3 pages');
  await dialog(page).getByLabel('From page').fill('2');
  await press(dialog(page), 'Open');
  await expectPassage(page, /^Cows give milk\.\s+Hens lay eggs\.$/);
});

test('a Word file opens, and so does a Windows-1252 file dropped anywhere on the page', async ({ page }) => {
  await openFile(page, textFile('bees.docx', Buffer.from(await docxOf(paragraph(run('Bees make honey.'))))));
  await expectPassage(page, 'Bees make honey.');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from('The caf\xe9 is open.\r\n', (c) => c.charCodeAt(0))], 'cafe.txt'));
    return transfer;
  });
  await page.dispatchEvent('header', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop the file to open it')).toBeVisible();
  await page.dispatchEvent('header', 'drop', { dataTransfer });
  await expectPassage(page, /^The café is open\.\s*$/);
  await expect(page.getByText('Drop the file to open it')).toHaveCount(0);
});

test('a range of slides opens with what could not be read named, and so does a PDF that needs a character map', async ({
  page,
}) => {
  const slide = (title: string, more = '') => ({ shapes: shape(slideText(title), 'type="title"') + more });
  const chart = '<p:graphicFrame><c:chart/></p:graphicFrame>';
  const deck = pptxOf([slide('Bees'), slide('Cows', shape(slideText('They give milk.'), 'idx="1"') + chart)]);
  await chooseFile(page, textFile('farm.pptx', Buffer.from(deck)));
  await dialog(page).getByLabel('From slide').fill('2');
  await press(dialog(page), 'Open');
  await expect(dialog(page)).toContainText('1 chart could not be read');
  await press(dialog(page), 'OK');
  await expectPassage(page, /^(?:Cows\s+)?They give milk\.\s+\[unreadable chart\]$/);

  await openFile(page, textFile('war.pdf', PDF_WITH_CHARACTER_MAP));
  await expectPassage(page, 'The war ended in 1945 after six years.');
});

test('a file that fails or is cancelled leaves the passage as it was', async ({ page }) => {
  for (const [file, cause] of [
    [textFile('broken.pdf', 'Not found'), /damaged/],
    [textFile('long.txt', 'word '.repeat(410_000)), /2 million characters/],
  ] as const) {
    await chooseFile(page, file);
    await expect(dialog(page).getByRole('alert')).toHaveText(cause);
    await press(dialog(page), 'OK');
  }

  await chooseFile(page, await pdf(Array(200).fill(PAGES[0])));
  await expect(dialog(page)).toContainText('200 pages');
  // Pressed from within the page, so that the reading cannot finish first.
  await dialog(page).evaluate((open) => {
    const cancel = () =>
      open.textContent?.includes('Reading page') && open.querySelector<HTMLElement>('[autofocus]')?.click();
    new MutationObserver(cancel).observe(open, { subtree: true, childList: true, characterData: true });
  });
  const [reader] = page.workers().slice(-1);
  await Promise.all([reader.waitForEvent('close'), press(dialog(page), 'Open')]);
  await expectPassage(page, MINE);
});
