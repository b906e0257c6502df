import { expect, test } from '@playwright/test';
import {
  ask,
  button,
  dragSlider,
  expectPassage,
  highlight,
  marked,
  openBlankPage,
  passageField,
  passageText,
  paste,
  question,
  questionField,
} from './page.ts';

const NILE = 'The Nile flows north through «Egypt». Farmers there grow cotton and wheat.';
const MINE = 'Name the country that the Nile crosses.';

test('the highlight is made by keyboard, and survives typing elsewhere', async ({ page }) => {
  await openBlankPage(page);
  await paste(page, 'The Nile flows north through Egypt');
  for (let press = 0; press < 3; press++) await page.keyboard.press('Shift+ArrowLeft');
  await expect.poll(() => marked(page)).toBe('Egypt');

  await page.keyboard.press('Home');
  await page.keyboard.type('Egypt is dry. ');
  expect(await marked(page)).toBe('Egypt');
  expect(await page.locator('aw-editor .answer').evaluate((mark) => mark.nextSibling)).toBeNull();

  // The drag begins right after a key, and outlasts the wait for a selection by keys.
  await page.keyboard.press('Home');
  await highlight(page, 'north', 1, 400);
  await page.keyboard.type('slowly');
  expect(await marked(page)).toBe('Egypt');
  await expectPassage(page, 'Egypt is dry. The Nile flows slowly through Egypt');
  expect(await question(page)).not.toContain('north');
});

test('an edit is checked, and outlives the slider, another highlight, Clear and a reload', async ({ page }) => {
  await openBlankPage(page);
  await ask(page, NILE);
  await questionField(page).fill(MINE);
  await expect(page.locator('.verdict .hint')).toBeVisible();

  await dragSlider(page, 8);
  expect(await question(page)).not.toBe(MINE);
  await page.getByRole('button', { name: MINE }).click();
  await expect(questionField(page)).toHaveValue(MINE);

  await highlight(page, 'cotton');
  await expect(questionField(page)).not.toHaveValue(MINE);
  await highlight(page, 'Egypt');
  await expect(questionField(page)).toHaveValue(MINE);

  await button(page, 'Clear').click();
  await expectPassage(page, '');
  await button(page, 'Previous passage').click();
  expect(await question(page)).toBe(MINE);

  await page.reload();
  expect(await question(page)).toBe(MINE);
  await expectPassage(page, NILE.replace(/[«»]/g, ''));

  await test.step('it is listed while its answer is deleted, and Undo brings both back', async () => {
    await highlight(page, 'Egypt');
    await page.keyboard.press('Backspace');
    await expect(page.locator('aw-other-wordings')).toContainText(`${MINE} Its answer, “Egypt”, was deleted`);
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(questionField(page)).toHaveValue(MINE);
  });

  await test.step('discarding it leaves the focus on the question', async () => {
    await button(page, 'Where').click();
    await button(page, 'Discard your edit').press('Enter');
    await expect(questionField(page)).toBeFocused();
    await expect(page.getByText(MINE)).toHaveCount(0);
  });
});

test('a book of two million characters is shown a part at a time, and more is refused', async ({ page }) => {
  const filler = 'Rivers carry sand and mud down to the sea, where they settle in layers.\n\n';
  const ending = 'The Danube ends in Romania.';
  await openBlankPage(page);
  await paste(page, filler.repeat(Math.floor(1_999_900 / filler.length)) + ending);
  const part = page.getByRole('spinbutton', { name: /^Part/ });
  await part.fill('9999');
  await part.press('Enter');
  await expect(page.getByRole('button', { name: 'Next part' })).toBeDisabled();
  const inView = await passageText(page);
  expect(inView.length).toBeLessThan(25_000);
  await highlight(page, 'Romania');
  expect(await question(page)).toContain('Danube');

  await passageField(page).press('ControlOrMeta+End');
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByText('A passage can hold up to 2 million characters')).toBeVisible();
  await page.reload();
  await expectPassage(page, inView);
  expect(await marked(page)).toBe('Romania');
});
