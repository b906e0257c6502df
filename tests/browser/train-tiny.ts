import type { Page } from '@playwright/test';
import { packToFile } from '../../src/model/pack-file.ts';
import { tinyPack } from '../model/models.ts';
import { csvOf, letterRows } from '../train/letters.ts';
import { chooseExamples, importModel } from './train.ts';
import { textFile } from './worksheet.ts';

/** With six passages only one is held out. The shipped model judges a sample question for each held-out example. */
export const lettersFile = textFile('letters.csv', csvOf(letterRows(6)));

/** Enough for the tiny pack to learn the letters' one pattern. */
export const QUICK = { 'Start from': 'Tiny', Rounds: 4, 'Learning rate': 0.02 };

/** Opens the fine-tuning page with the tiny pack among the saved models, and examples for it. */
export async function openWithTiny(page: Page): Promise<void> {
  await page.goto('train.html');
  await importModel(page, textFile('tiny.askwright-model', Buffer.from(packToFile(await tinyPack()))));
  await chooseExamples(page, lettersFile);
}
