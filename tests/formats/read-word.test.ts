import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read/read.ts';
import { docxOf, paragraph, run } from './files.ts';

const blocks = async (file: Uint8Array) => (await readDocument('a.docx', file)).text.split('\n\n');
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
  const file = docxOf(
    paragraph(body + power + run(' m.')),
    `<w:footnote w:id="2">${plain('In a vacuum.')}</w:footnote>`,
  );
  expect(await blocks(file)).toEqual(['Light covers 10⁸ m.', 'In a vacuum.']);
});

test('a text box, which Word stores twice, is read once', async () => {
  const box = `<w:pict><v:shape><v:textbox><w:txbxContent>${plain('Key idea')}</w:txbxContent></v:textbox></v:shape></w:pict>`;
  const both = `<mc:AlternateContent><mc:Choice Requires="wps">${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>`;
  expect(await blocks(docxOf(paragraph(`<w:r>${both}</w:r>`)))).toEqual(['Key idea']);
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
