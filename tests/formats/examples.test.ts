import { expect, test } from 'vitest';
import { readExamplesFile, readPastedExamples } from '../../src/formats/examples/read.ts';
import { examplesInWorksheets } from '../../src/formats/examples/worksheets.ts';
import { writeWorksheet } from '../../src/formats/write/write.ts';
import { EMPTY_ITEM } from '../../src/worksheet/worksheet.ts';

const ETNA = 'Etna, on Sicily, is "active"; Émile saw it erupt in 1669.';
const NILE = 'The Nile flows north.\nIt ends in Egypt.';
const ROWS = [
  [ETNA, 'Sicily', 'Where is Etna, exactly?'],
  [NILE, 'north', 'State which way the Nile flows.'],
];
const HEAD = ['passage', 'answer', 'question'];

const table = (rows, separator = ',') =>
  rows
    .map((row) => row.map((cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator))
    .join('\n');
const rowsOf = ({ examples }) =>
  examples.map((e) => [e.passage, e.passage.slice(e.answer.start, e.answer.end), e.question]);
const marked = ({ passage, answer: { start, end } }) =>
  `${passage.slice(0, start)}«${passage.slice(start, end)}»${passage.slice(end)}`;
const CLEAN = table([HEAD, ...ROWS]);

test.each(
  Object.entries({
    'semicolons, with Excel’s hint': `sep=;\n${table([HEAD, ...ROWS], ';')}`,
    'pasted cells': table([HEAD, ...ROWS], '\t'),
    'pasted cells with no headings': table(
      ROWS.map((row, i) => [String(i), ...row.toReversed()]),
      '\t',
    ),
    'other names in another order': table([
      [' Questions: ', 'Correct Answer', 'CONTEXT'],
      ...ROWS.map((row) => row.toReversed()),
    ]),
    'a title, blank rows and a repeated heading': table([
      ['Year 8, rivers'],
      [],
      HEAD,
      ROWS[0],
      ['', '', ''],
      HEAD,
      ROWS[1],
      [],
    ]),
    'Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
    'UTF-8 with a mark': `\ufeff${CLEAN}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'Windows-1252': Buffer.from(CLEAN, 'latin1'),
  }),
)('%s gives the same examples', async (_, contents) => {
  const set = await readExamplesFile(new Blob([contents]));
  expect(rowsOf(set)).toEqual(ROWS);
  expect(set.leftOut).toEqual([]);
});

test('an empty passage cell means the passage above', () => {
  const set = readPastedExamples(table([HEAD, ROWS[0], ['', '1669', 'When did it erupt?']]));
  expect(rowsOf(set)[1]).toEqual([ETNA, '1669', 'When did it erupt?']);
});

test.each([
  ['Ravi sold 12 apples. On Friday he picked «12» pears.', '12', 'How many pears did he pick?'],
  ['It cost 1,200 coins, or «200» notes.', '200', 'How much?'],
  ['The party showed «art».', 'Art!', 'What was shown?'],
  ['They met «O’Brien’s   son» there.', "o'brien's son", 'Whom did they meet?'],
  ['🌋 It was «Émilie» who wrote.', 'E\u0301milie', 'Who wrote?'],
])('the answer is found in %s', (wanted, answer, question) => {
  const { examples } = readPastedExamples(table([HEAD, [wanted.replace(/[«»]/g, ''), answer, question]]));
  expect(examples.map(marked)).toEqual([wanted]);
});

test('each row that is left out has its number and its reason', () => {
  const faulty = [[ETNA, 'Malta', 'Where?'], [ETNA, '', ''], ROWS[0], ['Etna', ' is high', 'high', 'How is it?']];
  const { examples, leftOut } = readPastedExamples(
    `${table([['Title'], HEAD, ROWS[0], ...faulty])}\n"Never closed,a,b`,
  );
  expect(examples).toHaveLength(1);
  expect(leftOut.map(({ where, reason }) => `${where}: ${reason}`)).toEqual([
    'Row 4: The answer “Malta” is not in the passage.',
    'Row 5: It has no answer and no question.',
    'Row 6: It repeats an earlier one (Row 3).',
    expect.stringMatching(/^Row 7: It has more cells/),
    'Row 8: The answer “a” is not in the passage.',
  ]);
});

test.each([
  ['question,answer\nWho?,Me', 'no “passage” column'],
  ['Just some prose, as it happens.', 'could not be told apart'],
  [' \n', 'empty'],
  [HEAD.join(), 'no examples'],
  ['PK\x03\x04…', 'Save the sheet as CSV'],
  ['{"data": [{"paragraphs": [', 'damaged or cut short'],
  ['{"data": [{"paragraphs": [{"qas": []}]}]}', 'data.0.paragraphs.0.context'],
])('%j is refused with its cause', async (contents, cause) => {
  await expect(readExamplesFile(new Blob([contents]))).rejects.toThrow(cause);
});

test("SQuAD's offsets count code points, nested or a record to a line", () => {
  const context = '🌋 Go or go.';
  const qas = [
    { question: 'What?', answers: [{ text: 'go', answer_start: 8 }] },
    { question: 'Impossible?', answers: [] },
  ];
  const nested = readPastedExamples(JSON.stringify({ data: [{ paragraphs: [{ context, qas }] }] }, undefined, 2));
  const records = [
    { context, question: 'What?', answers: { text: ['go'], answer_start: [8] } },
    { context, question: 'Impossible?', answers: { text: [], answer_start: [] } },
  ];
  expect(nested.examples.map(marked)).toEqual(['🌋 Go or «go».']);
  expect(nested.leftOut).toEqual([{ where: 'Question 2', question: 'Impossible?', reason: 'It has no answer.' }]);
  expect(readPastedExamples(records.map((record) => JSON.stringify(record)).join('\r\n'))).toEqual(nested);
});

const text = 'An opening paragraph.\n\n=1+1 makes -2 here, and "-2" there.';
const at = text.lastIndexOf('-2');
const item = (id, change) => ({
  ...EMPTY_ITEM,
  id,
  kind: 'short',
  question: `=What is ${id}, "then"?`,
  cloze: '',
  answer: '-2',
  accepted: [],
  wrong: [],
  place: 0,
  status: 'edited',
  source: { passage: 'p', answer: { start: at, end: at + 2 } },
  ...change,
});
const worksheet = (...items) => ({ id: 'w', title: 'Sums', passages: [{ id: 'p', title: '', text }], items });
const SECOND = '=1+1 makes -2 here, and "«-2»" there.';

test("the app's own CSV is read back unchanged", async () => {
  const { bytes } = await writeWorksheet(worksheet(item('a'), item('b', { source: undefined })), 'csv');
  const { examples, leftOut } = await readExamplesFile(new Blob([bytes]));
  expect(examples.map((example) => [marked(example), example.question])).toEqual([[SECOND, '=What is a, "then"?']]);
  expect(leftOut.map(({ reason }) => reason)).toEqual(['It has no passage.']);
});

test('worksheets give the questions that the teacher wrote, edited or approved', () => {
  const { examples, leftOut, notes } = examplesInWorksheets([
    worksheet(
      item('a', { status: 'approved' }),
      item('b', { status: 'generated' }),
      item('c', { answer: 'minus two' }),
      item('d', { status: 'written', source: undefined, answer: 'opening', question: 'Which paragraph?' }),
      item('e', { status: 'written', source: undefined, answer: 'opening', question: 'Name a chess move.' }),
      item('f', { kind: 'blank' }),
    ),
  ]);
  expect(examples.map(marked)).toEqual([SECOND, 'An «opening» paragraph.']);
  expect(leftOut.map(({ where }) => where)).toEqual([
    'Sums, question 3',
    'Sums, question 5',
    'Sums, an unfinished question',
  ]);
  expect(notes).toEqual([expect.stringContaining('passed over: 1')]);
});

test("a question of the teacher's own may be about the passage on the main page", () => {
  const own = item('a', { status: 'written', source: undefined, answer: 'Sicily', question: 'Where is Etna?' });
  expect(rowsOf(examplesInWorksheets([worksheet(own)], ETNA))).toEqual([[ETNA, 'Sicily', 'Where is Etna?']]);
});
