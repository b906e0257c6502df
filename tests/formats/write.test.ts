import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { validateXML } from 'xmllint-wasm';
import { FORMATS, writeWorksheet } from '../../src/formats/write/write.ts';
import { onScreen } from '../worksheet/screen.ts';
import { expectMarks } from './read-back.ts';
import { EVERY_KIND, forAwkwardWorksheets, item, section, worksheetOf } from './worksheets.ts';

const SLOW = ['docx', 'kahoot', 'wayground'];
const LACKS = { kahoot: ['matching', 'open'], blooket: ['matching', 'open'], wayground: ['matching'] };

describe.each(Object.keys(FORMATS))('%s', (format) => {
  test('reads back as it was typed, however awkward the text', () =>
    forAwkwardWorksheets(
      format,
      (written, worksheet) => expectMarks(format, written, onScreen(worksheet)),
      SLOW.includes(format) ? 10 : 40,
    ));

  test('holds every kind, but for those that its program lacks', async () => {
    const { leftOut } = await writeWorksheet(EVERY_KIND, format);
    expect(leftOut.map(({ id }) => id)).toEqual(LACKS[format] ?? []);
  });

  test('holds each unfinished question, or says where it is and why not', async () => {
    const unfinished = [
      item({ kind: 'choice', wrong: ['', ' '] }),
      item({ kind: 'choice', wrong: ['sicily'] }),
      item({ kind: 'blank', cloze: 'The gap was typed over.' }),
      item({ kind: 'matching', pairs: [{ term: 'lava', definition: '' }] }),
    ];
    const { count, leftOut } = await writeWorksheet(
      worksheetOf([item({ question: ' ' }), item(), ...unfinished]),
      format,
    );
    const labels = ['The unfinished question at the top', ...unfinished.map(() => 'The unfinished question after 1')];
    expect(leftOut.map(({ label }) => label)).toEqual(['csv', 'json'].includes(format) ? [] : labels);
    expect(count + leftOut.length).toBe(6);
  });

  test('holds a section’s heading, or says that it does not', async () => {
    const { bytes, notes } = await writeWorksheet(worksheetOf([section({ title: 'Islands' }), item()]), format);
    const files = bytes[0] === 0x50 && bytes[1] === 0x4b ? Object.values(unzipSync(bytes)) : [bytes];
    expect(Buffer.concat(files).includes('Islands')).toBe(!notes.join().includes('no sections'));
  });
});

test('libxml2 accepts every XML file, even when the text holds characters that XML forbids', async () => {
  const text = 'a\0b\x08c\x0bd\ud800e\uffff <]]> & "';
  const fields = { question: text, answer: text, accepted: [`${text}!`], wrong: ['x'], statement: text };
  const pairs = [1, 2].map((n) => ({ term: text + n, definition: text + n }));
  const items = [
    section({ title: text, instructions: text }),
    ...EVERY_KIND.items.map((each) => ({ ...each, ...fields, pairs })),
  ];
  const worksheet = { ...worksheetOf(items, text), instructions: text, credit: text, glossary: true };
  const files = [(await writeWorksheet(worksheet, 'moodle')).bytes];
  for (const format of ['qti', 'docx', 'kahoot', 'wayground'] as const) {
    files.push(...Object.values(unzipSync((await writeWorksheet(worksheet, format)).bytes)));
  }
  const documents = files
    .filter((file) => file.length > 0)
    .map((file, n) => ({ fileName: `${n}.xml`, contents: file }));
  const { valid, rawOutput } = await validateXML({ xml: documents, normalization: 'format' });
  expect({ valid, rawOutput }).toEqual({ valid: true, rawOutput: '' });
});

test('alternatives that were typed for an earlier answer are pointed out', async () => {
  const { notes } = await writeWorksheet(worksheetOf([item(), item({ answer: 'Italy' })]), 'moodle');
  expect(notes).toEqual([expect.stringContaining('question 2')]);
});

test.each([
  ['../Unit 3: "Cells"?', 'Unit 3 Cells.csv'],
  ['???', 'worksheet.csv'],
  ['CON', 'CON worksheet.csv'],
])('the file for %s has a name that any system takes', async (title, name) => {
  expect((await writeWorksheet(worksheetOf([item()], title), 'csv')).name).toBe(name);
});
