import { beforeEach, expect, test, vi } from 'vitest';
import { addPassages, listPassages, savedPassage } from '../../src/store/passage-backup.ts';
import { unsaved } from '../../src/store/unsaved.ts';
import { NO_STRUCTURE } from '../../src/text/structure.ts';
import { SAMPLE } from '../../src/ui/passage/sample.ts';
import { freshBrowser, loadPage, type Tab } from './page.ts';

const CELLS = {
  title: 'Cells',
  text: 'Cells\n\nThe nucleus holds the genes.',
  structure: { ...NO_STRUCTURE, headings: [{ start: 0, end: 5, level: 1 }], terms: [{ start: 11, end: 18 }] },
};
const CLEAR = { title: '', text: '' };
let tab: Tab;

const savedTexts = async ({ page }) =>
  Promise.all((await page.drafts.list()).map(async ({ id }) => (await page.drafts.read(id)).text));

beforeEach(async () => {
  await freshBrowser();
  tab = await loadPage();
});

test('every passage is kept, however many there are and however often the page is cleared', async () => {
  const texts = Array.from({ length: 14 }, (_, n) => `Passage ${n}.`);
  for (const text of texts) {
    await tab.act(() => tab.page.open(CLEAR));
    await tab.type(0, text);
  }
  await tab.act(() => tab.page.open(CLEAR));
  tab = await loadPage();
  expect(tab.passage.text).toBe('');
  expect((await savedTexts(tab)).sort()).toEqual([SAMPLE.text, ...texts].sort());
});

test('a text that is opened again is the saved passage, with its questions, until that is deleted', async () => {
  const { page, passage, wordings, questions, act, spanOf } = tab;
  await act(
    () => page.open(CELLS, { start: 11, end: 18 }),
    () => wordings.type('What holds the genes?'),
    () => page.open(SAMPLE),
    () => page.open(CELLS),
  );
  expect([passage.answer, questions.text]).toEqual([spanOf('nucleus'), 'What holds the genes?']);
  expect(await savedTexts(tab)).toHaveLength(2);
  await act(() => page.deleteSaved(passage.id));
  expect([passage.text, passage.previous]).toEqual(['', undefined]);
  expect(await savedTexts(await loadPage())).toEqual([SAMPLE.text]);
});

test('two tabs share a passage until both change it, and then each keeps its own', async () => {
  await tab.act(() => tab.page.open(CELLS));
  const other = await loadPage();
  expect(await savedTexts(other)).toHaveLength(2);
  await other.type(7, 'B: ');
  await tab.type(7, 'A: ');
  const versions = ['A', 'B'].map((name) => CELLS.text.replace('The', `${name}: The`));
  expect((await savedTexts(tab)).sort()).toEqual([...versions, SAMPLE.text].sort());
});

test('structure and a title that opens the text follow edits and Undo, and are saved', async () => {
  const { page, passage, act, type } = tab;
  await act(() => page.open(CELLS));
  await type(0, 'Plant ');
  expect([passage.title, passage.titleInText]).toEqual(['Plant Cells', true]);
  await act(() => passage.change({ start: 0, end: 20, text: '' }));
  expect([passage.title, passage.structure.headings]).toEqual(['', []]);
  await act(() => passage.travel('undo'));
  const reloaded = (await loadPage()).passage;
  expect(reloaded.title).toBe('Plant Cells');
  expect(reloaded.structure).toMatchObject({ headings: [{ start: 0, end: 11 }], terms: [{ start: 17, end: 24 }] });
});

test('a backup restores a passage with its structure and questions, once', async () => {
  await tab.act(
    () => tab.page.open(CELLS, { start: 11, end: 18 }),
    () => tab.wordings.type('What holds the genes?'),
  );
  const backup = JSON.parse(JSON.stringify(await listPassages())).map((passage) => savedPassage.parse(passage));
  await freshBrowser();
  expect([await addPassages(backup), await addPassages(backup)]).toEqual([2, 0]);
  const { page, passage, questions, act } = await loadPage();
  await act(() => page.open({ title: '', text: CELLS.text }));
  expect([passage.title, passage.structure, questions.text]).toEqual([
    'Cells',
    CELLS.structure,
    'What holds the genes?',
  ]);
});

test('a connection that died with no event is replaced, and nothing is reported', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await tab.type(0, 'A');
  // As in a Safari tab that was in the background: no `close` event follows.
  transaction.mock.contexts.at(-1).close();
  await tab.type(0, 'B');
  expect((await loadPage()).passage.text).toBe(`BA${SAMPLE.text}`);
  expect(unsaved.problem).toBeUndefined();
  transaction.mockRestore();
});
