/** The fine-tuning page, worked as a teacher works it. */

import { expect, type Page } from '@playwright/test';
import { button } from './page.ts';
import { downloaded, type Upload } from './worksheet.ts';

export const runPanel = (page: Page) => page.getByRole('region', { name: 'Training run' });
export const modelsPanel = (page: Page) => page.getByRole('region', { name: 'Your models' });
export const examplesPanel = (page: Page) => page.getByRole('region', { name: 'Examples', exact: true });
export const runStatus = (page: Page) => runPanel(page).locator('.badge').first();

/** One of the run's figures, such as "Step". */
export function figure(page: Page, name: string) {
  return page.locator('.figures > div', { has: page.getByText(name, { exact: true }) }).locator('dd');
}

export async function chooseExamples(page: Page, file: Upload | string): Promise<void> {
  await page.getByLabel('Open CSV or JSON').setInputFiles(file);
  await examplesPanel(page).locator('.notice').first().waitFor();
}

export async function importModel(page: Page, file: Upload | string): Promise<void> {
  await page.getByLabel('Import a model').setInputFiles(file);
  await expect(modelsPanel(page).locator('.notice:is(.good, .bad)')).toBeVisible();
}

export function exportModel(page: Page, name: string): Promise<Buffer> {
  return downloaded(page, () => button(page, `Export ${name}`).click());
}

/** `fields` are by label. A string picks an option, and a number is typed. */
export async function startTraining(page: Page, fields: Record<string, string | number> = {}): Promise<void> {
  await page.locator('aw-setup details').evaluate((details) => details.setAttribute('open', ''));
  for (const [label, value] of Object.entries(fields)) {
    const field = page.locator('aw-setup').getByLabel(label);
    await (typeof value === 'number' ? field.fill(String(value)) : field.selectOption({ label: value }));
  }
  await button(page, 'Start training').click();
}

/** Waits for the run to end, and throws what the page says if it fails. */
export async function finished(page: Page): Promise<void> {
  const alert = page.locator('main').getByRole('alert');
  await runStatus(page).filter({ hasText: 'Finished' }).or(alert).first().waitFor();
  if (await alert.count()) throw new Error(await alert.first().innerText());
}
