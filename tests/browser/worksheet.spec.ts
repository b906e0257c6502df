import { expect, type Page, test } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { expectMarks } from '../formats/read-back.ts';
import { ask, button, expectPassage, marked, openBlankPage, paste } from './page.ts';
import {
  chooseFile,
  dialog,
  downloaded,
  expectAccessible,
  exportAs,
  field,
  makeQuiz,
  openLibrary,
  openWithoutModel,
  panel,
  press,
  prompts,
  questionField,
  questions,
  restoreBackup,
  showWorksheet,
  startQuiz,
  textFile,
  titleField,
  writeOwn,
} from './worksheet.ts';

const EVERY_KIND = 'tests/fixtures/store/backup-v2.json';

const CHAPTER = `Marie Curie was born in Warsaw in 1867. She moved to Paris in 1891 to study physics at the Sorbonne. In 1898 Marie Curie and Pierre Curie discovered radium.

Henri Becquerel had found that uranium gives off rays in 1896. Ernest Rutherford named the alpha particle in 1899. James Chadwick discovered the neutron at Cambridge in 1932.`;

async function threeQuestions(page: Page): Promise<void> {
  await openWithoutModel(page);
  for (const question of ['One?', 'Two?', 'Three?']) await writeOwn(page, question, 'Yes');
}

const action = (row, name: string) => row.getByRole('button', { name, exact: true });
const inOrder = (page: Page, ...expected: string[]) => expect.poll(() => prompts(page)).toEqual(expected);

test('a question from the page is added, changes kind, is rewritten and leads back to its own place', async ({
  page,
}) => {
  await openBlankPage(page);
  const asked = await ask(page, CHAPTER.replace('1891', '«1891»'));
  await button(page, 'Add to worksheet').click();
  await button(page, 'Add to worksheet').click();
  await expect(page.getByText('already question 1')).toBeVisible();
  await showWorksheet(page);
  const row = questions(page);
  await inOrder(page, asked);
  await expect(field(row, 'Answer')).toHaveValue('1891');
  await expect(row.getByRole('button', { name: 'Approved' })).toBeVisible();

  await field(row, 'Kind of question').selectOption('blank');
  await expect(questionField(row)).toHaveValue(/moved to Paris in _____ to study/);
  await field(row, 'Kind of question').selectOption('choice');
  for (const n of [1, 2, 3]) await expect(field(row, `Wrong choice ${n}`)).toHaveValue(/^(?!1891)\d{4}$/);

  await questionField(row).fill('A poor question?');
  await expect(row).toContainText('Edited');
  await press(row, 'Rewrite');
  await expect(questionField(row)).not.toHaveValue('A poor question?');
  await press(panel(page), 'Undo');
  await inOrder(page, 'A poor question?');

  await field(row, 'Kind of question').selectOption('short');
  await field(row, 'Answer').fill('Niels Bohr');
  await press(row, 'Rewrite');
  await expect(page.locator('aw-toast')).toContainText('not in the passage');
  await field(row, 'Answer').fill('1891');

  await paste(page, `A new opening about 1891.\n\n${CHAPTER}`);
  await press(row, 'Show in the passage');
  await expect.poll(() => marked(page)).toBe('1891');
  expect(await page.locator('aw-editor .answer').evaluate((mark) => mark.previousSibling?.textContent)).not.toMatch(
    /about $/,
  );
  await expectPassage(page, /^A new opening/);

  await paste(page, 'Quite another text.');
  await press(row, 'Show in the passage');
  await expectPassage(page, CHAPTER);
  await expect.poll(() => marked(page)).toBe('1891');
});

test('a quiz says why it is short, is undone in one step, and keeps what it has when cancelled', async ({ page }) => {
  await openBlankPage(page);
  await paste(page, 'Marie Curie was born in Warsaw in 1867. James Chadwick discovered the neutron in 1932.');
  await makeQuiz(page, { count: 20, kind: 'short' });
  const made = await questions(page).count();
  expect(made).toBeGreaterThan(0);
  await expect(page.locator('aw-quiz-run p').first()).toContainText(`Added ${made} question`);
  await expect(page.locator('aw-quiz-run p').nth(1)).toContainText('20');
  await press(panel(page), 'Undo');
  await expect(questions(page)).toHaveCount(0);

  await paste(page, CHAPTER);
  await startQuiz(page, { count: 20, kind: 'choice' });
  // Pressed from within the page, so that the quiz cannot finish first.
  await page.waitForFunction(() => {
    const written = document.querySelector('aw-worksheet-item');
    if (written) document.querySelector<HTMLElement>('.ws-progress button')?.click();
    return written;
  });
  await expect(page.locator('aw-quiz-run')).toContainText(`Stopped after ${await questions(page).count()} question`);
});

