import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { readDocument } from '../../src/formats/read/read.ts';
import { writeWorksheet } from '../../src/formats/write/write.ts';
import { EVERY_KIND, item } from '../formats/worksheets.ts';
import { dialog, openWithoutModel, panel, press, restoreBackup, textFile } from './worksheet.ts';

test('the practice page is answered offline on a phone, marks itself and shows the sentences', async ({
  page,
  context,
}) => {
  const hostile = '</script><img src=x onerror=alert(1)> is “it’s”?';
  const own = item({ question: hostile, answer: 'It’s −40 °C', accepted: [], source: undefined });
  const { bytes } = await writeWorksheet({ ...EVERY_KIND, items: [...EVERY_KIND.items, own] }, 'html');
  await page.setViewportSize({ width: 360, height: 700 });
  await context.setOffline(true);
  await page.setContent(Buffer.from(bytes).toString());
  const question = (n: number) =>
    page
      .getByRole('group')
      .filter({ has: page.locator('legend') })
      .nth(n - 1);
  await expect(question(7)).toContainText(hostile);

  await question(1).getByRole('textbox').fill(' sicilia. ');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Mount Etna is on Sicily.').first()).toBeHidden();
  await question(2).getByLabel('Malta').check();
  await question(4).getByLabel('False').check();
  await question(5).getByLabel('below the ground').selectOption('magma');
  await question(5).getByLabel('above the ground').selectOption('crater');
  await question(7).getByRole('textbox').fill("it's -40 C");
  await press(page.locator('form'), 'Mark my answers');
  const results = [
    '✓ Right.',
    '✗ Not right.',
    '✗ Not right.',
    '✓ Right.',
    '1 of 3 right.',
    'Check this one yourself.',
    '✓ Right.',
  ];
  await expect(page.locator('.result')).toHaveText(results);
  await expect(page.getByRole('status')).toHaveText('You scored 4 out of 8.');
  await expect(question(4).getByText('Mount Etna is on Sicily.')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await press(page.locator('form'), 'Start again');
  await expect(question(1).getByRole('textbox')).toHaveValue('');
  await expect(question(4).getByText('Mount Etna is on Sicily.')).toBeHidden();
});

test('the preview has the printer’s pages, and the browser’s own Print gives the student’s sheet', async ({
  page,
  context,
}) => {
  await openWithoutModel(page);
  const items = Array.from({ length: 12 }, (_, n) =>
    item({ id: `q${n}`, question: `Where is Etna ${n}?`, kind: 'open' }),
  );
  const worksheets = [{ ...EVERY_KIND, items, updated: 1 }];
  await restoreBackup(
    page,
    textFile('backup.json', JSON.stringify({ format: 'askwright-backup', version: 2, worksheets, passages: [] })),
  );
  const { text } = await readDocument('sheet.pdf', new Uint8Array(await page.pdf({ preferCSSPageSize: true })));
  expect(text).toMatch(/Name.*Where is Etna 0.*Where is Etna 11/s);
  expect(text).not.toMatch(/Sicily|Export/);

  await press(panel(page), 'Print');
  const paper = page.frameLocator('iframe').locator('body');
  await dialog(page).getByLabel('Parts').selectOption('key');
  await expect(paper).not.toContainText('Name');
  await dialog(page).getByLabel('Parts').selectOption('both');
  await dialog(page).getByLabel('Include the passage').check();
  await dialog(page).getByLabel('Versions').selectOption('2');
  await expect(paper).toContainText(/basalt.*Version B.*Answer key/s);
  const printer = await context.newPage();
  await printer.setContent(await page.locator('iframe').getAttribute('srcdoc'));
  const pages = (await printer.pdf({ preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g);
  await expect(dialog(page)).toContainText(`${pages.length} pages`);

  await page.locator('iframe').evaluate((frame: HTMLIFrameElement) => {
    frame.contentWindow.addEventListener('beforeprint', () => frame.setAttribute('data-printed', ''));
  });
  await press(dialog(page), 'Print');
  await expect(page.locator('iframe[data-printed]')).toHaveCount(1);
});
