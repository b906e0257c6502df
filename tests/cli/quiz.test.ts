import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import mammoth from 'mammoth';
import { afterAll, expect, test } from 'vitest';
import { askwright } from './run.ts';

const TEXT = 'The Danube flows into the Black Sea. The Berlin Wall fell in 1989.';
const folder = mkdtempSync(join(tmpdir(), 'askwright-'));
const file = join(folder, 'europe.txt');
writeFileSync(file, TEXT);
afterAll(() => rmSync(folder, { recursive: true }));

test('prints JSON whose choices hold the answer, and tells a shortfall on standard error', () => {
  const { stdout, stderr, status } = askwright(['quiz', '-', '--count', '5', '--type', 'choice'], TEXT);
  const { questions } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(stderr).toContain('Made 2 of 5 questions');
  expect(questions[0].start).toBeLessThan(questions[1].start);
  for (const { answer, choices, start, end } of questions) {
    expect(TEXT.slice(start, end)).toBe(answer);
    expect(new Set(choices).size).toBe(4);
    expect(choices).toContain(answer);
  }
});

test('writes the format that the name of --out implies', async () => {
  const out = join(folder, 'quiz.docx');
  expect(askwright(['quiz', file, '--count', '1', '--type', 'blank', '--out', out]).stdout).toBe('');
  expect((await mammoth.extractRawText({ path: out })).value).toMatch(/flows into|fell in/);
});

test.each([
  [[join(folder, 'none.txt')], 'There is no file at'],
  [[file, '--count', '0'], 'from 1 to 100'],
  [[file, '--pages', '1-2'], 'PDF'],
  [[file, '--multi-sentence', '3'], 'from 0 to 1'],
  [[file, '--format', 'kahoot', '--type', 'short'], 'only --type choice'],
  [[file, '--out', join(folder, 'none', 'quiz.json')], 'folder is missing'],
  [[file, '--out', file], 'would write over'],
])('refuses with the cause, and leaves the input as it was (%#)', (args, cause) => {
  const { status, stdout, stderr } = askwright(['quiz', ...args]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
  expect(readFileSync(file, 'utf8')).toBe(TEXT);
});

test('a text that gives no question is an error, and no file is written', () => {
  const out = join(folder, 'empty.json');
  const { status, stderr } = askwright(['quiz', '-', '--out', out], 'Chapter One');
  expect([status, existsSync(out)]).toEqual([1, false]);
  expect(stderr).toContain('no full sentences');
});
