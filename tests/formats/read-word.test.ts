import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read/read.ts';
import { outline } from '../text/outline.ts';
import { docxOf, paragraph, run, slideText } from './files.ts';

const blocks = async (file: Uint8Array) => outline(await readDocument('a.docx', file));
const plain = (text: string) => paragraph(run(text));

test('headings, list items and cells are paragraphs of their own', async () => {
  const item = (text: string) =>
    `<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>${run(text)}</w:p>`;
  const table = `<w:tbl><w:tr><w:tc>${plain('Ice')}</w:tc><w:tc>${plain('Solid')}</w:tc></w:tr></w:tbl>`;
  const file = docxOf(paragraph(run('Water'), 'Heading1') + item('Snow') + item('Hail') + table);
  expect(await readDocument('a.docx', file)).toMatchObject({
    title: 'Water',
    text: 'Water\n\nSnow\n\nHail\n\nIce\n\nSolid',
  });
});

test('a field gives its result, and a tracked change its new text', async () => {
  const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const field = `${mark('begin')}<w:r><w:instrText>SEQ Figure</w:instrText></w:r>${mark('separate')}${run('1')}${mark('end')}`;
  const change = `<w:del><w:r><w:delText> goose</w:delText></w:r></w:del><w:ins>${run(' duck')}</w:ins>`;
  expect(await blocks(docxOf(paragraph(run('Figure ') + field + change)))).toEqual(['Figure 1 duck']);
});

test('a footnote follows the text and leaves no mark in it, but a power stays', async () => {
  const body = `${run('Light')}<w:r><w:footnoteReference w:id="2"/></w:r>${run(' covers 10')}`;
  const power = run('8', '<w:vertAlign w:val="superscript"/>');
  const file = docxOf(paragraph(body + power + run(' m.')), {
    footnotes: `<w:footnote w:id="2">${plain('In a vacuum.')}</w:footnote>`,
  });
  expect(await blocks(file)).toEqual(['Light covers 10⁸ m.', 'In a vacuum.']);
});

test('a text box, which Word stores twice, is read once', async () => {
  const box = `<w:pict><v:shape><v:textbox><w:txbxContent>${plain('Key idea')}</w:txbxContent></v:textbox></v:shape></w:pict>`;
  const both = `<mc:AlternateContent><mc:Choice Requires="wps">${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>`;
  expect(await blocks(docxOf(paragraph(`<w:r>${both}</w:r>`)))).toEqual(['Key idea']);
});

const RAISED = '<w:vertAlign w:val="superscript"/>';
const font = (name: string) => `<w:rFonts w:ascii="${name}" w:hAnsi="${name}"/>`;
const inRun = (element: string) => `<w:r>${element}</w:r>`;
const field = (instruction: string) =>
  [
    '<w:fldChar w:fldCharType="begin"/>',
    `<w:instrText>${instruction}</w:instrText>`,
    '<w:fldChar w:fldCharType="end"/>',
  ]
    .map(inRun)
    .join('');
const STYLES = `<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
  <w:style w:styleId="Key"><w:basedOn w:val="Secret"/></w:style>
  <w:style w:styleId="Kop2"><w:name w:val="heading 2"/></w:style>`;

