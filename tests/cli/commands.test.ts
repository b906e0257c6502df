import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { askwright, MAIN } from './run.ts';

const PASSAGE = '🌋 Ravi sold 12 apples on Monday. On Friday he picked 12 pears.';
const folder = mkdtempSync(join(tmpdir(), 'askwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('ask', () => {
  test('prints as many questions as asked for, best first, about the right occurrence', () => {
    const { stdout } = askwright(
      ['ask', '-', '--answer', '12', '--occurrence', '2', '--length', '9', '--count', '7', '--json'],
      PASSAGE,
    );
    const rows = JSON.parse(stdout);
    expect(rows[0]).toEqual({ question: expect.stringContaining('pears'), tokens: 9, score: expect.any(Number) });
    expect(new Set(rows.map(({ question }) => question)).size).toBe(7);
    expect(rows).toEqual(rows.toSorted((a, b) => b.score - a.score));
  });

  test.each([
    [['-', '--answer', 'plums'], /“plums” is not in the passage/],
    [['-', '--answer', '12', '--occurrence', '3'], /2 times, so there is no occurrence 3/],
    [['-', '--answer', '12', '--length', '3'], /from 4 to 40/],
    [['-', '--answer', '12', '--order', 'backwards'], /free, sequential, random, confident/],
    [['-', '--answer', '12', '--slots-per-step', '2'], /needs --order confident/],
    [['nowhere.txt', '--answer', '12'], /no file at nowhere.txt/],
  ])('refuses %j with its cause', (args, cause) => {
    const { status, stdout, stderr } = askwright(['ask', ...args], PASSAGE);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(cause);
  });
});

describe('evaluate', () => {
  const qa = (id, question, text, at, sentence) => ({ id, question, sentence, answers: [{ text, answer_start: at }] });
  const qas = [
    qa('a', 'How many apples did Ravi sell on Monday?', '12', 12, 0),
    qa('b', 'When did Ravi sell apples?', 'Monday', 25, 0),
    qa('c', 'How many pears did Ravi pick?', '12', 53, 1),
  ];

  test('scores every Nth question under the three rules, and writes its predictions', () => {
    const data = saved(
      'data.json.gz',
      gzipSync(JSON.stringify({ data: [{ paragraphs: [{ context: PASSAGE, qas }] }] })),
    );
    const out = join(folder, 'out.jsonl');
    const { stdout, stderr } = askwright([
      'evaluate',
      data,
      '--order',
      'sequential',
      '--length',
      'true',
      '--every',
      '2',
      '--predictions',
      out,
    ]);
    expect(readFileSync(out, 'utf8').trim().split('\n').map(JSON.parse)).toEqual([
      { id: 'a', question: expect.stringContaining('apples') },
      { id: 'c', question: expect.stringContaining('pears') },
    ]);
    for (const rule of ['thesis', 'per answer', 'per sentence'])
      expect(stdout).toMatch(new RegExp(`${rule}( +\\d+\\.\\d\\d){5} +2\\n`));
    expect(stdout).toMatch(/oracle/);
    expect(stderr).toMatch(/2 of 2 questions/);
  });

  test('counts the suggestions that match any of the answers that people gave', () => {
    const context = 'The Eiffel Tower was completed in 1889.';
    const scored = (...answers) => {
      const asked = { id: 'a', question: 'When?', answers: answers.map((text) => ({ text, answer_start: 0 })) };
      const data = saved('dev.json', JSON.stringify({ data: [{ paragraphs: [{ context, qas: [asked] }] }] }));
      return askwright(['evaluate', data, '--suggestions']).stdout;
    };
    expect(scored('The')).toMatch(/^0 of [1-5] suggestions \(0\.0%\)/);
    expect(scored('The', '1889')).toMatch(/^1 of [1-5] suggestions/);
  });

  test.each([
    ['{"data": [{"paragraphs": [{"qas": []}]}]}', /data\.0\.paragraphs\.0\.context/],
    ['{"data": [', /not JSON, or is cut short/],
  ])('names what is wrong with %s', (content, cause) => {
    expect(askwright(['evaluate', saved('bad.json', content)]).stderr).toMatch(cause);
  });
});

test('serve gives the app, isolated, on loopback, and says when its port is taken', async () => {
  const server = spawn(process.execPath, [MAIN, 'serve', '--port', '0']);
  try {
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data')));
    const page = await fetch(url);
    expect(await page.text()).toContain('Askwright');
    expect(page.headers.get('cross-origin-opener-policy')).toBe('same-origin');
    expect(page.headers.get('cross-origin-embedder-policy')).toBe('require-corp');
    expect((await fetch(`${url}models/missing.bin`)).status).toBe(404);
    expect((await fetch(`${url}..%2f..%2fpackage.json`)).status).toBe(404);
    expect(askwright(['serve', '--port', port]).stderr).toMatch(/in use/);
  } finally {
    server.kill();
  }
});
