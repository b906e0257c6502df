import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readExamplesFile, readPastedExamples } from '../../src/formats/examples/read.ts';
import { splitRows } from '../../src/formats/examples/rows.ts';
import { selectExamples } from '../../src/formats/examples/selection.ts';

const HEAD = ['passage', 'answer', 'question'];
const ROWS = Array.from({ length: 20 }, (_, i) => [
  `Leaf ${i} holds chlorophyll.`,
  'chlorophyll',
  `What is in leaf ${i}?`,
]);

/** As spreadsheets copy cells: only one with a line break or a tab is quoted. */
const clipboard = (rows, lineEnd = '\r\n') =>
  rows
    .map((row) => row.map((cell) => (/[\n\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t'))
    .join(lineEnd);
const rowsOf = ({ examples }) =>
  examples.map((e) => [e.passage, e.passage.slice(e.answer.start, e.answer.end), e.question]);
const reasons = ({ leftOut }) => leftOut.map(({ where, reason }) => `${where}: ${reason}`);

test.each([
  [
    'opens with a quoted phrase',
    ['Leaves hold chlorophyll.', 'chlorophyll', '"Green pigment" is a name for which substance?'],
  ],
  ['opens a quotation and never closes it', ['"Leaves hold chlorophyll.', 'chlorophyll', 'What is in a leaf?']],
  ['is one quotation', ['"Leaves hold chlorophyll."', 'chlorophyll', 'What is in a leaf?']],
  [
    'opens and closes with different quotations',
    ['"Look," he said, "chlorophyll."', 'chlorophyll', 'What did he see?'],
  ],
  ['has lines, tabs and quotations', ['1.\t"Leaves"\n2.\tchlorophyll', 'chlorophyll', 'What is second?']],
])('a pasted cell that %s is read as it is, and so are the other rows', (_, row) => {
  const rows = [...ROWS.with(1, row), ['A leaf of 12"', '12', 'How long is it?']];
  for (const heading of [[HEAD], []]) {
    const set = readPastedExamples(`${clipboard([...heading, ...rows])}\r\n`);
    expect(rowsOf(set)).toEqual(rows);
    expect(set.leftOut).toEqual([]);
  }
});

test('copied cells come back as they were', () => {
  const words = fc.array(fc.constantFrom('leaf', '"green"', '12"', 'a, b', '"two words"'), { maxLength: 4 });
  const cell = fc.tuple(words, fc.constantFrom(' ', ' ', '\n')).map(([parts, gap]) => parts.join(gap));
  // A cell that opens with a quotation is followed by a word, as in a sentence.
  const sentence = cell.map((text) => (text.startsWith('"') ? `${text} is` : text));
  const rows = fc.array(fc.tuple(sentence, sentence, sentence), { minLength: 1 });
  fc.assert(
    fc.property(rows, (table) => {
      expect(splitRows(clipboard(table, '\n'), { delimiter: '\t', pasted: true })).toEqual(table);
    }),
    { seed: 1 },
  );
});

test('in a CSV file, a stray quotation mark costs no other row', async () => {
  const lines = [HEAD, ['"Leaves, all green, hold it.', 'it', 'What?'], ['', 'green', 'Which colour?'], ...ROWS];
  const set = await readExamplesFile(new Blob([lines.join('\n')]));
  expect(rowsOf(set)).toEqual(ROWS);
  expect(reasons(set)).toEqual([
    expect.stringMatching(/^Row 2: It has more cells/),
    'Row 3: Its passage is in Row 2, which could not be read.',
  ]);
});

test('rows above the headings, and under other headings, are read too', () => {
  const reversed = [HEAD, ROWS[2]].map((row) => row.toReversed());
  const set = readPastedExamples(clipboard([['Year 8'], ROWS[0], HEAD, ROWS[1], ['', '', 'Why?'], ...reversed]));
  expect(rowsOf(set)).toEqual(ROWS.slice(0, 3));
  expect(reasons(set)).toEqual(['Row 5: It has no answer.']);
});

test('sources combine, and each row is taken, removed or left out with its reason', () => {
  const source = (name, rows) => ({ name, removed: [], ...readPastedExamples(clipboard([HEAD, ...rows])) });
  const first = source('one', ROWS.slice(0, 3));
  const second = source('two', [['A leaf.', 'root', 'What?'], ...ROWS.slice(2, 5)]);
  const faults = [undefined, undefined, undefined, undefined, 'Too long.', undefined];
  const selection = selectExamples([{ ...first, removed: [{ ...first.examples[1] }] }, second], faults);
  expect(rowsOf({ examples: selection.taken })).toEqual([ROWS[0], ROWS[2], ROWS[4]]);
  expect(rowsOf({ examples: selection.removed })).toEqual([ROWS[1]]);
  expect(reasons(selection)).toEqual([
    'Row 2 in two: The answer “root” is not in the passage.',
    'Row 3 in two: It repeats an earlier one (Row 4 in one).',
    'Row 4 in two: Too long.',
  ]);
});
