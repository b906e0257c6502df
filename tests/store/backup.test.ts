import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planRestoration, readBackup, writeBackup } from '../../src/store/backup.ts';
import { textAt } from '../../src/text/span.ts';
import { item, worksheet } from './examples.ts';

// Frozen: a later version must go on reading this very file.
const VERSION_1 = readFileSync(new URL('../fixtures/store/backup-v1.json', import.meta.url), 'utf8');

const read = (contents) => readBackup(new File([contents], 'backup.json'));

test('a version 1 backup opens', async () => {
  const [sheet] = await read(VERSION_1);
  expect(sheet).toEqual(JSON.parse(VERSION_1).worksheets[0]);
  expect(textAt(sheet.passages[0].text, sheet.items[0].source.answer)).toBe('Sicily');
});

test.each([
  ['a byte-order mark and Windows line ends', Buffer.from(`\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
])('a backup that an editor saved with %s is the same backup', async (_, bytes) => {
  expect(await read(bytes)).toEqual(await read(VERSION_1));
});

test('any text comes back from a backup unchanged', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud83c', '\0', '\r\n', '\ufeff', '</script>'));
  const roundTrip = fc.asyncProperty(text, text, async (a, b) => {
    const items = [item('a', { question: a, wrong: [a, b], source: { passage: 'p', answer: { start: 0, end: 0 } } })];
    const sheets = [worksheet('w', items, { title: b, passages: [{ id: 'p', title: a, text: b }] })];
    expect(await readBackup(writeBackup(sheets))).toEqual(sheets);
  });
  await fc.assert(roundTrip, { seed: 5 });
});

test.each([
  ['an empty file', '', /is not an Askwright backup/],
  ['some other JSON', '{"questions": []}', /is not an Askwright backup/],
  ['a file that was cut short', VERSION_1.slice(0, 400), /cut short/],
  ['a newer version', '{"format": "askwright-backup", "version": 2, "shelves": []}', /newer version/],
  ['an unknown kind of question', VERSION_1.replace('"blank"', '"essay"'), /damaged at worksheets\.0\.items\.1\.kind/],
  ['two questions with one id', VERSION_1.replace('"id": "b"', '"id": "a"'), /damaged at worksheets\.0\.items/],
])('%s is refused with the cause', async (_, contents, message) => {
  await expect(read(contents)).rejects.toThrow(message);
});

describe('restoring', () => {
  const old = worksheet('w', [item('a')]);
  const newer = worksheet('w', [item('a', { question: 'Reworded since?' })]);

  test('adds what is missing, and skips what is the same whatever the order of its keys', () => {
    const reordered = worksheet('w', [Object.fromEntries(Object.entries(item('a')).reverse())]);
    const other = worksheet('x', []);
    expect(planRestoration([old, other], [reordered])).toEqual({ added: [other], copies: [], unchanged: 1 });
  });

  test('keeps both where they differ, and makes no second copy when done again', () => {
    const { added, copies } = planRestoration([old], [newer]);
    expect(added).toEqual([]);
    expect(copies).toMatchObject([{ title: 'Sheet w (from backup)', items: old.items }]);
    expect(copies[0].id).not.toBe('w');
    expect(planRestoration([old], [newer, ...copies])).toEqual({ added: [], copies: [], unchanged: 1 });
  });
});
