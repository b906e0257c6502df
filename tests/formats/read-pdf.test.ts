import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { countPages, type ReadOptions, readDocument } from '../../src/formats/read/read.ts';
import { outline } from '../text/outline.ts';
import { column, compositeFont, type Drawn, PDF_WITH_CHARACTER_MAP, pdfOf, rawPdfOf } from './files.ts';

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

  test('keep a power, and lose a mark only if it has a footnote', async () => {
    const raised = (text: string, x: number, y: number) => ({ text, x, y: y - 4, size: 7 });
    const page = [{ text: 'It is 10', x: 60, y: 120 }, raised('2', 90, 120), { text: 'm deep.', x: 97, y: 120 }];
    const marked = [...page, raised('2', 133, 120), ...column(FARMS, 60, 200)];
    expect((await blocks([marked]))[0]).toBe('It is 10² m deep.²');
    expect((await blocks([[...marked, { text: '2 At low tide.', x: 60, y: 780, size: 8 }]]))[0]).toBe(
      'It is 10² m deep.',
    );
  });

  test('are headings by their size, and items under others by their indent', async () => {
    const page: Drawn[] = [
      { text: 'Rivers', x: 60, y: 60, size: 20 },
      { text: 'Their ends', x: 60, y: 95, size: 14 },
      ...column(FARMS),
      { text: '• Deltas', x: 60, y: 170 },
      { text: '• The Nile', x: 80, y: 182 },
      { text: '• Estuaries', x: 60, y: 194 },
    ];
    expect(outline(await read([page])).join('|')).toBe(
      `# Rivers|## Their ends|${FARMS.join(' ')}|- Deltas|  - The Nile|- Estuaries`,
    );
  });
});

describe('a sentence stays whole', () => {
  const whole = [...RIVER, ...DELTA].join(' ');
  const aside = ['Did you know? The longest river', 'of all is the Nile'];
  const [top, below] = [column(RIVER), column(DELTA, 60, 260)];

  test.each<[string, Drawn[]]>([
    ['a small caption', [...top, ...column(['A delta seen from the air'], 60, 230, 8), ...below]],
    ['a caption in the same type', [...top, ...column(['Figure 2: A delta seen from the air'], 60, 240), ...below]],
    ['a box of text', [...top, ...column(aside, 80, 200), ...below]],
    ['a sidebar on its right', [...column([...RIVER, ...DELTA]), ...column(aside, 260, 132)]],
    ['a narrow sidebar', [...column([...RIVER, ...DELTA]), ...column(['Key word', 'Delta', 'See page 4'], 260, 132)]],
    ['a caption on its right', [...column([...RIVER, ...DELTA]), ...column(['A delta'], 260, 144, 8)]],
    [
      'a sidebar on its left',
      [
        ...column([`${RIVER[0]} ${RIVER[1]}`]),
        ...column(aside, 60, 132),
        ...column([...RIVER.slice(2), ...DELTA], 230, 132),
      ],
    ],
  ])('around %s', async (_, page) => {
    expect(await blocks([page])).toContain(whole);
  });

  test('and a list’s item takes nothing from further down', async () => {
    const lines = [
      '• rivers that run down to the coast',
      '',
      'Both of them are wet.',
      '',
      '',
      'e.g. the Nile and the Volga',
    ];
    expect(await blocks([column(lines)])).toEqual([lines[0]?.slice(2), lines[2], lines[5]]);
  });

  test('where it goes on with a name below a caption', async () => {
    const rest = ['Egypt being the driest of the lands', 'that it meets.'];
    const page = [...top, ...column(['Figure 2: A delta'], 60, 240), ...column(rest, 60, 260)];
    expect(await blocks([page])).toEqual([[...RIVER, ...rest].join(' '), 'Figure 2: A delta']);
  });
});

describe('numbers in the margin', () => {
  const lines = [...RIVER, ...DELTA, ...FARMS, ...RIVER.slice(0, 2)];
  const numbers = (step: number, x: number, count = lines.length) =>
    column(
      lines.slice(0, count).map((_, row) => ((row + 1) % step ? '' : `${row + 1}`)),
      x,
    );

  test.each([
    ['every fifth line', lines, numbers(5, 36)],
    ['every line', lines, numbers(1, 36)],
    ['on the right', lines, numbers(5, 240)],
    ['a short passage', lines.slice(0, 6), numbers(5, 46, 6)],
  ])('are left out: %s', async (_, text, margin) => {
    expect(await blocks([[...margin, ...column(text)]])).toEqual(await blocks([column(text)]));
  });

  test('are kept where they are a table’s', async () => {
    const page = [...column(['5', '10', '15']), ...column(['Ice forms', 'Ice melts', 'Water warms'], 120)];
    expect(await blocks([page])).toEqual(expect.arrayContaining([expect.stringContaining('10')]));
  });
});

