import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { keepAnswers, readRatings, writeList } from '../bench/blind-list.ts';
import { layoutFor, RUBRIC } from '../bench/quiz/ratings.ts';
import { asksWhyHowOrMeaning, report, testsTerm } from '../bench/quiz/report.ts';

const folder = mkdtempSync(join(tmpdir(), 'askwright-'));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (...parts) => join(folder, ...parts);

test.each([
  ['What stores the magma?', 'The magma chambers', true, false],
  ['What can cause a blackout?', 'a CME', true, false],
  ['What is a magma chamber?', 'a pool of molten rock', true, true],
  ['What does the term magma chamber mean?', 'a pool', true, true],
  ['What is above a magma chamber?', 'a layer of rock', false, false],
  ['Why does a magma chamber swell?', 'because gas collects', false, true],
  ['How does lava cool?', 'by losing heat', false, true],
  ['How many vents has Etna?', 'four', false, false],
])('%s (%s) tests a term: %s; asks why, how or a meaning: %s', (question, answer, tests, explains) => {
  expect(testsTerm({ question, answer }, ['magma chamber', 'coronal mass ejection (CME)'])).toBe(tests);
  expect(asksWhyHowOrMeaning({ question, answer })).toBe(explains);
});

test('a question is rated once for each set of wrong choices, with two letters', async () => {
  const item = (...wrong) => ({ passage: 'etna', question: 'What erupts?', answer: 'lava', wrong });
  const row = (...items) => [{ id: 'etna', subject: 'science', asked: 2, items }];
  const [good, shuffled, bad] = [item('ice', 'mud', 'oil'), item('oil', 'ice', 'mud'), item('ice', 'magma', 'oil')];
  const ratings = () => readRatings(RUBRIC, at('ratings.jsonl'));
  const layout = await layoutFor([{ id: 'etna', contents: 'Lava erupts.' }]);
  expect(await writeList(RUBRIC, layout, at('list'), [good, shuffled, bad], await ratings())).toMatch(/^2 questions/);

  const answer = (text) => {
    writeFileSync(at('answers.txt'), text);
    return keepAnswers(RUBRIC, at('list'), [at('answers.txt')], at('ratings.jsonl'));
  };
  await expect(answer('1U')).rejects.toThrow('then one of n r s C');
  const listed = [...readFileSync(at('list', '1.txt'), 'utf8').matchAll(/^(\d) .*\n.*\n {2}WRONG (.*)/gm)];
  await answer(listed.map(([, number, wrong]) => number + (wrong.includes('magma') ? 'Ur' : 'UC')).join(' '));

  const systems = new Map(Object.entries({ before: row(good, bad), after: row(shuffled) }));
  const table = report(systems, await ratings(), () => ['lava']).replace(/\d+% \(.*?\), /g, '');
  expect(table).toContain('| Made, of those asked for | 2 of 2 | 1 of 2 |');
  expect(table).toContain('| Both | 1 of 2 | 1 of 1 |');
  expect(table).toContain('| A wrong choice is also right | 1 of 2 | 0 of 1 |');
  expect(table).toContain('| Textbook questions that test a glossary term | 2 of 2 | 1 of 1 |');
});