test.each([
  [run('It is ') + run('Sydney ', '<w:strike/>') + run('Perth ', '<w:dstrike/>') + run('Canberra'), 'It is Canberra'],
  [
    run('Shown', '<w:vanish w:val="0"/>') + run(' hidden', '<w:vanish/>') + run(' styled', '<w:rStyle w:val="Key"/>'),
    'Shown',
  ],
  [
    run('the cell') + inRun('<w:br w:type="page"/>') + run('wall') + inRun('<w:br w:type="column"/>') + run('is'),
    'the cell wall is',
  ],
  [run('cell') + inRun('<w:cr/>') + run('wall') + inRun('<w:noBreakHyphen/>') + run('14'), 'cell\nwall-14'],
  [`${run('Figure ')}<w:fldSimple w:instr="SEQ Figure">${run('3')}</w:fldSimple>`, 'Figure 3'],
  [run('8 ') + run('m', font('Symbol')) + run('m, 1 ') + run('\uf06d', font('Symbol')) + run('m'), '8 μm, 1 μm'],
  [
    run('A ') + inRun('<w:sym w:font="Wingdings" w:char="F0E0"/>') + run(' B ') + run('ü', font('Wingdings')),
    'A → B ✓',
  ],
  [run('5 ') + field('SYMBOL 87 \\f "Symbol"') + run(' and 2') + field('EQ \\f(1,2)'), '5 Ω and 2 1/2'],
  [
    run('40 metres') + run('2', RAISED) + run(', 10') + run('–', RAISED + font('Arial')) + run('6', RAISED),
    '40 metres², 10⁻⁶',
  ],
  [run('10') + run('3', '<w:position w:val="6"/>'), '10³'],
  [`${run('It is ')}<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>`, 'It is [unreadable equation]'],
  [run('Add 2') + inRun('<w:pict><v:shape><v:imagedata/></v:shape></w:pict>'), 'Add 2[unreadable picture]'],
  [run('It is 8 \uf06dm'), 'It is 8 [unreadable symbol]m'],
])('runs are read as they show: %#', async (runs, expected) => {
  expect(await blocks(docxOf(paragraph(runs), { styles: STYLES }))).toEqual([expected]);
});

test('headings, terms and lists are known by their styles, their indents or their type', async () => {
  const item = (text: string, list: number, level: number) =>
    `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr></w:pPr>${run(text)}</w:p>`;
  const list = (id: number, indent: number) =>
    `<w:abstractNum w:abstractNumId="${id}"><w:lvl w:ilvl="0"><w:pPr><w:ind w:left="${indent}"/></w:pPr></w:lvl></w:abstractNum>
     <w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;
  const body = [
    paragraph(run('Water'), 'Kop2'),
    paragraph(run('It moves by ') + run('os', '<w:b/>') + run('mosis.', '<w:b/><w:i/>')),
    paragraph(run('The answer is 4.'), 'Key'),
    paragraph(run('Its forms', '<w:b/>')),
    item('Ice', 1, 0) + item('Hail', 1, 1) + item('Steam', 1, 0) + item('Mist', 2, 0),
    plain('• Dew'),
  ];
  expect(await blocks(docxOf(body.join(''), { styles: STYLES, numbering: list(1, 360) + list(2, 1080) }))).toEqual([
    '## Water',
    'It moves by *osmosis*.',
    '### Its forms',
    '- Ice',
    '  - Hail',
    '- Steam',
    '  - Mist',
    '- Dew',
  ]);
});

test('the text of shapes and diagrams is kept, and splits no sentence', async () => {
  const box = `<w:drawing><wps:wsp><wps:txbx><w:txbxContent>${plain('Key idea')}</w:txbxContent></wps:txbx></wps:wsp></w:drawing>`;
  const point = (id: number, text: string) => `<dgm:pt modelId="${id}"><dgm:t>${slideText(text)}</dgm:t></dgm:pt>`;
  const diagram = `<dgm:dataModel>${point(1, 'Rock')}${point(2, 'Basalt')}<dgm:cxn srcId="1" destId="2"/></dgm:dataModel>`;
  const shapes = inRun(box) + inRun('<w:drawing><dgm:relIds r:dm="diagramData"/></w:drawing>');
  expect(await blocks(docxOf(paragraph(run('Lava ') + shapes + run('cools.')), { diagram }))).toEqual([
    'Lava cools.',
    'Key idea',
    '- Rock',
    '  - Basalt',
  ]);
});

test('a zip bomb is refused, even when it lies about its size', async () => {
  const bomb = Buffer.from(zipSync({ 'word/document.xml': new Uint8Array(51 * 2 ** 20) }, { level: 1 }));
  await expect(blocks(bomb)).rejects.toThrow('unpacks to more than 50 MB');
  bomb.writeUInt32LE(100, 22);
  bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
  await expect(blocks(bomb)).rejects.toThrow('unpacks to more than 50 MB');
});

test('a file that is too long, cut short or not from Word is refused with its cause', async () => {
  await expect(blocks(docxOf(plain('word '.repeat(400_001))))).rejects.toThrow('2 million characters');
  await expect(blocks(docxOf(plain('Rain.')).slice(0, 200))).rejects.toThrow('damaged');
  await expect(blocks(zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') }))).rejects.toThrow('not a Word document');
});