describe('what is drawn is read as it shows', () => {
  const text = (x: number, y: number, shown: string, size = 12) => `BT /T ${size} Tf ${x} ${y} Td (${shown}) Tj ET `;
  const inFont = (codes: string) => `BT /T 12 Tf 72 700 Td (It is 8 ) Tj /F 12 Tf ${codes} Tj /T 12 Tf (m wide.) Tj ET`;
  const simple = (name: string, more = '') => `/F<</Type/Font/Subtype/TrueType/BaseFont/${name}${more}>>`;
  const dot = (y: number) => `74 ${y} m 78 ${y} 78 ${y + 4} 74 ${y + 4} c 72 ${y + 4} 72 ${y} 74 ${y} c f `;

  test.each([
    [
      'overprinted words',
      text(72, 700, 'All') + text(89, 700, 'built in 1846.') + text(72.4, 700, 'All'),
      '',
      '*All* built in 1846.',
    ],
    ['struck-out words', `${text(72, 700, 'It is Sydney Canberra.')} 93 703.5 m 129 703.5 l S`, '', 'It is Canberra.'],
    ['a line across the page', `${text(72, 700, 'It is Canberra.')} 20 703.5 m 500 703.5 l S`, '', 'It is Canberra.'],
    [
      'a hidden layer',
      `${text(72, 700, 'Name it.')} /OC /HiddenLayer BDC ${text(130, 700, 'Canberra')} EMC`,
      '',
      'Name it.',
    ],
    ['drawn bullets', dot(701) + text(88, 700, 'Lungs') + dot(687) + text(88, 686, 'ribs'), '', '- Lungs|- ribs'],
    [
      'a stacked fraction',
      `${text(72, 700, 'Add 2')}${text(103, 705, '1', 8)}${text(103, 696, '2', 8)}102.5 703 5 0.4 re f ${text(112, 700, 'cups.')}`,
      '',
      'Add 2 1/2 cups.',
    ],
    [
      'a power drawn last',
      text(72, 700, 'It is 10') + text(113, 700, 'm.') + text(105, 704, '3', 8),
      '',
      'It is 10³ m.',
    ],
    ['Symbol', inFont('(m)'), simple('Symbol'), 'It is 8 μm wide.'],
    [
      'Symbol that claims to be Latin',
      inFont('(m)'),
      simple('ABCDEF+SymbolMT', '/Encoding/WinAnsiEncoding'),
      'It is 8 μm wide.',
    ],
    ['Zapf Dingbats', inFont('(3 )'), simple('ZapfDingbats'), 'It is 8 ✓ m wide.'],
    ['a sum', inFont('<e5>'), simple('Symbol'), 'It is 8 [unreadable equation]m wide.'],
    [
      'a picture in a line',
      `${text(72, 700, 'Add 2')} q 8 0 0 14 102 697 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q ${text(114, 700, 'cups.')}`,
      '',
      'Add 2[unreadable picture] cups.',
    ],
    ['Wingdings', inFont('<e020>'), simple('Wingdings', '/FirstChar 32/Widths[300]'), 'It is 8 → m wide.'],
    [
      'a Wingdings bullet with no map',
      `BT /F 12 Tf 72 700 Td <0039> Tj ET ${text(90, 700, 'Ribs protect the heart.')}`,
      `/F${compositeFont('Wingdings-Regular', 'Identity-H', 'Identity')}`,
      '- Ribs protect the heart.',
    ],
    [
      'a font with no map',
      inFont('<00370003004b0048>'),
      `/F${compositeFont('Lost', 'Identity-H', 'Identity')}`,
      'It is 8 [unreadable text]m wide.',
    ],
    [
      'a broken font',
      inFont('<0037>'),
      `/F${compositeFont('Lost', 'NoSuchMap', 'Identity')}`,
      'It is 8 [unreadable symbol]m wide.',
    ],
  ])('%s', async (_, content, fonts, expected) => {
    expect(outline(await readDocument('a.pdf', rawPdfOf(content, fonts))).join('|')).toBe(expected);
  });

  test('a font that needs a character map', async () => {
    expect((await readDocument('a.pdf', PDF_WITH_CHARACTER_MAP)).text).toBe('The war ended in 1945 after six years.');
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
  expect(await read([column(RIVER), [], column(DELTA)])).toMatchObject({
    text: [RIVER.join(' '), '[unreadable page]', DELTA.join(' ')].join('\n\n'),
    notes: [expect.stringContaining('on page 2.')],
  });
});

test('a PDF that was cut short is said to be damaged', async () => {
  await expect(readDocument('a.pdf', (await pdfOf([column(FARMS)])).slice(0, 300))).rejects.toThrow('damaged');
});

test('a PDF that unpacks to more than the limit is refused', async () => {
  const packed = deflateSync(Buffer.alloc(60 * 2 ** 20, ' '), { level: 1 }).toString('latin1');
  await expect(readDocument('a.pdf', rawPdfOf(packed))).rejects.toThrow('unpacks to more than 50 MB');
});
