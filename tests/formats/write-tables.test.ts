import { parse as parseCsv } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guardCell, unguardCell } from '../../src/formats/write/formula-guard.ts';
import { writeWorksheet } from '../../src/formats/write/write.ts';
import { CARD_READERS, rowsOf } from './read-back.ts';
import { EVERY_KIND, forAwkwardWorksheets, item, PAIRS, PASSAGE, section, worksheetOf } from './worksheets.ts';

describe('Kahoot', () => {
  test('leaves out what is too long or has no choices, and cuts nothing', async () => {
    const wrong = ['Crete', 'Malta', 'Corsica'];
    const fits = item({ question: 'q'.repeat(95), answer: 'a'.repeat(60), accepted: [], wrong });
    const items = [
      item({ question: 'q'.repeat(96) }),
      item({ answer: 'a'.repeat(61), wrong }),
      item({ answer: 'Italy' }),
      fits,
    ];
    const { bytes, leftOut, notes } = await writeWorksheet(worksheetOf(items), 'kahoot');
    expect(leftOut.map(({ number, reason }) => `${number}: ${reason}`)).toEqual([
      '1: It is 96 characters long, and Kahoot takes 95.',
      '2: One of its choices is 61 characters long, and Kahoot takes 60.',
      '3: Kahoot takes only multiple choice, and it has no wrong choices.',
    ]);
    const [header, ...rows] = await rowsOf(bytes, 8, 'ABCDEFGH');
    expect(header[1]).toMatch(/^Question/);
    expect(rows).toEqual([[1, fits.question, 'Crete', 'Malta', fits.answer, 'Corsica', 30, 3]]);
    expect(notes).toEqual([expect.stringContaining('added to question 4')]);
  });

  test('takes a blank’s choices from its word bank', async () => {
    const blanks = [item({ kind: 'blank' }), item({ kind: 'blank', cloze: 'Lava cools into ___.', answer: 'basalt' })];
    const { bytes } = await writeWorksheet(worksheetOf([section({ wordBank: true }), ...blanks]), 'kahoot');
    expect(await rowsOf(bytes, 9, 'CDEH')).toEqual([
      ['basalt', 'Sicily', null, 2],
      ['Sicily', 'basalt', null, 2],
    ]);
  });
});

test.each(['wayground', 'blooket'])('%s says when it cannot hold every accepted answer', async (format) => {
  const { notes } = await writeWorksheet(worksheetOf([item(), item({ accepted: [...'abcde'] })]), format);
  expect(notes).toEqual([expect.stringContaining('for question 2.')]);
});

describe('flashcards', () => {
  test.each(['anki', 'quizlet'])('%s can hold just the terms and their definitions', async (format) => {
    const { bytes, leftOut } = await writeWorksheet(EVERY_KIND, format, { termsOnly: true });
    expect(CARD_READERS[format](bytes)).toEqual(PAIRS.map(Object.values));
    expect(leftOut).toHaveLength(5);
  });

  test('Anki is told no note type, and no card that it would merge with an earlier one', async () => {
    const { bytes, leftOut } = await writeWorksheet(worksheetOf([item(), item({ answer: 'Italy' })]), 'anki');
    expect(Buffer.from(bytes).toString()).toMatch(/^#separator:tab\n#html:true\n#deck:Monday’s quiz\n"/);
    expect(leftOut).toMatchObject([{ number: 2, reason: expect.stringContaining('merge') }]);
  });
});

describe('CSV', () => {
  test.each(['csv', 'blooket'])('%s holds no formula', (format) =>
    forAwkwardWorksheets(format, ({ bytes }) => {
      const cells = parseCsv(Buffer.from(bytes), { bom: true }).flat();
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
    }),
  );

  test('has a byte-order mark, and gives the paragraph of the answer as it is now and its place there', async () => {
    const items = [item(), item({ answer: 'an island' }), item({ answer: 'basalt' }), item({ source: undefined })];
    const { bytes } = await writeWorksheet(worksheetOf(items), 'csv');
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    const [, lava, etna] = PASSAGE.split('\n\n');
    const rows = parseCsv(Buffer.from(bytes), { bom: true, columns: true });
    expect(rows.map((row) => [row.passage, row.answer_start])).toEqual([
      [etna, '17'],
      [etna, ''],
      [lava, '16'],
      ['', ''],
    ]);
  });

  test.each([
    ['', ['-40', '1867', '3.5', '0', 'Sicily', '12 pears', 'May']],
    ['\u2060', ['1/2', '3-4', '2 1/2', '12:30', '5 March', 'May 1945', '007', '3.50', '1e3', '50%', '-40 °C', '+3']],
    ["'", ['=1+1', '@SUM(A1)', '-2+3+cmd|x!A0', '+SUM(1)']],
  ])('%j goes before what a spreadsheet would otherwise alter', (guard, cells) => {
    expect(cells.map(guardCell)).toEqual(cells.map((cell) => guard + cell));
  });

  test('a guard can always be undone', () => {
    const cell = fc.string({ unit: fc.constantFrom(..."'=+-@ \t\r\na1/\u2060") });
    fc.assert(
      fc.property(cell, (text) => unguardCell(guardCell(text)) === text),
      { seed: 5, numRuns: 3000 },
    );
  });
});

test('JSON gives what the student reads, with the answer’s place in the text', async () => {
  const { version, questions } = JSON.parse(Buffer.from((await writeWorksheet(EVERY_KIND, 'json')).bytes).toString());
  const start = PASSAGE.indexOf('Sicily');
  expect(version).toBe(2);
  expect(questions).toMatchObject([
    {
      kind: 'short',
      question: 'Where is Mount Etna?',
      answer: 'Sicily',
      accepted: ['Sicilia', 'on Sicily'],
      start,
      end: start + 6,
    },
    { kind: 'choice', answer: 'Sicily', choices: ['Crete', 'Malta', 'Sicily', 'Corsica'] },
    { kind: 'blank', question: 'Mount Etna is on _____.', answer: 'Sicily' },
    { kind: 'truefalse', question: 'Mount Etna is on Crete.', answer: 'False', sentence: 'Mount Etna is on Sicily.' },
    { kind: 'matching', pairs: PAIRS, marks: 3 },
    { kind: 'open', lines: 4, marks: 4 },
  ]);
});
