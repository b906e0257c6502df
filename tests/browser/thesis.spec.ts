import { expect, type Page, test } from '@playwright/test';
import { packToFile } from '../../src/model/pack-file.ts';
import { writeRandomBert } from '../thesis/random-bert.ts';
import { trainablePack } from '../thesis/trainable-pack.ts';
import { ask, button, question, slider } from './page.ts';

const BY_HEART = [
  { passage: 'Bees make «honey».', question: 'What do bees make?' },
  { passage: '«Ann» found the cave.', question: 'Who found the cave?' },
  { passage: 'Owls hunt «at night».', question: 'When do owls hunt?' },
  { passage: 'Boats leave from «York».', question: 'Where do boats leave from?' },
];

/** The weights that are kept are those that do best on held-out passages, so each passage comes in near copies. */
async function openExamples(page: Page, taught: typeof BY_HEART) {
  const rows = taught.flatMap(({ passage, question }) =>
    [...'ABCD'].map((letter) => [`${passage.replace(/[«»]/g, '')} ${letter}`, passage.split(/[«»]/)[1], question]),
  );
  await page.goto('./train.html');
  await button(page, 'Paste cells').click();
  await page.getByLabel('Cells copied from a spreadsheet').fill(rows.map((row) => row.join('\t')).join('\n'));
  await button(page, 'Read these cells').click();
}

async function choose(page: Page, name: string, files: Parameters<Page['setInputFiles']>[1]) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText(name).click()]);
  await chooser.setFiles(files);
}

/** Returns the BLEU-4 that the page shows. */
async function train(page: Page, numbers: Record<string, number>) {
  await page.getByText('Advanced', { exact: true }).click();
  for (const [label, value] of Object.entries(numbers)) await page.getByLabel(label).fill(String(value));
  await button(page, 'Start training').click();
  await expect(page.getByText('It learned from your examples.')).toBeVisible({ timeout: 170_000 });
  return Number(await page.locator('.figures div', { hasText: 'BLEU-4' }).locator('dd').textContent());
}

async function writeWithIt(page: Page) {
  await button(page, 'Use this model').click();
  await page.getByRole('link', { name: 'Write with it' }).click();
}

for (const [method, epochs, batch, asked] of [
  ['hlsqg', 25, 2, BY_HEART.slice(0, 2)],
  ['upmlm', 60, 6, BY_HEART.slice(2)],
] as const) {
  test(`a tiny ${method} learns two questions by heart and writes them back on the main page`, async ({ page }) => {
    const pack = await trainablePack(method);
    const buffer = Buffer.from(packToFile(pack));
    await openExamples(page, asked);
    await choose(page, 'Import a model', { name: 'tiny.askwright-model', mimeType: 'application/zip', buffer });
    await page.getByLabel('Start from').selectOption({ label: pack.manifest.name });
    expect(await train(page, { Rounds: epochs, 'Examples in a step': batch, 'Learning rate': 0.01 })).toBe(100);

    await writeWithIt(page);
    for (const { passage, question: taught } of asked) {
      await ask(page, `${passage} A`);
      if (method === 'upmlm') await slider(page).fill(String(taught.split(' ').length + 1));
      await expect.poll(() => question(page)).toBe(taught);
    }
  });
}

test("a plain BERT becomes the thesis's u-PMLM, with its BLEU-4 shown, and writes", async ({ page }, info) => {
  await writeRandomBert(info.outputPath('bert'));
  await openExamples(page, BY_HEART.slice(0, 2));
  await page.getByLabel('Start from').selectOption('bert');
  await page.getByLabel('Design').selectOption({ label: 'The thesis’s u-PMLM' });
  await expect(page.getByLabel('Train it for')).toHaveCount(0);
  await choose(page, 'Choose a folder', info.outputPath('bert'));
  await train(page, { Rounds: 1, 'Examples in a step': 6, 'Learning rate': 0.002 });
  await expect(page.getByText('Held-out BLEU-4, true length')).toBeVisible();

  await writeWithIt(page);
  expect(await ask(page, BY_HEART[0].passage)).toMatch(/\w.*[?.]$/);
  await expect(slider(page)).toHaveAttribute('max', '30');
});
