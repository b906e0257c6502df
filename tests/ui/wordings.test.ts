import { beforeEach, expect, test } from 'vitest';
import { textAt } from '../../src/text/span.ts';
import { freshBrowser, loadPage, type Tab } from './page.ts';

const TEXT = 'Giuseppe Fiorelli picked one pear in Naples. It was ripe.';
const MINE = 'My own question?';
let tab: Tab;

async function workOn(words) {
  const { page, passage, wordings, act, spanOf } = tab;
  await act(
    () => page.open({ title: '', text: TEXT }),
    () => passage.select(spanOf('Naples')),
    () => passage.select(spanOf(words)),
    () => wordings.type(MINE),
  );
  return spanOf(words);
}

const sight = () => [tab.passage.answer && textAt(tab.passage.text, tab.passage.answer), tab.questions.text];
const remove = (start, end) => tab.act(() => tab.passage.change({ start, end, text: '' }));

beforeEach(async () => {
  await freshBrowser();
  tab = await loadPage();
});

test('a wording stays with an answer that gains a letter, also when that is highlighted again', async () => {
  const { end } = await workOn('pear');
  await tab.type(end, 's and a fig');
  expect(sight()).toEqual(['pears', MINE]);
  for (const words of ['ripe', 'pears']) await tab.act(() => tab.passage.select(tab.spanOf(words)));
  expect(sight()).toEqual(['pears', MINE]);
});

test.each([
  ['the whole answer', 'Giuseppe Fiorelli', 'Joseph Fiorello', 'Joseph Fiorello'],
  ['its first word', 'Giuseppe', 'Joseph', 'Joseph Fiorelli'],
  ['its last word', 'Fiorelli', 'Fiorello', 'Giuseppe Fiorello'],
])('a wording stays when %s is selected and typed over', async (_, selected, typed, answer) => {
  await workOn('Giuseppe Fiorelli');
  const span = tab.spanOf(selected);
  await tab.act(() => tab.passage.select(span));
  await tab.type(span.start, typed, span.end);
  expect(sight()).toEqual([answer, MINE]);
});

test('a wording stays when its answer is rubbed out letter by letter and typed again', async () => {
  const { start, end } = await workOn('pear');
  for (let at = end; at > start; at--) await remove(at - 1, at);
  await tab.type(start, 'plum');
  expect(sight()).toEqual(['plum', MINE]);
});

test.each([
  ['its answer', 'pear'],
  ['its sentence', 'Giuseppe Fiorelli picked one pear in Naples.'],
  ['the whole passage', TEXT],
])('Undo brings a wording back with %s', async (_, words) => {
  await workOn('pear');
  const { start, end } = tab.spanOf(words);
  await remove(start, end);
  expect(sight()).toEqual([undefined, '']);
  await tab.act(() => tab.passage.travel('undo'));
  expect(tab.passage.text).toBe(TEXT);
  expect(sight()).toEqual(['pear', MINE]);
});

test('a wording whose sentence is moved comes back when its answer is highlighted', async () => {
  await workOn('pear');
  const sentence = TEXT.slice(0, TEXT.indexOf(' It'));
  await remove(0, sentence.length);
  expect(tab.wordings.elsewhere).toMatchObject([{ text: MINE, answerText: 'pear' }]);
  await tab.type(tab.passage.text.length, ` ${sentence}`);
  await tab.act(() => tab.passage.select(tab.spanOf('pear')));
  expect(sight()).toEqual(['pear', MINE]);
});

test.each([
  ['Another', ({ questions }) => questions.writeAnother()],
  ['Alternatives', ({ questions, wordings }) => wordings.choose(questions.alternatives[1])],
])('a question from %s outlives typing elsewhere and a reload', async (_, choose) => {
  const first = tab.questions.text;
  await tab.act(() => choose(tab));
  const chosen = tab.questions.text;
  expect(chosen).not.toBe(first);
  await tab.type(0, 'A');
  expect(tab.questions.text).toBe(chosen);
  expect((await loadPage()).questions.text).toBe(chosen);
});

test('of two edits, a reload shows the one that was chosen', async () => {
  const { questions, wordings, act } = tab;
  await act(
    () => wordings.type('Older?'),
    () => questions.steer({ length: 9 }),
    () => wordings.type('Newer?'),
    () => wordings.show(wordings.here[0]),
  );
  expect((await loadPage()).questions.text).toBe('Older?');
});

test('Another repeats no question that was seen on the slider', async () => {
  const { questions, act } = tab;
  await act(() => questions.steer({ length: 7 }));
  const seen = questions.text;
  await act(
    () => questions.steer({ length: 'auto' }),
    () => questions.writeAnother(),
  );
  expect(questions.text).toMatch(/other/);
  expect(questions.text).not.toBe(seen);
});
