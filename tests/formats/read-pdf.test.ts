import { describe, expect, test } from 'vitest';
import { countPages, type ReadOptions, readDocument } from '../../src/formats/read/read.ts';
import { column, type Drawn, pdfOf } from './files.ts';

const read = async (pages: Drawn[][], options?: ReadOptions) => readDocument('a.pdf', await pdfOf(pages), options);
const blocks = async (pages: Drawn[][], options?: ReadOptions) => (await read(pages, options)).text.split('\n\n');

const RIVER = [
  'A river starts high in the hills and',
  'gathers water from many streams',
  'as it runs down towards the coast,',
];
const DELTA = ['where it slows and drops the mud', 'that it has carried all the long way', 'from its source.'];
const FARMS = ['Farmers have always come to the', 'deltas, because the soil there is so', 'rich.'];

describe('reading order', () => {
  const title = { text: 'How rivers shape the land', x: 190, y: 80, size: 18 };
  const columns = [...column(RIVER, 50), ...column(DELTA, 220), ...column(FARMS, 390)];
  const expected = [title.text, [...RIVER, ...DELTA].join(' '), FARMS.join(' ')];

  test.each([
    ['column by column', columns],
    ['row by row across the page', columns.toSorted((a, b) => a.y - b.y)],
    ['backwards', columns.toReversed()],
  ])('columns come in order when they are drawn %s', async (_, drawn) => {
    expect(await read([[...drawn, title]])).toMatchObject({ title: title.text, text: expected.join('\n\n') });
  });

  test('a table is read by rows, a cell at a time', async () => {
    const rows = [
      ['River', 'Length', 'Sea'],
      ['Nile', '6,650 km', 'Mediterranean'],
      ['Volga', '3,530 km', 'Caspian'],
    ];
    const cells = rows.flatMap((row, y) => row.map((text, x) => ({ text, x: 60 + 100 * x, y: 200 + 14 * y })));
    expect(await blocks([[...column(FARMS), ...cells]])).toEqual([FARMS.join(' '), ...rows.flat()]);
  });

  test('a sentence goes on past a footnote and onto the next page', async () => {
    const first = [...column(RIVER, 60, 600), ...column(['1 Most rivers do, at any rate.'], 60, 660, 8)];
    expect(await blocks([first, column(DELTA)])).toContain([...RIVER, ...DELTA].join(' '));
  });

  test('a watermark is left out', async () => {
    const mark = { text: 'DRAFT', x: 60, y: 160, size: 40, angle: 45 };
    expect(await blocks([[mark, ...column(FARMS)]])).toEqual([FARMS.join(' ')]);
  });
});

describe('paragraphs', () => {
  test('end at a gap, an indent or a bullet, and not at a full stop that ends a full line', async () => {
    const lines = [
      'Ice is water that has frozen hard.',
      'It floats, since it is not as dense.',
      '   Steam is water that has boiled.',
      '',
      'Water is found in these places:',
      '• the seas and all of the oceans',
      '• the air',
    ];
    expect(await blocks([column(lines)])).toEqual([
      'Ice is water that has frozen hard. It floats, since it is not as dense.',
      'Steam is water that has boiled.',
      'Water is found in these places:',
      'the seas and all of the oceans',
      'the air',
    ]);
  });

  test('rejoin a split word, and keep the hyphen of a compound', async () => {
    const lines = [
      'A sun-loving plant lives by photo-',
      'synthesis. It is a fact that is well-',
      'known, and true of every tall sun-',
      'loving tree that we find in Anglo-',
      'Saxon woods.',
    ];
    expect(await blocks([column(lines)])).toEqual([
      'A sun-loving plant lives by photosynthesis. It is a fact that is well-known, and true of every tall ' +
        'sun-loving tree that we find in Anglo-Saxon woods.',
    ]);
  });

  test('keep a power and lose a footnote’s mark', async () => {
    const raised = (text: string, x: number, y: number) => ({ text, x, y: y - 4, size: 7 });
    const page = [{ text: 'It is 10', x: 60, y: 120 }, raised('3', 90, 120), { text: 'm deep.', x: 97, y: 120 }];
    expect(await blocks([[...page, raised('2', 133, 120)]])).toEqual(['It is 10³ m deep.']);
  });
});

describe('a book', () => {
  const sentence = (page: number) => `The traveller reached milestone ${page} before dark.`;
  const book = (count: number) =>
    Array.from({ length: count }, (_, index) => [
      { text: index % 2 ? 'The Long Road' : 'Chapter 1: Setting out', x: 60, y: 40 },
      ...column([sentence(index + 1)]),
      { text: `Page ${index + 1} of ${count}`, x: 280, y: 810 },
    ]);

  test('of 400 pages opens whole, without its running heads and page numbers', async () => {
    const progress: number[] = [];
    const { text, pageCount } = await read(book(400), { onProgress: (done, total) => progress.push(done / total) });
    expect(text.split('\n\n')).toEqual(Array.from({ length: 400 }, (_, index) => sentence(index + 1)));
    expect([pageCount, progress.length, progress.at(-1)]).toEqual([400, 400, 1]);
  });

  test('gives one page of it without its running head', async () => {
    expect(await blocks(book(6), { pages: { first: 4, last: 4 } })).toEqual([sentence(4)]);
  });

  test('says where it ends when the range goes further', async () => {
    expect((await read(book(6), { pages: { first: 6, last: 9 } })).notes).toEqual(['This PDF ends at page 6.']);
    await expect(read(book(6), { pages: { first: 7, last: 9 } })).rejects.toThrow('There is no page 7');
    expect(await countPages('a.pdf', await pdfOf(book(6)))).toBe(6);
  });

  test('stops being read when a message cancels it', async () => {
    const controller = new AbortController();
    let pagesRead = 0;
    const onProgress = (done: number) => {
      pagesRead = done;
      setTimeout(() => controller.abort());
    };
    await expect(read(book(20), { signal: controller.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(pagesRead).toBe(1);
  });
});

test('a locked PDF asks for its password, and opens with it', async () => {
  const file = await pdfOf([column(FARMS)], 'sesame');
  await expect(readDocument('a.pdf', file)).rejects.toMatchObject({ name: 'PasswordError' });
  await expect(readDocument('a.pdf', file, { password: 'barley' })).rejects.toThrow('That password does not open');
  expect((await readDocument('a.pdf', file, { password: 'sesame' })).text).toBe(FARMS.join(' '));
});

test('a scan is said to be one, and scanned pages among others are named', async () => {
  await expect(read([[], []])).rejects.toThrow('is a scan');
  expect((await read([column(FARMS), []])).notes).toEqual([expect.stringContaining('on page 2.')]);
});

test('a PDF that was cut short is said to be damaged', async () => {
  await expect(readDocument('a.pdf', (await pdfOf([column(FARMS)])).slice(0, 300))).rejects.toThrow('damaged');
});
