/** The main page, worked as a teacher works it. */

import type { EditorView } from '@codemirror/view';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Editor } from '../../src/ui/passage/editor.ts';

export const passageField = (page: Page) => page.getByRole('textbox', { name: 'Passage', exact: true });
export const questionPanel = (page: Page) => page.locator('aw-question-panel');
export const questionField = (page: Page) => page.locator('aw-question-field textarea');
export const slider = (page: Page) => page.getByRole('slider', { name: 'Length' });
export const exactSwitch = (page: Page) => page.getByRole('switch', { name: 'Exactly this length' });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The text of the part in view. */
export const passageText = (page: Page) => page.locator('aw-editor').evaluate((editor: Editor) => editor.text);

export function expectPassage(page: Page, text: string | RegExp): Promise<void> {
  return expect.poll(() => passageText(page)).toEqual(typeof text === 'string' ? text : expect.stringMatching(text));
}

/** Opens the page and waits for the model. `backend` is one of the Advanced panel's. */
export async function openPage(page: Page, backend?: string): Promise<void> {
  await page.goto(backend ? `./?backend=${backend}` : './');
  await expect(page.locator('.site-status .backend')).toBeVisible();
}

/** Done while the model loads, it saves the time that the sample's questions take. */
export function clearPassage(page: Page): Promise<void> {
  return page.locator('aw-passage-panel').getByRole('button', { name: 'Clear' }).click();
}

export async function openBlankPage(page: Page, backend?: string): Promise<void> {
  await Promise.all([openPage(page, backend), clearPassage(page)]);
}

/** Replaces the passage, through the clipboard. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const clear = page.locator('aw-passage-panel').getByRole('button', { name: 'Clear' });
  await passageField(page).focus();
  if (await clear.isVisible()) await clear.click();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** Runs in the page: where a character of the passage stands on the screen, once it has been scrolled into view. */
export async function characterBox(
  { view }: Editor,
  offset: number,
): Promise<{ left: number; right: number; y: number }> {
  view.dispatch({ effects: (view.constructor as typeof EditorView).scrollIntoView(offset) });
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const { left, right, top, bottom } = view.coordsForChar(offset) ?? new DOMRect();
  return { left, right, y: (top + bottom) / 2 };
}

export const boxOf = (page: Page, offset: number) => page.locator('aw-editor').evaluate(characterBox, offset);

/** Drags the mouse over some words of the part in view. `occurrence` counts from 1. */
export async function highlight(page: Page, words: string, occurrence = 1, heldMs = 0): Promise<void> {
  const before = (await passageText(page)).split(words);
  if (before.length <= occurrence) throw new Error(`The passage does not hold "${words}" that often.`);
  const start = before.slice(0, occurrence).join(words).length;
  const from = await boxOf(page, start);
  await page.mouse.move(from.left + 1, from.y);
  await page.mouse.down();
  const to = await boxOf(page, start + words.length - 1);
  await page.mouse.move(to.right - 1, to.y, { steps: 3 });
  if (heldMs) await page.waitForTimeout(heldMs);
  await page.mouse.up();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

/** The passage's words under one kind of mark. */
export async function marked(page: Page, kind: 'answer' | 'second' | 'found' = 'answer'): Promise<string> {
  return (await page.locator(`aw-editor .${kind}`).allTextContents()).join('');
}

/** The question, once the model has finished writing and ranking. */
export async function question(page: Page): Promise<string> {
  await expect(page.locator('.question-main')).toHaveAttribute('data-phase', 'done');
  return questionField(page).inputValue();
}

/** Pastes a passage whose answer is marked «so», highlights that, and reads the question. */
export async function ask(page: Page, passage: string): Promise<string> {
  const [before = '', answer = '', after = ''] = passage.split(/[«»]/);
  await paste(page, before + answer + after);
  await highlight(page, answer, before.split(answer).length);
  return question(page);
}

/** Drags the slider's thumb through each of the lengths in turn. */
export async function dragSlider(page: Page, ...lengths: number[]): Promise<void> {
  const track = slider(page);
  await track.scrollIntoViewIfNeeded();
  const at = await thumbPlaces(track);
  const from = Number(await track.inputValue());
  await page.mouse.move(...at(from));
  await page.mouse.down();
  // A thumb that never moves chooses no length.
  for (const length of lengths[0] === from ? [from + 1, ...lengths] : lengths)
    await page.mouse.move(...at(length), { steps: 4 });
  await page.mouse.up();
}

async function thumbPlaces(track: Locator): Promise<(length: number) => [number, number]> {
  const { left, width, bottom, min, max } = await track.evaluate((input: HTMLInputElement) => ({
    ...input.getBoundingClientRect().toJSON(),
    min: Number(input.min),
    max: Number(input.max),
  }));
  const thumb = 22;
  return (length) => [left + thumb / 2 + ((width - thumb) * (length - min)) / (max - min), bottom - thumb / 2];
}

export interface Sight {
  readonly phase: string;
  readonly length: number;
  readonly answer: string;
  readonly question: string;
}

/** Records each question as it comes into view, however briefly. The result reads the record so far. */
export async function watchQuestions(page: Page): Promise<() => Promise<Sight[]>> {
  const record = await page.evaluateHandle(() => {
    const sights: Sight[] = [];
    const look = () => {
      const phase = document.querySelector<HTMLElement>('.question-main')?.dataset.phase;
      if (phase !== 'checking' && phase !== 'done') return;
      const length = Number(document.querySelector<HTMLInputElement>('aw-length-slider input')?.value);
      const answer = document.querySelector('.question-answer mark')?.textContent ?? '';
      const question = document.querySelector<HTMLTextAreaElement>('aw-question-field textarea')?.value ?? '';
      const sight = { phase, length, answer, question };
      if (JSON.stringify(sight) !== JSON.stringify(sights.at(-1))) sights.push(sight);
    };
    // Each component renders in a microtask of its own, so the page is whole only once they are all over.
    new MutationObserver(() => setTimeout(look)).observe(document.body, { subtree: true, attributes: true });
    return sights;
  });
  return () => record.jsonValue();
}
