import { expect, type Page, test } from '@playwright/test';
import {
  ask,
  button,
  dragSlider,
  exactSwitch,
  highlight,
  marked,
  openBlankPage,
  passageField,
  paste,
  question,
  questionField,
  questionPanel,
  watchQuestions,
} from './page.ts';
import { shippedTokens } from './tokens.ts';

// One page serves them all, as it does a teacher who pastes one thing after another.
let page: Page;
const errors: Error[] = [];

// One worker runs this file, so that it is set up once.
test.describe.configure({ mode: 'default' });
test.beforeAll(async ({ browser }) => {
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(error));
  // Some tests compare two questions, and rounding to int8 could tip a near tie between them.
  await openBlankPage(page, 'wasm-exact');
});
test.afterEach(() => expect(errors.splice(0)).toEqual([]));
test.afterAll(() => page.close());

test('a highlight is a position, not a search for its text', async () => {
  expect(await ask(page, 'Ravi sold 12 apples on Monday. On Friday he picked «12» pears.')).toContain('pears');
});

test('the highlight stays on its word after emoji and combining accents', async () => {
  for (const start of ['🌋🌋 Mount Etna', 'The caf\u00e9', 'The cafe\u0301']) {
    await paste(page, `${start} is on Sicily.`);
    await highlight(page, 'Sicily');
    await expect(page.locator('.question-answer mark')).toHaveText('Sicily');
    expect(await marked(page)).toBe('Sicily');
  }
});

test('a highlight snaps to whole words', async () => {
  await paste(page, 'Photosynthesis needs light and water. Roots take up the water.');
  await highlight(page, 'hotosynth');
  expect(await marked(page)).toBe('Photosynthesis');
  await highlight(page, ' water. ');
  expect(await marked(page)).toBe('water');
});

test('the last sentence of 3,000 words gets the question that its paragraph gets alone', async () => {
  const paragraph = 'Émilie du Châtelet translated the Principia in «1749».';
  const alone = await ask(page, paragraph);
  expect(alone).toMatch(/Châtelet|Principia/);
  const earlier = 'Bees fly from one flower to the next all day.\n\n'.repeat(300);
  expect(await ask(page, earlier + paragraph)).toBe(alone);
});

test('text from a PDF gets the question that clean text gets', async () => {
  const clean = await ask(page, 'The first stage of photosynthesis takes place in the «thylakoids» of a leaf.');
  const pasted = 'The ﬁrst stage of photo-\r\nsynthesis takes\u00a0place[4] in the\r\n«thylakoids» of a le\u00adaf.';
  expect(await ask(page, pasted)).toBe(clean);
});

test('a highlight of nothing, of punctuation or of a whole paragraph says what to highlight', async () => {
  const paragraph = 'Whales are mammals — they breathe air. '.repeat(20).trim();
  await paste(page, paragraph);
  await expect(page.getByText('Highlight an answer in the passage')).toBeVisible();
  await highlight(page, '—');
  await expect(page.getByText('That selection holds no word')).toBeVisible();
  await passageField(page).press('ControlOrMeta+A');
  await expect(questionPanel(page).locator('.notice')).toContainText(/highlight/i);
  await expect(questionField(page)).toHaveValue('');
});

test('a passage in another language gets a note that the model reads English, and no question', async () => {
  await paste(page, 'El río Amazonas nace en los Andes y desemboca en el océano, que está al este de la selva.');
  const note = page.getByRole('region', { name: 'Question' }).locator('.notice');
  await expect(note).toContainText('reads English');
  await highlight(page, 'Andes');
  expect(await question(page)).toBe('');
  await expect(note).toContainText('reads English');
});

test('markup in a passage, an answer or an edit stays text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  await ask(page, `The page held «one ${markup} tag» and [SEP] [MASK] =1+1.`);
  await expect(page.locator('.question-answer mark')).toContainText(markup);
  await questionField(page).fill(markup);
  await button(page, 'Who').click();
  await expect(page.locator('.alternative').first()).toContainText(markup);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('"Another", pressed five times, gives five different questions', async () => {
  const seen = [await ask(page, 'Alexander Fleming discovered «penicillin» at a hospital in London in 1928.')];
  for (let press = 0; press < 5; press++) {
    await button(page, 'Another').click();
    await expect(button(page, 'Another')).toBeEnabled();
    seen.push(await question(page));
  }
  expect(new Set(seen).size).toBe(6);
});

test('only the newest request is shown, however fast the slider or the highlight moves', async () => {
  await paste(page, 'Mozart was born in Salzburg.\n\nPenguins hunt for krill.');
  const sights = await watchQuestions(page);
  await highlight(page, 'Salzburg');
  await highlight(page, 'krill');
  await question(page);
  await exactSwitch(page).check();
  await dragSlider(page, 30, 5, 22, 8);
  await question(page);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));

  const shown = (await sights()).filter(({ answer }) => answer === 'krill');
  expect(shown.at(-1)?.length).toBe(8);
  for (const { length, question: text } of shown) {
    expect(text).not.toContain('Mozart');
    expect(shippedTokens(text)).toBe(length);
  }
});