test('questions are moved by keyboard and by dragging, deleted, and brought back', async ({ page }) => {
  await threeQuestions(page);
  await action(questions(page).first(), 'Move down').focus();
  await page.keyboard.press('Enter');
  await inOrder(page, 'Two?', 'One?', 'Three?');
  await expect(action(questions(page).nth(1), 'Move down')).toBeFocused();
  await page.keyboard.press('Enter');
  await inOrder(page, 'Two?', 'Three?', 'One?');

  await questions(page).last().locator('.ws-number').dragTo(questions(page).nth(1));
  await inOrder(page, 'Two?', 'One?', 'Three?');

  await press(questions(page).nth(1), 'Delete');
  await inOrder(page, 'Two?', 'Three?');
  await expect(action(questions(page).last(), 'Delete')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await inOrder(page, 'Two?', 'One?', 'Three?');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await inOrder(page, 'Two?', 'Three?');
  await press(page.locator('aw-toast'), 'Undo');
  await page.reload();
  await inOrder(page, 'Two?', 'One?', 'Three?');
});

test('what the teacher types reaches an export as text, and what a format cannot take is listed', async ({ page }) => {
  const awkward = '<img src=x onerror=alert(1)> a{b}~c#d?';
  await openWithoutModel(page);
  const short = await writeOwn(page, awkward, 'the mitochondria');
  await field(short, 'Add an accepted answer').pressSequentially('p');
  await page.keyboard.type('owerhouse');
  const choice = await writeOwn(page, 'Which is a planet?', 'Mars');
  await field(choice, 'Kind of question').selectOption('choice');
  await expect(choice).toContainText('Needs 3 wrong choices');
  for (const [n, wrong] of ['Moon', 'Sun', 'Pluto'].entries()) await field(choice, `Wrong choice ${n + 1}`).fill(wrong);
  await expect(choice).not.toContainText('Needs');

  const [first, second] = parse(await exportAs(page, 'CSV'), { bom: true, columns: true });
  expect(first).toMatchObject({ question: awkward, accepted: expect.stringMatching(/^powerhouse\W+mitochondria$/) });
  const shown = await choice.locator('.ws-choices textarea').evaluateAll((fields) => fields.map(({ value }) => value));
  expect([1, 2, 3, 4].map((n) => second[`choice ${n}`])).toEqual(shown);

  await press(panel(page), 'Export');
  await dialog(page).getByRole('radio', { name: 'Kahoot' }).check();
  await expect(dialog(page)).toContainText('Import spreadsheet');
  await expect(dialog(page).getByRole('listitem')).toHaveText([/Question 1\. \w+/]);
  await expect(page.locator('aw-worksheet img')).toHaveCount(0);
});

/** What a teacher reads in each row: its number, its words, and what is marked right. */
function readScreen(page: Page) {
  return questions(page).evaluateAll((rows) =>
    rows.map((row) => {
      const all = (selector: string) => [...row.querySelectorAll(selector)];
      const values = (selector: string) =>
        all(`${selector} textarea`)
          .map(({ value }) => value)
          .filter(Boolean);
      const [words] = all('textarea');
      const kind = row.querySelector('select').value;
      const lettered = all('.ws-choices .ws-answer').filter((choice) => choice.querySelector('.ws-letter').textContent);
      const verdicts = all('.ws-verdict .ws-answer');
      const pairs = all('.ws-pair').map((pair) => [...pair.querySelectorAll('textarea')].map(({ value }) => value));
      return {
        id: row.closest('li').dataset.id,
        kind,
        number: Number(row.querySelector('.ws-number').textContent) || undefined,
        prompt: words.value || words.placeholder,
        letters: lettered.map((choice) => choice.querySelector('.ws-letter').textContent).join(''),
        choices: { choice: values('.ws-choices'), truefalse: verdicts.map(({ textContent }) => textContent.trim()) }[
          kind
        ],
        pairs: kind === 'matching' ? pairs.slice(0, -1).map(([term, definition]) => ({ term, definition })) : undefined,
        right: [
          ...values('.ws-right'),
          ...values('.ws-accepted'),
          ...all('.ws-variant, button.ws-right').map(({ textContent }) => textContent.trim()),
        ],
      };
    }),
  );
}

test('every kind is edited beside its passage, and the key says what the screen says', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await openWithoutModel(page);
  await button(page, 'One question').click();
  await expect(button(page, 'Make a quiz')).toBeInViewport({ ratio: 1 });
  await chooseFile(page, 'tests/fixtures/store/backup-v1-retyped.json');
  await dialog(page)
    .getByRole('button', { name: /^Atoms 7 questions/ })
    .click();
  await expectPassage(page, /^Matter has three/);
  const row = (n: number) => questions(page).nth(n);
  await expect(row(4)).toBeInViewport({ ratio: 0.99 });

  await field(row(0), 'Answer').fill('−40 °C');
  await press(row(0), 'Stop accepting -40C');
  await field(row(1), 'Kind of question').selectOption('truefalse');
  await press(row(1), 'False');
  await questionField(row(2)).fill('');
  await press(row(3), 'It is still right');
  await field(row(4), 'Wrong choice 1').fill('');
  await press(row(4), 'Make A the right answer');
  await press(row(5), 'Word bank');
  await field(row(6), 'Kind of question').selectOption('matching');
  for (const [n, term] of ['proton', 'electron', 'neutron'].entries()) {
    await field(row(6), `Term ${n + 1}`).fill(term);
    await field(row(6), `Definition ${n + 1}`).fill(`charge ${n}`);
  }
  await field(await writeOwn(page, 'Describe an atom.', 'Mostly empty.'), 'Kind of question').selectOption('open');

  const screen = await readScreen(page);
  expect(screen.map(({ number }) => number)).toEqual([1, 2, undefined, 3, 4, 5, 6, 7]);
  expect(screen[0].right).toEqual(['−40 °C', '-40 °C', '-40 C', '-40 degrees C']);
  expect(screen[4]).toMatchObject({
    letters: 'ABC',
    choices: ['John Dalton', 'Democritus', 'James Chadwick'],
    right: ['John Dalton'],
  });
  const finished = screen.filter(({ number }) => number);
  await expectMarks('docx', { bytes: await exportAs(page, 'Word'), leftOut: [] }, finished);
  const withBank = finished.with(4, { ...finished[4], prompt: `${finished[4].prompt} Word bank: 1808` });
  await expectMarks('moodle', { bytes: await exportAs(page, 'Moodle XML'), leftOut: [] }, withBank);

  await test.step('a colleague opens it from a file, and makes a copy', async () => {
    await openLibrary(page);
    const file = await downloaded(page, () => press(dialog(page), 'Save as a file Atoms'));
    await press(dialog(page), 'Delete Atoms');
    await press(dialog(page), 'Delete worksheet');
    await expect(dialog(page).getByRole('listitem')).toHaveCount(1);
    await press(dialog(page), 'Close');
    await chooseFile(page, textFile('Atoms.askwright.json', file));
    await expect(titleField(page)).toHaveValue('Atoms');
    await openLibrary(page);
    await press(dialog(page), 'Duplicate Atoms');
    await expect(titleField(page)).toHaveValue('Atoms (copy)');
    expect(await readScreen(page)).toEqual(screen);
  });
});

