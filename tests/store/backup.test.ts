import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeWorksheet } from '../../src/formats/write/write.ts';
import { planRestoration, readBackup, writeBackup } from '../../src/store/backup.ts';
import { NO_STRUCTURE } from '../../src/text/structure.ts';
import { hasDoubtfulAccepted } from '../../src/worksheet/derive.ts';
import { setKind } from '../../src/worksheet/edits.ts';
import { questionOf } from '../../src/worksheet/question.ts';
import { EVERY_KIND, section } from '../formats/worksheets.ts';
import { onScreen } from '../worksheet/screen.ts';
import { item, worksheet } from './examples.ts';

// Frozen: a later version must go on reading these very files.
const fixture = (name) => readFileSync(new URL(`../fixtures/store/${name}.json`, import.meta.url), 'utf8');
const VERSION_1 = fixture('backup-v1');

const read = (contents) => readBackup(new File([contents], 'backup.json'));
const withoutIds = (sheet) => onScreen(sheet).map(({ id, ...shown }) => shown);

describe('version 1', () => {
  test('a backup opens whole, in every kind of every question', async () => {
    const [old] = JSON.parse(VERSION_1).worksheets;
    const [sheet] = (await read(VERSION_1)).worksheets;
    expect(sheet).toMatchObject({ id: old.id, title: old.title, passages: old.passages });
    for (const [n, { cloze, accepted, wrong, ...same }] of old.items.entries()) {
      const as = (kind) => questionOf({ ...sheet.items[n], kind }, sheet.passages[0]);
      expect(sheet.items[n]).toMatchObject(same);
      expect([as('blank').prompt, as('short').answers]).toEqual([cloze, [same.answer, ...accepted]]);
      expect(as('choice').choices).toEqual(wrong.toSpliced(same.place, 0, same.answer));
    }
  });

  test('what a retyped answer left behind is dropped, or flagged where it may be the teacher’s', async () => {
    const { worksheets } = await read(fixture('backup-v1-retyped'));
    const [{ items, passages }] = worksheets;
    expect(onScreen(worksheets[0]).map(({ right }) => right)).toEqual([
      ['four', '4'],
      ['Democritus'],
      ['Ernest Rutherford', 'Lord Rutherford', 'Rutherford'],
      ['Chicago', 'USA'],
      ['James Chadwick'],
      ['1808'],
      ['the nucleus', 'its centre', 'nucleus'],
    ]);
    expect(items.filter(hasDoubtfulAccepted).map(({ answer }) => answer)).toEqual(['Chicago']);
    expect(items.slice(0, 3).map(({ status }) => status)).toEqual(['edited', 'edited', 'approved']);
    const as = (kind, n) => questionOf({ ...items[n], ...setKind(items[n], passages[0], kind) }, passages[0]);
    expect(as('choice', 0).choices).toEqual(['six', 'four', 'five']);
    expect(as('blank', 1).prompt).toBe('Long before him, _____ taught that matter is made of atoms.');
    expect(as('blank', 5).prompt).toBe('Dalton published his theory in _____.');
    expect(worksheets[0].updated).toBeGreaterThan(worksheets[1].updated);
  });

  test('a JSON export opens whole, with its alternatives flagged', async () => {
    const { title, questions } = JSON.parse(fixture('export-v1'));
    const [sheet] = (await read(fixture('export-v1'))).worksheets;
    expect(sheet.title).toBe(title);
    expect(onScreen(sheet)).toMatchObject(
      questions.map(({ kind, question, answer, accepted = [], choices }) => ({
        ...{ kind, prompt: question, ...(choices && { choices }) },
        right: expect.arrayContaining([answer, ...accepted]),
      })),
    );
    expect(hasDoubtfulAccepted(sheet.items[0])).toBe(true);
  });
});

describe('version 2', () => {
  test('a backup opens unchanged', async () => {
    const { worksheets, passages } = JSON.parse(fixture('backup-v2'));
    expect(await read(fixture('backup-v2'))).toEqual({ worksheets, passages });
  });

  test('a JSON export opens as the worksheet that it was written from', async () => {
    const [sheet] = (await read(fixture('export-v2'))).worksheets;
    expect(withoutIds(sheet)).toEqual(withoutIds((await read(fixture('backup-v2'))).worksheets[0]));
  });

  test('today’s JSON export comes back with its sections, marks and removed variants', async () => {
    const items = [
      item('a', { answer: 'three', refused: ['3'] }),
      section({ title: 'Part 2', wordBank: true }),
      ...EVERY_KIND.items,
    ];
    const written = { ...EVERY_KIND, items, instructions: '', credit: 'Atlas', glossary: true };
    const [sheet] = (await read((await writeWorksheet(written, 'json')).bytes)).worksheets;
    expect(withoutIds(sheet)).toEqual(withoutIds(written));
    expect(sheet).toMatchObject({ instructions: '', credit: 'Atlas', glossary: true });
    expect(sheet.items.map(({ marks, title }) => marks ?? title)).toEqual([1, 'Part 2', 1, 1, 1, 1, 1, 4]);
  });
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
    const worksheets = [worksheet('w', items, { title: b, updated: 5, passages: [{ id: 'p', title: a, text: b }] })];
    const backup = { worksheets, passages: [{ title: a, text: b, structure: NO_STRUCTURE, wordings: [], updated: 7 }] };
    expect(await readBackup(writeBackup(backup))).toEqual(backup);
  });
  await fc.assert(roundTrip, { seed: 5 });
});

test.each([
  ['an empty file', '', /is not an Askwright backup/],
  ['some other JSON', '{"questions": []}', /is not an Askwright backup/],
  ['a file that was cut short', VERSION_1.slice(0, 400), /cut short/],
  ['an export that was cut short', fixture('export-v1').slice(0, 400), /cut short/],
  ['a newer version', '{"format": "askwright-backup", "version": 3, "shelves": []}', /newer version/],
  ['an unknown kind of question', VERSION_1.replace('"blank"', '"essay"'), /damaged at worksheets\.0\.items\.1\.kind/],
  ['two questions with one id', VERSION_1.replace('"id": "b"', '"id": "a"'), /damaged at worksheets\.0\.items/],
  [
    'an answer that is not among its choices',
    fixture('export-v1').replace('"James Chadwick"', '"Bohr"'),
    /damaged at questions\.4/,
  ],
])('%s is refused with the cause', async (_, contents, message) => {
  await expect(read(contents)).rejects.toThrow(message);
});

describe('restoring', () => {
  const old = worksheet('w', [item('a')], { updated: 5 });
  const newer = worksheet('w', [item('a', { question: 'Reworded since?' })]);

  test('adds what is missing, and skips what is the same whatever the order of its keys', () => {
    const reordered = worksheet('w', [Object.fromEntries(Object.entries(item('a')).reverse())]);
    const other = worksheet('x', []);
    expect(planRestoration([old, other], [reordered])).toEqual({ added: [other], copies: [], unchanged: [reordered] });
  });

  test('keeps both where they differ, with the backup’s date, and makes no second copy when done again', () => {
    const { added, copies } = planRestoration([old], [newer]);
    expect(added).toEqual([]);
    expect(copies).toMatchObject([{ title: 'Sheet w (from backup)', items: old.items, updated: 5 }]);
    expect(copies[0].id).not.toBe('w');
    expect(planRestoration([old], [newer, ...copies])).toEqual({ added: [], copies: [], unchanged: copies });
  });
});
