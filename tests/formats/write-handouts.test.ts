import { strFromU8, unzipSync } from 'fflate';
import mammoth from 'mammoth';
import { describe, expect, test } from 'vitest';
import { writeWorksheet } from '../../src/formats/write/write.ts';
import { markPaper, paperOf } from './read-back.ts';
import { shownText } from './shown-text.ts';
import { EVERY_KIND, item, PAIRS, PASSAGE, section, THREE_KINDS, worksheetOf } from './worksheets.ts';

/** Every right answer is D. */
const TWELVE = Array.from({ length: 12 }, (_, n) =>
  item({
    id: `q${n}`,
    kind: 'choice',
    question: `Question ${n}?`,
    answer: `right ${n}`,
    wrong: ['x', 'y', 'z'],
    place: 3,
  }),
);

describe.each(['print', 'docx'] as const)('%s', (format) => {
  const htmlOf = async (worksheet, options) =>
    paperOf(format, (await writeWorksheet(worksheet, format, options)).bytes);
  const shown = async (worksheet, options) => shownText(await htmlOf(worksheet, options)).replaceAll('\u00a0', ' ');

  /** Each version's sheet, marked by its own key. */
  async function versions(worksheet, options) {
    const parts = (await htmlOf(worksheet, options))
      .replace(/<\/?(?:section|header)[^>]*>/g, '')
      .split(/(?=<h1>)/)
      .slice(1);
    const count = parts.length / 2;
    return parts.slice(0, count).map((sheet, n) => ({
      text: shownText(sheet),
      key: shownText(parts[count + n]),
      marked: markPaper(sheet + parts[count + n]),
    }));
  }

  test('gives the student’s sheet without the answers, and the key with the text’s sentence and no derived variants', async () => {
    const worksheet = worksheetOf([item(), item({ kind: 'truefalse' })]);
    expect(await shown(worksheet, { parts: 'sheet' })).not.toContain('Sicily');
    const key = await shown(worksheet, { parts: 'key', withPassage: true });
    expect(key).toMatch(
      /Sicily\s*Also accept: Sicilia\s*Where is Mount Etna\?\s*The text says: “Mount Etna is on Sicily\.”/,
    );
    expect(key).toMatch(/False\s*The text says: “Mount Etna is on Sicily\.”/);
    expect(key).not.toMatch(/Name|basalt/);
  });

  test('has four labelled versions, each right by its own key, with the letters spread evenly', async () => {
    const worksheet = worksheetOf([...TWELVE, section({ title: 'Terms' }), item({ kind: 'matching', question: '' })]);
    const papers = await versions(worksheet, { versions: 4 });
    const byPrompt = (marked) => Object.fromEntries(marked.map(({ prompt, right }) => [prompt, right.toSorted()]));
    const letters = ({ marked }) => marked.slice(0, 12).map(({ choices, right }) => 'ABCD'[choices.indexOf(right[0])]);
    expect(papers[0].marked.slice(0, 12).map(({ prompt }) => prompt)).toEqual(TWELVE.map(({ question }) => question));
    for (const [n, paper] of papers.entries()) {
      for (const text of [paper.text, paper.key]) expect(text).toContain(`Version ${'ABCD'[n]}`);
      expect(byPrompt(paper.marked)).toEqual(byPrompt(papers[0].marked));
      expect(paper.marked[12].prompt).toMatch(/^Match/);
      if (n > 0) expect(letters(paper).sort().join('')).toBe('AAABBBCCCDDD');
    }
    // No two neighbours have the same question under one number.
    for (let n = 0; n < 12; n++) expect(new Set(papers.map(({ marked }) => marked[n].prompt)).size).toBe(4);
    expect(await versions(worksheet, { versions: 2 })).toMatchObject(
      papers.slice(0, 2).map(({ marked }) => ({ marked })),
    );
  });

  test('has a support version with three choices and the paragraph to look in', async () => {
    const fixed = ['Crete', 'Malta', 'All of the above'];
    const worksheet = worksheetOf([item({ kind: 'choice' }), item({ kind: 'choice', wrong: fixed })]);
    const text = await shown(worksheet, { support: true, parts: 'sheet' });
    expect(text).toMatch(/Lava cools.*Where is Mount Etna\? \(See paragraph 2\.\)/s);
    const [{ marked }] = await versions({ ...worksheet, passages: [] }, { support: true });
    expect(marked.map(({ choices, right }) => [choices.length, right])).toEqual([
      [3, ['Sicily']],
      [4, ['Sicily']],
    ]);
  });

  test('has marks and their total, and the teacher’s instructions, headings and source', async () => {
    const heading = section({ title: 'Islands', instructions: 'Use the map.', wordBank: true });
    const worksheet = {
      ...EVERY_KIND,
      items: [heading, ...EVERY_KIND.items],
      instructions: 'No notes.',
      credit: 'Atlas, p. 4',
    };
    const text = await shown(worksheet, { parts: 'sheet' });
    expect(text).toMatch(
      /\/ 11.*No notes\..*Islands\s*Use the map\.\s*Sicily.*Say where Etna is\. \[4 marks\].*Source: Atlas, p\. 4/s,
    );
    expect(await shown(worksheet, { marks: false })).not.toMatch(/Marks|\d marks?/);
  });

  test('has a glossary page before the sheet, in alphabetical order, only if the worksheet asks for one', async () => {
    expect(await shown(EVERY_KIND)).not.toContain('Glossary');
    const entries = PAIRS.toReversed().map(({ term, definition }) => `${term}(?:: )?${definition}`);
    expect(await shown({ ...EVERY_KIND, glossary: true })).toMatch(
      new RegExp(`Glossary.*${entries.join('\\s*')}\\s*Name`, 's'),
    );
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
});

test.each(['print', 'html', 'docx'])('a passage keeps its bold terms in %s', async (format) => {
  const text = 'Lava  cools\ninto dark basalt, a <rock>.';
  const terms = ['Lava', 'dark basalt'].map((term) => ({
    start: text.indexOf(term),
    end: text.indexOf(term) + term.length,
  }));
  const passages = [
    { id: 'volcanoes', title: 'Volcanoes', text, structure: { headings: [], terms, items: [], unreadable: [] } },
  ];
  const { bytes } = await writeWorksheet({ ...THREE_KINDS, passages }, format, { withPassage: true });
  const page =
    format === 'docx' ? (await mammoth.convertToHtml({ buffer: Buffer.from(bytes) })).value : strFromU8(bytes);
  expect(page).toContain('<strong>Lava</strong> cools into <strong>dark basalt</strong>, a &lt;rock&gt;.');
});

test('an open question has as many lines as the teacher wants', async () => {
  const worksheet = worksheetOf([item({ kind: 'open', lines: 9 })]);
  expect(strFromU8((await writeWorksheet(worksheet, 'print')).bytes).match(/class="line"/g)).toHaveLength(9);
  const body = strFromU8(unzipSync((await writeWorksheet(worksheet, 'docx')).bytes)['word/document.xml']);
  expect(body.match(/"AnswerLine"/g)).toHaveLength(9);
});

test('the key starts a page of its own in Word', async () => {
  const body = strFromU8(unzipSync((await writeWorksheet(THREE_KINDS, 'docx')).bytes)['word/document.xml']);
  expect(body).toMatch(/Corsica.*<w:sectPr(?:(?!continuous).)*?<\/w:sectPr>.*Answer key/s);
});