test('several worksheets are kept apart, and one is deleted only on the teacher’s word', async ({ page }) => {
  await openWithoutModel(page);
  await titleField(page).fill('Monday');
  await writeOwn(page, 'For Monday?');
  await openLibrary(page);
  await press(dialog(page), 'New worksheet');
  await titleField(page).fill('Friday');
  await writeOwn(page, 'For Friday?');
  await openLibrary(page);
  await dialog(page)
    .getByRole('button', { name: /^Monday 1 question/ })
    .click();
  await inOrder(page, 'For Monday?');
  await page.reload();
  await inOrder(page, 'For Monday?');

  await openLibrary(page);
  await press(dialog(page), 'Delete Monday');
  await press(dialog(page), 'Cancel');
  await expect(dialog(page).getByRole('listitem')).toHaveCount(2);
  await press(dialog(page), 'Delete Monday');
  await press(dialog(page), 'Delete worksheet');
  await expect(dialog(page).getByRole('listitem')).toHaveText([/Friday/]);
  await inOrder(page, 'For Friday?');
});

test('the worksheet and its dialogs pass axe and fit, light at 1280 px and dark at 360', async ({ page }) => {
  await openWithoutModel(page);
  await restoreBackup(page, EVERY_KIND);
  await press(panel(page), 'Instructions and source');
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 360],
  ] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 1000 });
    await questions(page).last().scrollIntoViewIfNeeded();
    await expectAccessible(page, 'aw-worksheet');
    for (const name of ['Make a quiz', 'Export', 'Print', 'My worksheets']) {
      await button(page, name).click();
      await expect(dialog(page).locator('.button.primary')).toBeEnabled();
      await expectAccessible(page, 'dialog[open]');
      await page.keyboard.press('Escape');
      await expect(button(page, name)).toBeFocused();
    }
  }
});
