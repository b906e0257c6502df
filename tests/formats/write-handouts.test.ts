import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import { describe, expect, test } from 'vitest';
import { FORMATS, type WriteOptions, writeWorksheet } from '../../src/formats/write/write.ts';
import { choicesOf, GAP, promptOf, type Worksheet } from '../../src/worksheet/worksheet.ts';
import { shownText } from './shown-text.ts';
import { forAwkwardWorksheets, item, oneLine, PASSAGE, THREE_KINDS, worksheetOf } from './worksheets.ts';

describe.each(['print', 'docx'] as const)('%s', (format) => {
  async function htmlOf(bytes: Uint8Array) {
    return format === 'print' ? strFromU8(bytes) : (await mammoth.convertToHtml({ buffer: Buffer.from(bytes) })).value;
  }
  async function shown(worksheet: Worksheet, options?: WriteOptions) {
    return shownText(await htmlOf((await writeWorksheet(worksheet, format, options)).bytes));
  }

  test('has real headings and numbered lists, which hold the text as it was typed', () =>
    forAwkwardWorksheets(
      format,
      async (bytes, { title, items }) => {
        const page = parseDocument(await htmlOf(bytes));
        const all = (name: string) => DomUtils.getElementsByTagName(name, page);
        const textOf = (element) => shownText(DomUtils.getInnerHTML(element)).replace(/_{5,}/, GAP);
        expect(all('h1').map(textOf)).toEqual([oneLine(title), `Answer key: ${oneLine(title)}`]);
        const entries = all('li').filter((entry) => entry.parent.name === 'ol');
        const asked = items.flatMap((item) => [promptOf(item), ...(item.kind === 'choice' ? choicesOf(item) : [])]);
        const answers = items.map((item) =>
          item.kind === 'choice' ? `${'ABCD'[choicesOf(item).indexOf(item.answer)]}. ${item.answer}` : item.answer,
        );
        const expected = [...asked, ...answers];
        // An entry goes on with its choices, or with what else is accepted.
        expect(entries.map((entry, index) => textOf(entry).slice(0, expected[index]?.length))).toEqual(expected);
        expect([...all('img'), ...all('script')]).toEqual([]);
      },
      20,
    ));

  test('gives the student’s sheet without the answers, and the key without the sheet', async () => {
    const worksheet = worksheetOf([item(), item({ kind: 'blank' })]);
    expect(await shown(worksheet, { parts: 'sheet' })).not.toContain('Sicily');
    const key = await shown(worksheet, { parts: 'key', withPassage: true });
    expect(key).toContain('Also accept: on Sicily');
    expect(key).not.toMatch(/Name|basalt/);
  });

  test('includes the passage only when asked to', async () => {
    expect(await shown(THREE_KINDS)).not.toContain('basalt');
    expect(await shown(THREE_KINDS, { withPassage: true })).toContain('Lava cools into basalt.');
  });

  test('includes only the paragraphs asked about from a book, and says so', async () => {
    const book = { id: 'volcanoes', title: 'Volcanoes', text: PASSAGE + '\n\nAsh falls for miles.'.repeat(1000) };
    const worksheet = { ...THREE_KINDS, passages: [book] };
    expect(await shown(worksheet, { withPassage: true })).toMatch(/^(?!.*Ash falls).*It last erupted/s);
    expect((await writeWorksheet(worksheet, format, { withPassage: true })).notes).toHaveLength(1);
  });

  test('takes an open question, which has no one answer', async () => {
    expect(await shown(worksheetOf([item({ answer: '', accepted: [] })]))).toContain('Answers will vary.');
  });
});

test('the key starts a page of its own in Word', async () => {
  const body = strFromU8(unzipSync((await writeWorksheet(THREE_KINDS, 'docx')).bytes)['word/document.xml']);
  expect(body).toMatch(/Corsica.*<w:sectPr(?:(?!continuous).)*?<\/w:sectPr>.*Answer key/s);
});

describe('every format', () => {
  const unfinished = [
    item({ question: ' ' }),
    item({ kind: 'choice', wrong: ['', ' '] }),
    item({ kind: 'choice', wrong: ['Sicily'] }),
    item({ kind: 'blank', cloze: 'The gap was typed over.' }),
    item(),
  ];

  test.each(Object.keys(FORMATS))('%s holds each unfinished question or names it with a reason', async (format) => {
    const { count, leftOut } = await writeWorksheet(worksheetOf(unfinished), format);
    const numbers = ['csv', 'json'].includes(format) ? [] : [1, 2, 3, 4];
    expect(leftOut.map(({ number }) => number)).toEqual(numbers);
    expect(count).toBe(unfinished.length - numbers.length);
  });

  test.each([
    ['../Unit 3: "Cells"?', 'Unit 3 Cells.csv'],
    ['???', 'worksheet.csv'],
    ['CON', 'CON worksheet.csv'],
  ])('names the file for %s so that any system takes it', async (title, name) => {
    expect((await writeWorksheet(worksheetOf([item()], title), 'csv')).name).toBe(name);
  });
});
