import { describe, expect, test } from 'vitest';
import { parsePageRange, readDocument } from '../../src/formats/read/read.ts';

const read = (name: string, text: string) => readDocument(name, Buffer.from(text));
const blocks = async (name: string, text: string) => (await read(name, text)).text.split('\n\n');

describe('a text file', () => {
  const text = '“Café” – it costs €3.\n\nA second paragraph.';
  const windows1252 = '\x93Caf\xe9\x94 \x96 it costs \x803.\r\n\r\nA second paragraph.\r\n';

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}\n`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(windows1252, 'latin1')],
    ['UTF-8 with stray control characters', Buffer.from(`\0${text}\x1a`)],
    ['an old Mac’s line ends', Buffer.from(text.replaceAll('\n', '\r'))],
  ])('reads the same in %s', async (_, bytes) => {
    expect(await readDocument('C:\\Notes\\week_3.TXT', bytes)).toMatchObject({ title: 'week 3', text, notes: [] });
  });

  test('keeps markup as text', async () => {
    const markup = '<html><img src=x onerror=alert(1)> **bold**';
    expect((await read('a.txt', markup)).text).toBe(markup);
  });
});

describe('a web page', () => {
  test('gives headings, items and cells as paragraphs, and no menus or scripts', async () => {
    const page = `<!doctype html><title>Site | Cells</title><style>p { color: red }</style>
      <nav><a href="/">Home</a></nav><h1>Cells</h1>
      <p>A <b>cell</b>'s wall is
         stiff &amp; strong.<script>alert(1)</script><p hidden>Secret
      <ul><li>Nucleus<li>Membrane</ul><table><tr><td>Plant<td>Yes</table>
      <div>One<br>two<br><br>Three</div><footer>All rights reserved</footer>`;
    expect((await read('saved.html', page)).title).toBe('Cells');
    expect(await blocks('saved.html', page)).toEqual([
      'Cells',
      "A cell's wall is stiff & strong.",
      'Nucleus',
      'Membrane',
      'Plant',
      'Yes',
      'One\ntwo',
      'Three',
    ]);
  });

  test('gives only the main content where that is marked', async () => {
    expect(await blocks('a.htm', '<div>Log in</div><main>Rain falls.</main><div>Related</div>')).toEqual([
      'Rain falls.',
    ]);
  });

  test('keeps powers and formulas, and drops the marks of notes', async () => {
    const page =
      '<p>10<sup>3</sup> m<sup>2</sup> of CO<sub>2</sub> on the 4<sup>th</sup>.<sup><a href="#n">[1]</a></sup>';
    expect(await blocks('a.html', `${page} It rose<sup>2</sup> fast.`)).toEqual([
      '10³ m² of CO₂ on the 4th. It rose² fast.',
    ]);
  });

  test('is known without an ending to its name', async () => {
    expect(await blocks('download', '<!DOCTYPE html><p>Rain falls.')).toEqual(['Rain falls.']);
  });
});

test('Markdown gives its text without its marks', async () => {
  const markdown = [
    '---\ntitle: "The water cycle"\n---',
    '# Rain',
    'Water **rises** as [vapour](https://example.org)[^1]\nand 2 < 3. ![A cloud](cloud.png)',
    '- Snow\n- Hail',
    '| Form | State |\n|---|---|\n| Ice | Solid |',
  ].join('\n\n');
  expect((await read('a.md', markdown)).title).toBe('The water cycle');
  expect((await blocks('a.md', markdown)).join('|')).toBe(
    'Rain|Water rises as vapour and 2 < 3.|Snow|Hail|Form|State|Ice|Solid',
  );
});

describe('what cannot be read is refused with its cause', () => {
  test.each([
    ['empty.txt', '', /is empty/],
    ['blank.html', '<p> </p>', /no text/],
    ['photo.png', '\x89PNG\r\n\x1a\n\0\0\0\r', /does not look like a text file/],
    ['old.doc', '\xd0\xcf\x11\xe0\xa1\xb1', /old Office file/],
    ['letter.rtf', '{\\rtf1 Hello}', /Rich Text/],
    ['chapter.pdf', '<html>Please log in</html>', /named \.pdf but is something else/],
    ['long.txt', 'word '.repeat(400_001), /2 million characters/],
    ['long.html', '<p>Several words here.'.repeat(120_000), /2 million characters/],
  ])('%s', async (name, content, message) => {
    const reading = readDocument(name, Buffer.from(content, 'latin1'));
    await expect(reading).rejects.toMatchObject({ name: 'ReadError', message: expect.stringMatching(message) });
  });

  test('a file above 50 MB, before any of it is read', async () => {
    const file = new Blob(Array(51).fill(new Uint8Array(2 ** 20)));
    file.arrayBuffer = () => Promise.reject(new Error('It was read.'));
    await expect(readDocument('book.pdf', file)).rejects.toThrow('51 MB, and the limit is 50 MB');
  });

  test('a page range on a file with no pages', async () => {
    const reading = readDocument('a.txt', Buffer.from('Rain.'), { pages: { first: 1, last: 2 } });
    await expect(reading).rejects.toThrow('Only a PDF');
  });
});

test('a page range is one page or two, in order', () => {
  expect(parsePageRange('7')).toEqual({ first: 7, last: 7 });
  expect(parsePageRange(' 12 – 30 ')).toEqual({ first: 12, last: 30 });
  expect(() => parsePageRange('9-3')).toThrow('backwards');
  expect(() => parsePageRange('0-3')).toThrow('from 1');
  expect(() => parsePageRange('1,4')).toThrow('not a page range');
});
