import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { expect, type Page, test } from '@playwright/test';
import { readPack } from '../../src/model/pack/node.ts';
import { vocabularyOf } from '../../src/model/pack/pack.ts';
import { packFromFile } from '../../src/model/pack-file.ts';
import { BERTS } from '../../src/train/bert-files.ts';
import { configOf, randomBert, safetensorsOf } from '../train/berts.ts';
import { button, openPage, question, questionField } from './page.ts';
import {
  chooseExamples,
  examplesPanel,
  exportModel,
  figure,
  finished,
  importModel,
  modelsPanel,
  runPanel,
  runStatus,
  startTraining,
} from './train.ts';
import { lettersFile, openWithTiny, QUICK } from './train-tiny.ts';
import { dialog, expectAccessible, press, saved, textFile, writeOwn } from './worksheet.ts';

async function expectAccessibleAtAnyWidth(page: Page) {
  for (const [colorScheme, width] of [
    ['dark', 360],
    ['light', 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 740 });
    await expectAccessible(page, 'html');
  }
}

test('sources of examples combine, outlast the page, and lose nothing to a bad file', async ({ page }) => {
  await openPage(page);
  await question(page);
  await questionField(page).fill('Name <b>it</b>.');
  await button(page, 'Add to worksheet').click();
  await writeOwn(page, 'Who wrote Hamlet?', 'Shakespeare');
  await saved(page);

  await page.getByRole('link', { name: 'Fine-tune' }).click();
  await button(page, 'Use my worksheets').click();
  await expect(page.getByLabel('Examples that were read')).toContainText('Name <b>it</b>.');
  await expect(page.getByLabel('Rows that were left out')).toContainText('No passage on its subject');
  await expect(button(page, 'Start training')).toBeDisabled();

  await button(page, 'Try the sample set').click();
  await expect(examplesPanel(page)).toContainText('51 examples about 11 passages');
  await expect(button(page, 'Start training')).toBeEnabled();

  const cells = [
    'Answer\tQuestion\tPassage',
    'red\t"Crimson" is a shade of what?\tIt is red.',
    'blue\tWhich?\tIt is red.',
    `red\tWhich ${'very '.repeat(53)}colour?\tIt is red.`,
  ];
  await button(page, 'Paste cells').click();
  await page.getByLabel('Cells copied').fill(cells.join('\n'));
  await button(page, 'Read these cells').click();
  await expect(page.getByLabel('Rows that were left out')).toContainText('“blue” is not in the passage');
  await expect(page.getByLabel('Rows that were left out')).toContainText('The question has 56 tokens');
  await button(page, 'Remove “Name <b>it</b>.”').click();
  await expect(examplesPanel(page)).toContainText('1 removed');

  await page.reload();
  await expect(examplesPanel(page)).toContainText('51 examples about 11 passages');
  await expect(page.getByLabel('Examples that were read')).not.toContainText('Name <b>it</b>.');
  await chooseExamples(page, textFile('notes.csv', 'question,answer\nWho?,Me'));
  await expect(page.getByRole('alert')).toContainText('no “passage” column');
  await button(page, 'Remove the sample set').click();
  await expect(examplesPanel(page)).toContainText('1 example about 1 passage');
  await page.getByText('1 removed').click();
  await button(page, 'Put back “Name <b>it</b>.”').click();
  await expect(examplesPanel(page)).toContainText('2 examples about 2 passages');
  await expect(examplesPanel(page).getByRole('heading')).toBeFocused();
  await page.getByLabel('Start from').selectOption('bert');
  await page.getByText('Advanced').click();
  await expectAccessibleAtAnyWidth(page);
});

