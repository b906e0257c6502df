import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { jsonLines } from '../bench/usable/json-lines.ts';
import { keepAnswers, readRatings, writeList } from '../bench/usable/ratings.ts';
import { report } from '../bench/usable/report.ts';
import { readSystems } from '../bench/usable/systems.ts';

const folder = mkdtempSync(join(tmpdir(), 'askwright-'));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (...parts) => join(folder, ...parts);

const passages = () => '🌋 Etna is on Sicily.\nIt erupts often.';
const [ETNA, SICILY, OFTEN] = [2, 13, 31].map((start) => ({ passage: 'etna', start, end: start + 4 }));

function saveSystem(name, rows) {
  mkdirSync(at(name));
  const saved = rows.map(([highlight, ...questions]) => {
    return { ...highlight, measure: 'default', shown: questions.map((question) => ({ question, green: true })) };
  });
  writeFileSync(at(name, 'default.jsonl'), jsonLines(saved));
}

test('two systems are rated in one blind list, each question once, and compared on the highlights that they share', async () => {
  saveSystem('before', [[ETNA, 'What is on?', 'What is on Sicily?'], [SICILY], [OFTEN, 'How does Etna erupt?']]);
  saveSystem('after', [
    [ETNA, 'What is on Sicily?'],
    [SICILY, 'Where is Etna?'],
  ]);
  const systems = await readSystems(folder, ['before', 'after']);
  const items = [...systems.values()].flat().flatMap((row) => row.shown.map(({ question }) => ({ ...row, question })));
  const ratings = () => readRatings(at('ratings.jsonl'));
  const answer = (text) => {
    writeFileSync(at('answers.txt'), text);
    return keepAnswers(at('list'), [at('answers.txt')], at('ratings.jsonl'));
  };

  await writeList(at('list'), items, await ratings(), passages);
  const list = readFileSync(at('list', '1.txt'), 'utf8');
  expect(list).toMatch(/^PASSAGE 🌋 Etna is on Sicily\. It erupts often\.\n/);
  expect(list).toMatch(/ANSWER Sicily\n\d Where is Etna\?/);
  await expect(writeList(at('list'), items, await ratings(), passages)).rejects.toThrow(/exists/);

  await expect(answer('1g 4U')).rejects.toThrow(/"4U", not a number from 1 to 3/);
  const letters = [...list.matchAll(/^(\d) (.*)/gm)].map(([, n, question]) => n + (/on\?/.test(question) ? 'g' : 'U'));
  expect(await answer(letters.join(' '))).toMatch(/^Kept 3 ratings\. 0 /);
  expect(await answer('1f')).toMatch(/^Kept 0/);
  expect(await writeList(at('again'), items, await ratings(), passages)).toMatch(/^0 questions/);

  const table = report(systems, await ratings());
  expect(table).toContain('| The first question is usable | 0% (0 to 66), 0 of 2 | 100% (34 to 100), 2 of 2 |');
  expect(table).toContain('| One of the three shown is usable | 50% (9 to 91), 1 of 2 |');
});
