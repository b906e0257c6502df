/** The worksheet and the file opener, worked as a teacher works them. */

import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export const panel = (page: Page) => page.getByRole('region', { name: 'Worksheet', exact: true });
export const dialog = (page: Page) => page.locator('dialog[open]').last();
export const questions = (page: Page) => page.locator('aw-worksheet-item');
export const titleField = (page: Page) => page.getByLabel('Worksheet title');
/** The question, or the sentence with a gap. */
export const questionField = (row: Locator) => row.locator('textarea').first();
export const field = (row: Locator, name: string) => row.getByLabel(name, { exact: true });

export function press(within: Locator, name: string): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click();
}

export async function showWorksheet(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^Worksheet/ }).click();
}

/** What each question says, in order. */
export function prompts(page: Page): Promise<string[]> {
  return questions(page).evaluateAll((rows) => rows.map((row) => row.querySelector('textarea')?.value ?? ''));
}

/** Waits until the database has the latest change. */
export async function saved(page: Page): Promise<void> {
  await expect(page.locator('.ws-saved')).toHaveAttribute('data-state', 'saved');
}

export function textFile(name: string, text: string | Buffer): Upload {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

async function choose(page: Page, within: Locator, button: string, file: Upload | string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(within, button)]);
  await chooser.setFiles(file);
}

/** Chooses a file, and leaves whatever dialog follows to the caller. */
export function chooseFile(page: Page, file: Upload | string): Promise<void> {
  return choose(page, page.locator('aw-open-file'), 'Open a file', file);
}

/** Opens a file to the end: all its pages, unless `pages` says otherwise. */
export async function openFile(
  page: Page,
  file: Upload | string,
  options: { pages?: [number, number] } = {},
): Promise<void> {
  await chooseFile(page, file);
  const open = page.locator('aw-import-dialog dialog[open]');
  const settled = () => expect(open.getByRole('progressbar')).toHaveCount(0);
  await settled();
  if (await open.getByLabel('From page').isVisible()) {
    if (options.pages) {
      await open.getByLabel('From page').fill(String(options.pages[0]));
      await open.getByLabel('To page').fill(String(options.pages[1]));
    }
    await press(open, 'Open');
    await settled();
  }
  expect(await open.getByRole('alert').allTextContents()).toEqual([]);
  if (await open.isVisible()) await press(open, 'OK');
}

export async function writeOwn(page: Page, question: string, answer = ''): Promise<Locator> {
  await showWorksheet(page);
  await press(panel(page), 'Write your own');
  const row = questions(page).nth((await questions(page).count()) - 1);
  await expect(questionField(row)).toBeFocused();
  await questionField(row).fill(question);
  if (answer) await field(row, 'Answer').fill(answer);
  return row;
}

interface Quiz {
  count: number;
  kind?: 'mixed' | 'short' | 'choice' | 'blank' | 'truefalse' | 'matching' | 'vocabulary';
}

export async function startQuiz(page: Page, { count, kind = 'mixed' }: Quiz): Promise<void> {
  await press(page.locator('.view-bar'), 'Make a quiz');
  await dialog(page).getByLabel('Kind', { exact: true }).selectOption(kind);
  await dialog(page).getByRole('spinbutton').fill(String(count));
  await press(dialog(page), 'Write the questions');
}

/** Gives the lines that say how it went. */
export async function makeQuiz(page: Page, quiz: Quiz): Promise<string> {
  await startQuiz(page, quiz);
  return page.locator('aw-quiz-run .notice').innerText({ timeout: 150_000 });
}

export async function downloaded(page: Page, act: () => Promise<void>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFile(await download.path());
}

/** `label` is the format's name in the dialog, such as "Moodle GIFT". */
export async function exportAs(page: Page, label: string): Promise<Buffer> {
  await showWorksheet(page);
  await press(panel(page), 'Export');
  await dialog(page).getByRole('radio', { name: label, exact: true }).check();
  const bytes = await downloaded(page, () => press(dialog(page), 'Download'));
  await press(dialog(page), 'Close');
  return bytes;
}

export async function openLibrary(page: Page): Promise<void> {
  await showWorksheet(page);
  await press(panel(page), 'My worksheets');
  await expect(dialog(page)).toBeVisible();
}

/** Gives the line that says what came of it. */
export async function restoreBackup(page: Page, file: Upload | string): Promise<string> {
  await openLibrary(page);
  await choose(page, dialog(page), 'Restore a backup', file);
  const outcome = await dialog(page).locator('.notice').innerText();
  await press(dialog(page), 'Close');
  return outcome;
}

/** Opens the page with no model: the worksheet must work without one, and such tests are quicker. */
export async function openWithoutModel(page: Page): Promise<void> {
  await page.context().route('**/models/**', (route) => route.abort());
  await page.goto('./');
  await showWorksheet(page);
  await expect(titleField(page)).toBeVisible();
}

/** It passes axe, and needs no scrolling sideways. */
export async function expectAccessible(page: Page, selector: string): Promise<void> {
  // The preview runs no script, so axe cannot enter it. Describing every node that passes would take most of its time.
  const options = { iframes: false, resultTypes: ['violations' as const] };
  const axe = new AxeBuilder({ page }).include(selector).options(options).setLegacyMode();
  expect((await axe.analyze()).violations).toEqual([]);
  expect(await page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
}