test('a run that is no better saves nothing, the next survives other tabs, a pause and a reload, and its model is kept', async ({
  page,
  context,
}) => {
  await openWithTiny(page);
  await startTraining(page, { ...QUICK, Rounds: 1, 'Learning rate': 0 });
  await finished(page);
  await expect(runPanel(page)).toContainText('Training made the model no better');
  await expect(modelsPanel(page).getByRole('listitem')).toHaveCount(2);

  // Like a tab that the browser has frozen, this one hears of no change.
  const older = await context.newPage();
  await older.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
  await older.goto('train.html');
  await expect(runStatus(older)).toHaveText('Finished');

  const other = await context.newPage();
  await other.goto('train.html');

  await button(page, 'Train another').click();
  await expect(examplesPanel(page)).toContainText('12 examples');
  // The first check after the start would come at step 100.
  await startTraining(page, { ...QUICK, Rounds: 200, 'Warm-up': 0 });
  await expect(figure(page, 'Time left')).toContainText('about');
  await expect(runStatus(other)).toHaveText('Training in another tab');
  await expect(runPanel(other).getByRole('button')).toHaveCount(0);

  await button(page, 'Pause').click();
  await expect(runStatus(page)).toHaveText('Paused');
  await expect(runStatus(other)).toHaveText('Paused');
  await other.close();
  await button(older, 'Train another').click();
  await expect(runStatus(older)).toHaveText('Paused');
  await expect(runPanel(older)).toContainText('Another tab had changed the run');
  await older.close();

  const step = await figure(page, 'Step').innerText();
  await page.reload();
  await expect(figure(page, 'Step')).toHaveText(step);
  await button(page, 'Resume').click();
  await expect
    .poll(async () => Number.parseInt(await figure(page, 'Step').innerText(), 10))
    .toBeGreaterThan(Number.parseInt(step, 10) + 4);
  await expect(figure(page, 'Held-out loss')).not.toContainText('→');
  await button(page, 'Stop and keep the best').click();
  await finished(page);
  await expect(runPanel(page)).toContainText('It learned from your examples');
  await expect(modelsPanel(page).getByRole('listitem')).toHaveCount(3);
  await button(page, 'Use this model').click();
  await expectAccessibleAtAnyWidth(page);

  await page.getByLabel('Name of My style').fill('Year 8');
  await page.keyboard.press('Enter');
  const file = await exportModel(page, 'Year 8');
  expect((await packFromFile(file)).manifest).toMatchObject({ name: 'Year 8', version: 1 });
  await button(page, 'Delete Year 8').click();
  await press(dialog(page), 'Delete');
  await expect(button(page, 'In use: the shipped model')).toBeVisible();
  await expect(runPanel(page)).toContainText('has since been deleted');

  const damaged = Buffer.from(file).fill(7, 50_000, 50_009);
  for (const [bytes, reason] of [
    [damaged, 'is damaged'],
    [Buffer.from('Dear colleague'), 'not an Askwright model'],
    [file, '“Year 8” was added'],
  ] as const) {
    await importModel(page, textFile('sent.askwright-model', bytes));
    await expect(modelsPanel(page).locator('.notice')).toContainText(reason);
  }
  await expect(modelsPanel(page).getByRole('listitem')).toHaveCount(3);
});

test('a plain BERT comes from the hub only at a click, or from a folder, and trains', async ({
  page,
  context,
  baseURL,
}, { outputDir }) => {
  const [{ name, sizes }] = BERTS;
  const vocabulary = vocabularyOf(await readPack());
  const weights = await safetensorsOf(randomBert(sizes, vocabulary.length)).arrayBuffer();
  const files = {
    'config.json': configOf(sizes),
    'model.safetensors': Buffer.from(weights),
    'vocab.txt': vocabulary.join('\n'),
  };
  const folder = `${outputDir}/my-bert`;
  await mkdir(folder, { recursive: true });
  for (const [file, contents] of Object.entries(files)) await writeFile(`${folder}/${file}`, contents);

  // Every request that would leave this machine is answered from that folder.
  const outside: string[] = [];
  await context.route(
    ({ href, protocol }) => protocol.startsWith('http') && !href.startsWith(baseURL),
    async (route) => {
      outside.push(route.request().url());
      const body = await readFile(`${folder}/${route.request().url().split('/').at(-1)}`);
      await route.fulfill({ body, headers: { 'Access-Control-Allow-Origin': '*' } });
    },
  );

  await page.goto('train.html');
  await chooseExamples(page, lettersFile);
  await page.getByLabel('Start from').selectOption('bert');
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await expect(page.locator('aw-bert-picker')).toContainText('my-bert is ready');
  expect(outside).toEqual([]);

  await button(page, 'Download').click();
  await expect(page.locator('aw-bert-picker')).toContainText(`${name} is ready`);
  await startTraining(page, { Rounds: 1 });
  await finished(page);
  await expect(modelsPanel(page)).toContainText(`from ${name}`);
  expect(outside).toEqual(Object.keys(files).map((file) => `https://huggingface.co/${name}/resolve/main/${file}`));
});

test("the shipped model's checkpoint, which is larger than one record may be, is stored", async ({ page }) => {
  await page.goto('train.html');
  await chooseExamples(page, lettersFile);
  await startTraining(page, { 'Examples in a step': 1 });
  await figure(page, 'Step')
    .getByText(/^[1-9]/)
    .waitFor();
  await button(page, 'Pause').click();
  await runStatus(page)
    .getByText(/Paused|Interrupted/)
    .waitFor();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(figure(page, 'Step')).toHaveText(/^[1-9]/);
  await expect(page.locator('.comparison .before dd').first()).toHaveText(/[?.]$/);
});
