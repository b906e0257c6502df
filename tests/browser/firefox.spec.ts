/** Playwright drives only its own build of Firefox, so an installed one is driven by Puppeteer, over WebDriver BiDi. */

import { expect, test } from '@playwright/test';
import { type Browser, launch } from 'puppeteer-core';
import { findInstalled } from './installed.ts';
import { characterBox } from './page.ts';

const PLACES = ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'];
const executablePath = process.env.FIREFOX ?? findInstalled(['firefox-esr', 'firefox'], PLACES);
const TEXT = 'Marie Curie discovered radium in 1898. She worked in Paris.';

let browser: Browser | undefined;
test.afterAll(() => browser?.close());
test.skip(!executablePath, 'Firefox is not installed.');

test('in Firefox, a teacher types, highlights, drags the slider, adds the question and reloads', async ({
  baseURL,
}) => {
  browser = await launch({ browser: 'firefox', executablePath, defaultViewport: { width: 1280, height: 900 } });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const press = (label) => page.locator(`button::-p-text(${label})`).click();
  const valueIn = (selector) => page.$eval(selector, (field) => field.value);
  const question = async () => {
    await page.waitForSelector('.question-main[data-phase=done]');
    return valueIn('aw-question-field textarea');
  };
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  };

  await page.goto(baseURL);
  await press('Clear');
  await page.keyboard.type(TEXT);
  const editor = await page.$('aw-editor');
  const [first, last] = [await editor.evaluate(characterBox, 33), await editor.evaluate(characterBox, 36)];
  await drag([first.left + 1, first.y], [last.right - 1, last.y]);
  expect(await question()).toMatch(/^[A-Z].*(Curie|radium).*\?$/);
  expect(await page.$eval('aw-editor .answer', (mark) => mark.textContent)).toBe('1898');

  const { x, y, width, height } = await (await page.$('#length')).boundingBox();
  await drag([x + width / 2, y + height - 11], [x + width / 8, y + height - 11]);
  expect(Number(await valueIn('#length'))).toBeLessThan(10);
  const dragged = await question();
  expect(dragged).toMatch(/^[A-Z].+\?$/);

  await press('Add to worksheet');
  await page.waitForSelector('.ws-saved[data-state=saved]');
  await page.reload();
  await page.waitForSelector('aw-worksheet-item textarea');
  expect(await valueIn('aw-worksheet-item textarea')).toBe(dragged);
  expect(await page.$eval('aw-editor', ({ text }) => text)).toBe(TEXT);
});
