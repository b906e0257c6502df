import { expect, test } from '@playwright/test';
import { button, openBlankPage } from './page.ts';
import {
  dialog,
  expectAccessible,
  field,
  openFile,
  panel,
  press,
  questionField,
  questions,
  saved,
  textFile,
  writeOwn,
} from './worksheet.ts';

const CHAPTER = `# Rocks

**Magma** is molten rock that lies beneath the ground. **Basalt** is a dark rock that forms when lava cools.

# Discoveries

**Radium** is a radioactive metal that glows in the dark. Marie Curie was born in Warsaw in 1867. Henri Becquerel found that uranium gives off rays in 1896. Ernest Rutherford named the alpha particle in 1899. James Chadwick discovered the neutron at Cambridge in 1932. An **isotope** is a form of an element with a different number of neutrons.`;

test('a teacher chooses sections and terms, swaps a choice, replaces a question and gets choices for their own', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await openBlankPage(page);
  await openFile(page, textFile('science.md', CHAPTER));
  await button(page, 'Make a quiz').click();
  const form = dialog(page);
  const term = (name: RegExp) => form.getByRole('group', { name: 'Key terms' }).getByRole('checkbox', { name });
  const row = questions(page).first();
  const wrong = (n: number, of = row) => field(of, `Wrong choice ${n}`);

  await test.step('the key terms are ticked, with their definitions, and follow the sections', async () => {
    await expect(term(/magma.*molten rock/i)).toBeChecked();
    await form.getByText('Sections: all 2').click();
    await form.getByRole('checkbox', { name: 'Rocks', exact: true }).uncheck();
    await expect(term(/magma/i)).toHaveCount(0);
    await term(/^radium/i).press('Space');
    await form.getByLabel('Kind', { exact: true }).selectOption('choice');
    await form.getByRole('spinbutton').fill('1');
    await form.getByLabel('Your own terms').fill('Term\tMeaning\n1867\ta year\nquasar\ta bright galaxy');
    await expect(form.getByRole('spinbutton')).toHaveValue('2');
    await expectAccessible(page, 'dialog[open]');
    await expect(button(page, 'Write the questions')).toBeInViewport({ ratio: 1 });
    await press(form, 'Write the questions');
    await expect(page.locator('aw-quiz-run .notice')).toContainText('quasar');
  });

  const answers = () =>
    panel(page)
      .getByLabel('Answer', { exact: true })
      .evaluateAll((all) => all.map(({ value }) => value));
  expect(await answers()).toContainEqual(expect.stringContaining('1867'));

  await test.step('one press swaps a wrong choice, and the old one is among the spares', async () => {
    const old = await wrong(1).inputValue();
    await row
      .getByRole('button', { name: /^Swap . for a spare/ })
      .first()
      .press('Enter');
    await expect(wrong(1)).not.toHaveValue(old);
    await expectAccessible(page, 'aw-worksheet');
    await row.getByRole('button', { name: `Use “${old}”` }).press('Enter');
    await expect(wrong(1)).toHaveValue(old);
    await expect(row.locator(':focus')).toHaveCount(1);
  });

  await test.step('a replacement keeps to what was chosen, and Undo brings back the edit', async () => {
    const before = await answers();
    await questionField(row).fill('My own words?');
    await press(row, 'Replace this question');
    await expect(questionField(row)).not.toHaveValue('My own words?');
    const after = await answers();
    expect(before).not.toContain(after[0]);
    expect(after.join()).not.toMatch(/radium|magma|basalt|rock/i);
    await expect(wrong(3)).not.toHaveValue('');
    await press(page.locator('aw-toast'), 'Undo');
    await expect(questionField(row)).toHaveValue('My own words?');
  });

  await test.step('a typed question gets three choices, which are stored', async () => {
    const own = await writeOwn(page, 'Which planet is known as the red planet?');
    await field(own, 'Kind of question').selectOption('choice');
    await field(own, 'Answer').fill('Mars');
    await field(own, 'Marks').focus();
    await expect(wrong(3, own)).toHaveValue(/^(?!Mars)[A-Z]/);
    const third = await wrong(3, own).inputValue();
    await saved(page);
    await page.reload();
    await expect(wrong(3, own)).toHaveValue(third);
  });
});
