import { expect, test } from '@playwright/test';
import {
  ask,
  button,
  dragSlider,
  exactSwitch,
  expectPassage,
  highlight,
  marked,
  openBlankPage,
  openPage,
  passageField,
  passageText,
  question,
  questionField,
  questionPanel,
  slider,
} from './page.ts';
import { shippedTokens } from './tokens.ts';
import * as worksheet from './worksheet.ts';

const CURIE = 'Marie Curie discovered radium in «1898». She worked in Paris with her husband, Pierre.';

test('the first visit shows a sample, its question, the back end and suggested answers', async ({ page }) => {
  await openPage(page);
  expect(await question(page)).toMatch(/^[A-Z][^?]+\?$/);
  expect(await passageText(page)).toContain(await marked(page));
  await expect(page.locator('.backend')).toHaveText('WebAssembly');
  await expect(page.locator('.verdict .hint')).toBeVisible();

  await test.step('one click takes a suggestion, and so does the keyboard', async () => {
    const suggestion = page.locator('aw-editor .suggestion').first();
    const words = (await suggestion.textContent()) ?? '';
    await suggestion.click({ position: { x: 4, y: 12 } });
    await expect.poll(() => marked(page)).toContain(words);
    const first = await marked(page);
    await expect(page.locator('aw-editor .suggestion').nth(1)).toBeAttached();
    await button(page, 'Next suggested answer').press('Enter');
    await expect.poll(() => marked(page)).not.toBe(first);
    await expect(page.locator('.question-answer mark')).toHaveText(await marked(page));
  });

  await test.step('a paste replaces the sample and its title', async () => {
    await page.context().grantPermissions(['clipboard-write']);
    await page.evaluate(() => navigator.clipboard.writeText('My own words.'));
    await passageField(page).press('ControlOrMeta+V');
    await expectPassage(page, 'My own words.');
    await expect(page.locator('.passage-title')).toHaveValue('');
  });
});

test('a teacher pastes, highlights, drags the slider, steers, and keeps a question', async ({ page }) => {
  await openBlankPage(page);
  expect(await ask(page, CURIE)).toMatch(/^[A-Z].*(Curie|radium).*\?$/);

  await test.step('with the switch on, the question has exactly the length under the thumb', async () => {
    await exactSwitch(page).check();
    for (const length of [7, 14]) {
      await dragSlider(page, length);
      expect(shippedTokens(await question(page))).toBe(length);
      await expect(slider(page)).toHaveAttribute('aria-valuetext', new RegExp(`^${length} tokens`));
    }
    await exactSwitch(page).uncheck();
    await button(page, 'Auto').click();
    expect(shippedTokens(await question(page))).toBe(Number(await slider(page).inputValue()));
  });

  await test.step('an alternative takes the place of the question', async () => {
    const before = await question(page);
    const alternative = page.locator('.alternative').first();
    const words = await alternative.innerText();
    await alternative.click();
    expect(await question(page)).not.toBe(before);
    expect(words).toContain(await question(page));
  });

  await test.step('the opening and kept words are obeyed', async () => {
    await button(page, 'How').click();
    expect(await question(page)).toMatch(/^How /);
    await button(page, 'How').click();
    await questionField(page).fill('What year saw her husband discover radium?');
    await page.getByText('Keep some words').click();
    for (const word of ['her', 'husband']) await button(page, word).click();
    expect(await question(page)).toContain('her husband');
    await expect(page.locator('.question-head h2')).toHaveText('Question');

    await questionField(page).fill('Which famous year was it?');
    for (const word of ['Which', 'famous']) await button(page, word).click();
    expect(await question(page)).toMatch(/^Which famous (?!.*famous)/);
    await button(page, 'What').click();
    expect(await question(page)).toMatch(/^What (?!.*Which).*famous/);
    await button(page, 'Keep none').click();
  });

  await test.step('the replay shows the order in which the slots were filled', async () => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await button(page, 'What').click();
    await exactSwitch(page).check();
    await dragSlider(page, 9);
    await page.getByText('Show how it was written').click();
    await expect(page.locator('.slots .open').first()).toBeVisible();
    await expect(page.locator('.slots .latest')).toContainText(/\d%/);

    const turns = async () => {
      await question(page);
      const labels = await page.locator('.slots small:first-child').allTextContents();
      return labels.map((label) => Number(label.replace('Turn', '')));
    };
    const leftToRight = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    expect(await turns()).toEqual(leftToRight);
    await page.getByText('Advanced').click();
    await page.getByLabel('Order').selectOption('random');
    const shuffled = await turns();
    expect(shuffled).not.toEqual(leftToRight);
    expect(shuffled.toSorted()).toEqual(leftToRight);
    await page.emulateMedia({ reducedMotion: 'reduce' });
  });

  await test.step('it is copied, and added to the worksheet', async () => {
    const text = await question(page);
    await questionPanel(page).getByRole('button', { name: 'Copy' }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
    await button(page, 'Add to worksheet').click();
    await expect(worksheet.questionField(worksheet.questions(page).first())).toHaveValue(text);
  });
});

test('dragging on a real passage shows longer and shorter questions from one pool, each with its true length', async ({
  page,
}) => {
  await openPage(page);
  await highlight(page, 'Pompeii');
  const shown: number[] = [];
  for (const length of [6, 14, 22]) {
    await dragSlider(page, length);
    const text = await question(page);
    expect(text).toMatch(/^[A-Z](?!.*Pompeii).*(eruption|ash|town).*\?$/);
    await expect(page.locator('.length-reading')).toHaveText(
      `${text.split(' ').length} words · ${shippedTokens(text)} tokens`,
    );
    await expect(page.locator('.verdict .hint')).toBeVisible();
    shown.push(shippedTokens(text));
  }
  expect(shown).toEqual(shown.toSorted((a, b) => a - b));
  expect(shown[2] - shown[0]).toBeGreaterThanOrEqual(4);
});

test('a question that needs two sentences shows the second, and the teacher can pick another', async ({ page }) => {
  const [born, prize] = ['Marie Curie was born in Warsaw.', 'Radium later won her a Nobel Prize.'];
  await openBlankPage(page);
  await ask(page, `${born} Marie Curie discovered radium in «1898». ${prize}`);
  await page.getByRole('switch', { name: 'Join two facts' }).check();
  await expect.poll(() => marked(page, 'second')).not.toBe('');
  const other = (await marked(page, 'second')) === born ? prize : born;

  await button(page, 'Pick the second sentence').click();
  await highlight(page, 'discovered');
  await expect(page.getByText('That sentence holds the answer')).toBeVisible();
  await highlight(page, other.slice(-8, -1));
  await expect.poll(() => marked(page, 'second')).toBe(other);
  expect(await marked(page)).toBe('1898');

  // No question of four tokens can draw on both.
  await exactSwitch(page).check();
  await slider(page).press('Home');
  expect(await question(page)).toBe('');
  await expect(page.getByText('No question here really needs both sentences')).toBeVisible();
});
