import { describe, expect, test } from 'vitest';
import { readPasted } from '../../src/formats/read/paste.ts';
import { parsePageRange, readDocument } from '../../src/formats/read/read.ts';
import { outline } from '../text/outline.ts';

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
    ['UTF-8 with separate accents and a terminal’s colours', Buffer.from(`\x1b[32m${text.normalize('NFD')}\x1b[0m`)],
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

test.each([
  [
    'It is <s>Sydney</s> <del>Perth</del> Canberra <span style="text-decoration: line-through">now</span>.',
    'It is Canberra.',
  ],
  ['<style>.a{vertical-align:super}.b{display:none}</style>10<span class=a>3</span><span class=b>4</span>', '10³'],
  ['<style>.tab{display:none}.tab.open{display:block}</style><div class="tab open">Rain</div>', 'Rain'],
  [
    'It costs <span aria-hidden=true>$5</span><span class=sr-only>5 dollars</span><i aria-hidden=true>★</i>',
    'It costs $5',
  ],
  ['8 <font face=Symbol>m</font>m, 5 <span style="font-family:Symbol">W</span>', '8 μm, 5 Ω'],
  ['2<sup>1</sup>&frasl;<sub>2</sub> cups at 25<sup>o</sup>C', '2 1/2 cups at 25°C'],
  [
    'sin<sup>2</sup>x, O<sup>2–</sup>, e<sup>x<sup>2</sup></sup>, 2<sup>π</sup>, K<sub>c</sub>',
    'sin²x, O²⁻, e^(x²), 2^(π), K_(c)',
  ],
  ['It is 4 metres<sup>2</sup> in all.<sup>2</sup><p><sup>2</sup> Roughly.', 'It is 4 metres² in all.|Roughly.'],
  ['The treaty<sup>1</sup> held.<h2>Notes</h2><ol><li>Of Paris.</ol>', 'The treaty held.|## Notes|- Of Paris.'],
  ['Take the length<sup>2</sup> first.<p>2. Add four.', 'Take the length² first.|2. Add four.'],
  ['Take x<sup>14</sup> first.<p><sup>14</sup>C decays.', 'Take x¹⁴ first.|¹⁴C decays.'],
  ['Rain<a href="#fn1"><sup>1</sup></a> is <a href="#x">10<sup>3</sup></a>', 'Rain is 10³'],
  ['It is <img src=a.png> wide.<img src=b.png> Look.', 'It is [unreadable picture] wide. Look.'],
  [
    '<ul><li><p>A <em>cell</em></p><p>More</p><ol><li>Wall</ol><li><b>Sap:</b> water</ul>',
    '- A *cell*|More|  - Wall|- *Sap*: water',
  ],
])('the page %s is read as it shows', async (page, expected) => {
  expect(outline(await read('a.html', page)).join('|')).toBe(expected);
});

test.each([
  ['[[nucleus]], [[Mitochondrion|mitochondria]] and [[Cells#Wall]] ![[cell.png]]', 'nucleus, mitochondria and Cells'],
  [
    '==Glucose== is %%check%% ~~salt~~ sugar. ^a1b2c3\n\n%%\nTo do\n\nlater\n%%\n\n`a %% b %% c`',
    '*Glucose* is sugar.|a %% b %% c',
  ],
  ['> [!note]- Key idea\n> Cells divide.\n\n> [!TIP]\n> Look.', 'Key idea|Cells divide.|Look.'],
  ['::: {.callout}\nOne\n\n::: tip Remember this\nTwo\n:::\n:::\n\nThree', 'One|Remember this|Two|Three'],
  ['!!! note "Key idea"\n    Cells **divide**.\n\nThey grow.', 'Key idea|Cells *divide*.|They grow.'],
  [
    '## Sets {#sets}\n\nA **set**{: .term} is like {1, 2, 3}\n{: .note}\n\n[Odd]{.smallcaps} too',
    '## Sets|A *set* is like {1, 2, 3}|Odd too',
  ],
  ['H~2~O, 10^3^, m<sup>2</sup>, a^2+b^2 and ~5-~10', 'H₂O, 10³, m², a^2+b^2 and ~5-~10'],
  ['<div markdown="1">\nA **cell** of $CO_2$<!-- x -->\n</div>', 'A *cell* of CO₂'],
  ['It costs $5, or $10 with $x$ in it, \\$3 or \\$4 \\[1\\].', 'It costs $5, or $10 with x in it, $3 or $4 [1].'],
  ['$$\na\n+ b\n$$\n\n```math\nx^2\n```\n\n\\(\\pi r^2\\)', 'a + b|x²|πr²'],
  ['- [x] Rain[^a]\n    - Hail\n\n[^a]: From clouds.', '- Rain|  - Hail|From clouds.'],
])('the Markdown %j is read as it shows', async (markdown, expected) => {
  expect(outline(await read('a.md', markdown)).join('|')).toBe(expected);
});

