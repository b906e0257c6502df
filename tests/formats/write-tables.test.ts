import { parse as parseCsv } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guardCell, unguardCell } from '../../src/formats/write/formula-guard.ts';
import { writeWorksheet } from '../../src/formats/write/write.ts';
import { choicesOf, type Item, promptOf } from '../../src/worksheet/worksheet.ts';
import { shownText } from './shown-text.ts';
import { forAwkwardWorksheets, item, oneLine, THREE_KINDS, worksheetOf } from './worksheets.ts';

function card(item: Item) {
  const choices = item.kind === 'choice' ? choicesOf(item).map((choice, place) => `${'ABCD'[place]}. ${choice}`) : [];
  return { front: [promptOf(item), ...choices], back: choices[choicesOf(item).indexOf(item.answer)] ?? item.answer };
}

describe('Kahoot', () => {
  async function rowsOf(bytes: Uint8Array) {
    const [sheet] = (await new ExcelJS.Workbook().xlsx.load(Buffer.from(bytes))).worksheets;
    expect(sheet.getCell('B8').value).toMatch(/^Question/);
    return sheet
      .getRows(9, sheet.rowCount - 8)
      .map((row) => [...'ABCDEFGH'].map((column) => row.getCell(column).value));
  }

  test('reads back as text, from row 9, with the right choice’s position', () =>
    forAwkwardWorksheets(
      'kahoot',
      async (bytes, { items }) => {
        const expected = items.map((item, index) => {
          const choices = [...choicesOf(item).map(oneLine), null, null].slice(0, 4);
          return [index + 1, oneLine(promptOf(item)), ...choices, 30, choicesOf(item).indexOf(item.answer) + 1];
        });
        expect(await rowsOf(bytes)).toEqual(expected);
      },
      30,
    ));

  test('leaves out what is too long or has no choices, and cuts nothing', async () => {
    const fits = item({ question: 'q'.repeat(95), answer: 'a'.repeat(60) });
    const items = [item({ question: 'q'.repeat(96) }), item({ answer: 'a'.repeat(61) }), item({ wrong: [' '] }), fits];
    const { bytes, leftOut, notes } = await writeWorksheet(worksheetOf(items), 'kahoot');
    expect(leftOut.map(({ number, reason }) => `${number}: ${reason}`)).toEqual([
      '1: It is 96 characters long, and Kahoot takes 95.',
      '2: One of its choices is 61 characters long, and Kahoot takes 60.',
      '3: Kahoot takes only multiple choice, and it has no wrong choices.',
    ]);
    expect(await rowsOf(bytes)).toEqual([[1, fits.question, 'Crete', 'Malta', fits.answer, 'Corsica', 30, 3]]);
    expect(notes).toEqual([expect.stringContaining('only multiple choice')]);
  });
});

describe('Anki', () => {
  test('reads back as it was written', () =>
    forAwkwardWorksheets('anki', (bytes, { items }) => {
      expect(bytes.toString()).toMatch(/^#separator:tab\n#html:true\n#notetype:Basic\n#deck:.+\n"/);
      const notes = parseCsv(bytes, { delimiter: '\t', comment: '#', comment_no_infix: true });
      expect(notes.map((note) => note.map(shownText))).toEqual(
        items.map(card).map(({ front, back }) => [front.join('\n'), back]),
      );
    }));

  test('leaves out a question that it would merge with an earlier one', async () => {
    const { leftOut } = await writeWorksheet(worksheetOf([item(), item({ answer: 'Italy' })]), 'anki');
    expect(leftOut).toMatchObject([{ number: 2, reason: expect.stringContaining('merge') }]);
  });
});

test('Quizlet gets one line of two sides for each card', () =>
  forAwkwardWorksheets('quizlet', (bytes, { items }) => {
    expect(parseCsv(bytes, { delimiter: '\t', quote: false })).toEqual(
      items.map(card).map(({ front, back }) => [front.map(oneLine).join('  '), oneLine(back)]),
    );
  }));

describe('CSV', () => {
  test('holds no formula, and reads back unchanged', () =>
    forAwkwardWorksheets('csv', (bytes, { items }) => {
      expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
      const rows = parseCsv(bytes, { bom: true, columns: true });
      expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
      const columns = ['question', 'answer', 'accepted', 'cloze', 'choice 1', 'choice 2'];
      expect(rows.map((row) => columns.map((name) => unguardCell(row[name])))).toEqual(
        items.map((item) => {
          const choices = item.kind === 'choice' ? choicesOf(item).slice(0, 2) : ['', ''];
          return [item.question, item.answer, item.accepted[0], item.cloze, ...choices];
        }),
      );
    }));

  test('gives the answer’s paragraph and its place there', async () => {
    const items = [item(), item({ answer: 'an island' }), item({ source: undefined })];
    const rows = parseCsv(Buffer.from((await writeWorksheet(worksheetOf(items), 'csv')).bytes), {
      bom: true,
      columns: true,
    });
    const paragraph = 'Mount Etna is on Sicily. It last erupted in 2021.';
    expect(rows.map((row) => [row.passage, row.answer_start])).toEqual([
      [paragraph, '17'],
      [paragraph, ''],
      ['', ''],
    ]);
  });

  test('the guard against formulas can always be undone', () => {
    const cell = fc.string({ unit: fc.constantFrom(..."'=+-@ \t\r\na") });
    fc.assert(
      fc.property(cell, (text) => unguardCell(guardCell(text)) === text),
      { seed: 5, numRuns: 1000 },
    );
  });
});

test('JSON gives what the student reads, with the answer among the choices', async () => {
  const { questions } = JSON.parse(Buffer.from((await writeWorksheet(THREE_KINDS, 'json')).bytes).toString());
  expect(questions).toMatchObject([
    { kind: 'short', question: 'Where is Mount Etna?', answer: 'Sicily', accepted: ['on Sicily'], start: 28, end: 34 },
    { kind: 'choice', answer: 'Sicily', choices: ['Crete', 'Malta', 'Sicily', 'Corsica'] },
    { kind: 'blank', question: 'Mount Etna is on _____.', answer: 'Sicily' },
  ]);
});
