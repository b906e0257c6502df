import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, linkSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import mammoth from 'mammoth';
import { afterAll, expect, test } from 'vitest';
import { askwright, MAIN } from './run.ts';

const TEXT = 'The Danube flows into the Black Sea. The Berlin Wall fell in 1989.';
const folder = mkdtempSync(join(tmpdir(), 'askwright-'));
const file = join(folder, 'europe.txt');
writeFileSync(file, TEXT);
const [symbolic, hard, glossary] = ['symbolic.json', 'hard.json', 'glossary.txt'].map((name) => join(folder, name));
symlinkSync(file, symbolic);
linkSync(file, hard);
writeFileSync(
  glossary,
  'Delta: land that a river builds at its mouth\nMeander: a bend in a river\nSpring: where groundwater comes out',
);
afterAll(() => rmSync(folder, { recursive: true }));

test('prints JSON whose choices hold the answer, and tells a shortfall on standard error', () => {
  const { stdout, stderr, status } = askwright(['quiz', '-', '--count', '5', '--type', 'choice'], TEXT);
  const { questions } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(stderr).toContain(`Made ${questions.length} of 5 questions`);
  const starts = questions.map(({ start }) => start);
  expect(starts).toEqual(starts.toSorted((a, b) => a - b));
  for (const { answer, choices, start, end } of questions) {
    expect(TEXT.slice(start, end)).toBe(answer);
    expect(new Set(choices).size).toBe(choices.length);
    expect(choices).toContain(answer);
  }
});

test('writes the format that the name of --out implies, and replaces a file only with --force', async () => {
  const out = join(folder, 'quiz.docx');
  writeFileSync(out, 'Last week’s');
  const args = ['quiz', glossary, '--type', 'vocabulary', '--versions', '2', '--out', out];
  expect(askwright(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(readFileSync(out, 'utf8')).toBe('Last week’s');
  expect(askwright([...args, '--force'])).toMatchObject({ status: 0, stdout: '' });
  expect((await mammoth.extractRawText({ path: out })).value).toMatch(
    /Glossary.*Version A.*Version B.*a bend in a river/s,
  );
});

test('--terms gives the terms, their meanings and the count, from a spreadsheet’s file', () => {
  const rows = '\ufeffTerm;Meaning\r\nDanube;a river of Europe\r\ncafé;a place for coffee\r\nBerlin;\r\n';
  const { stdout, stderr } = askwright(['quiz', file, '--type', 'matching', '--terms', '-'], rows);
  expect(JSON.parse(stdout).questions[0].pairs).toEqual([
    { term: 'Danube', definition: 'a river of Europe' },
    { term: 'café', definition: 'a place for coffee' },
  ]);
  expect(stderr).toMatch(/2 of 3 terms.*“Berlin”/s);
});

test('a reader that closes the pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [MAIN, 'quiz', glossary, '--type', 'matching', '--count', '3']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect([stderr.join(''), status]).toEqual(['', 0]);
});

test.each([
  [[join(folder, 'none.txt')], 'There is no file at'],
  [[file, '--count', '0'], 'from 1 to 100'],
  [[file, '--pages', '1-2'], 'PDF'],
  [[file, '--multi-sentence', '3'], 'from 0 to 1'],
  [[file, '--format', 'kahoot', '--type', 'short'], 'only --type choice'],
  [[file, '--out', join(folder, 'none', 'quiz.json')], 'folder is missing'],
  [[file, '--out', symbolic, '--force'], 'would write over'],
  [[file, '--out', hard, '--force'], 'would write over'],
  [[glossary, '--terms', file, '--out', hard, '--force'], 'would write over'],
  [[file, '--terms', join(folder, 'none.csv')], '--terms'],
  [[file, '--versions', '2'], 'needs --format print or docx'],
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