test('a list that is nested 50 deep is read, and so is what follows it', async () => {
  const list = Array.from({ length: 50 }, (_, depth) => `${'  '.repeat(depth)}- Item`);
  expect(outline(await read('a.md', `${list.join('\n')}\n\nThe end.`))).toEqual([...list, 'The end.']);
});

describe('a paste', () => {
  test('from Word keeps its headings, lists, symbols and equations', () => {
    const item = (level: number, text: string) =>
      `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span
        style='mso-list:Ignore'>·&nbsp;</span></span><![endif]>${text}<o:p></o:p></p>`;
    const equation = `<!--[if gte msEquation 12]><m:oMath><m:f><m:num><i><span lang=EN-GB><m:r>1</m:r></span></i></m:num><m:den><m:r>2</m:r></m:den></m:f></m:oMath><![endif]--><![if !msEquation]><span><img src="file:///a.png"></span><![endif]>`;
    const html = `<h1>Bread</h1>${item(1, '<b>Flour</b>')}${item(2, `2${equation} cups`)}`;
    expect(outline(readPasted(html, 'Bread\n· Flour\no 2 cups'))).toEqual(['# Bread', '- *Flour*', '  - 2 1/2 cups']);
  });

  test('from Google Docs is not all bold', () => {
    const html = `<b style="font-weight:normal"><ul><li aria-level=1><p>A <span style="font-weight:700">cell</span></p></li>
      <ul><li aria-level=2><p>10<span style="vertical-align:super">3</span></p></li></ul></ul></b>`;
    expect(outline(readPasted(html, 'A cell\n103'))).toEqual(['- A *cell*', '  - 10³']);
  });

  test('keeps the spaces around a phrase, and the plain text where the HTML adds nothing', () => {
    expect(outline(readPasted('<span> a <b>cell</b> </span>', ' a cell '))).toEqual([' a *cell* ']);
    expect(readPasted('<div>One</div><div>two</div>', 'One\r\ntwo').text).toBe('One\ntwo');
  });
});

describe('what cannot be read is refused with its cause', () => {
  test.each([
    ['empty.txt', '', /is empty/],
    ['blank.html', '<p> </p>', /no text/],
    ['photo.png', '\x89PNG\r\n\x1a\n\0\0\0\r', /does not look like a text file/],
    ['old.doc', '\xd0\xcf\x11\xe0\xa1\xb1', /old Office file/],
    ['letter.rtf', '{\\rtf1 Hello}', /Rich Text/],
    ['chapter.pdf', '<html>Please log in</html>', /named \.pdf but is something else/],
    ['deep.html', '<div>'.repeat(513), /more than 512 deep/],
    ['deep.md', `${'- '.repeat(300)}Rain`, /more than 512 deep/],
    ['stars.md', '*'.repeat(400_001).concat('a'), /too much formatting/],
    ['picture.md', '$\\nosuchcommand{x}$', /None of the text/],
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
