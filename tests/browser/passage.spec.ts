import { expect, type Page, test } from '@playwright/test';
import { button, expectPassage, highlight, marked, passageField, passageText } from './page.ts';
import { dialog, openWithoutModel, press } from './worksheet.ts';

const NOBEL = 'Melvin Calvin won the Nobel Prize in 1961.';
const WEB_PAGE = `<h1>Cells</h1><p>The <b>nucleus</b> holds 10<sup>4</sup> genes. [unreadable equation]</p>
  <h2>Kinds</h2><ul><li>Plant cells<ul><li>Guard cells</li></ul></li></ul>`;

async function copy(page: Page, flavours: Record<string, string>): Promise<void> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((all) => navigator.clipboard.write([new ClipboardItem(all)]), flavours);
}

test('a paste on a fresh page is the passage, a drag always highlights, and every passage is listed', async ({
  page,
}) => {
  await openWithoutModel(page);
  const sample = await passageText(page);
  await copy(page, { 'text/plain': NOBEL });
  await page.keyboard.press('ControlOrMeta+V');
  await expectPassage(page, NOBEL);

  await highlight(page, 'Nobel');
  await highlight(page, 'bel Prize');
  await expect.poll(() => marked(page)).toBe('Nobel Prize');
  await expectPassage(page, NOBEL);

  await test.step('Undo takes back Backspace, and Clear', async () => {
    await page.keyboard.press('Backspace');
    await expectPassage(page, 'Melvin Calvin won the No in 1961.');
    await page.keyboard.press('ControlOrMeta+Z');
    await expectPassage(page, NOBEL);
    await button(page, 'Clear').click();
    await page.keyboard.press('ControlOrMeta+Z');
    await expect.poll(() => marked(page)).toBe('Nobel Prize');
  });

  await test.step('after Clear twice and a reload, each passage can be opened or deleted', async () => {
    await button(page, 'Clear').click();
    await page.keyboard.type('Bees make honey.');
    await button(page, 'Clear').click();
    await page.reload();
    await button(page, 'My passages').click();
    const names = dialog(page).locator('li .reading');
    await expect(names).toHaveText(['Bees make honey.', NOBEL, 'The town under the ash']);
    await press(dialog(page), 'Delete Bees make honey.');
    await press(dialog(page), 'Delete passage');
    await expect(names).toHaveCount(2);
    await names.last().click();
    await expectPassage(page, sample);
  });
});

test('a pasted web page keeps its headings, terms and bullets through edits and a reload', async ({ page }) => {
  await openWithoutModel(page);
  await copy(page, { 'text/html': WEB_PAGE, 'text/plain': 'Cells The nucleus holds 104 genes.' });
  await passageField(page).press('ControlOrMeta+V');
  await expectPassage(page, /holds 10⁴ genes/);
  await page.keyboard.type(' too');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('Living ');
  await page.reload();

  const line = (text: string) => page.locator('.cm-line', { hasText: text });
  const style = (text: string, name: string) =>
    line(text).evaluate((element, property) => Number.parseFloat(getComputedStyle(element)[property]), name);
  await expect(page.locator('[data-heading]')).toHaveText(['Living Cells', 'Kinds']);
  await expect(page.getByLabel('Title', { exact: true })).toBeHidden();
  expect(await style('Kinds', 'fontSize')).toBeGreaterThan(await style('nucleus', 'fontSize'));
  expect(await style('Guard cells too', 'paddingLeft')).toBeGreaterThan(await style('Plant cells', 'paddingLeft'));
  await expect(page.locator('aw-editor .term')).toHaveText('nucleus');
  await expect(page.locator('aw-editor .unreadable')).toHaveText('[unreadable equation]');

  await test.step('words that are cut and pasted within the passage stay a term', async () => {
    await highlight(page, 'The nucleus ');
    await page.keyboard.press('ControlOrMeta+X');
    await expect(page.locator('aw-editor .term')).toHaveCount(0);
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.press('ControlOrMeta+V');
    await expect(line('Guard cells').locator('.term')).toHaveText('nucleus');
  });
});
