/** Small PDF, Word and PowerPoint files with the traits of real ones. */

import { degrees, PDFDocument, type PDFFont, StandardFonts } from '@cantoo/pdf-lib';
import { strToU8, zipSync } from 'fflate';

/** `y` is the baseline, from the top of an A4 page. */
export type Drawn = { text: string; x: number; y: number; size?: number; angle?: number; font?: Font };
type Font = keyof typeof StandardFonts;

export function column(lines: string[], x = 60, top = 120, size = 10): Drawn[] {
  return lines.map((text, row) => ({ text, x, y: top + 1.2 * size * row, size })).filter(({ text }) => text);
}

export async function pdfOf(pages: Drawn[][], password?: string) {
  const pdf = await PDFDocument.create();
  const fonts = new Map<Font, PDFFont>();
  for (const drawn of pages) {
    const page = pdf.addPage([595, 842]);
    if (drawn.length === 0) page.drawRectangle({ x: 50, y: 50, width: 400, height: 600 });
    for (const { text, x, y, size = 10, angle = 0, font: name = 'Helvetica' } of drawn) {
      const font = fonts.get(name) ?? (await pdf.embedFont(StandardFonts[name]));
      fonts.set(name, font);
      const indent = text.length - text.trimStart().length;
      page.drawText(text.trim(), { x: x + 5 * indent, y: 842 - y, size, font, rotate: degrees(angle) });
    }
  }
  if (password) pdf.encrypt({ userPassword: password, ownerPassword: `${password}-owner` });
  return pdf.save();
}

/** A page written operator by operator. Its font /T is Times, and `fonts` are the dictionaries of others. */
export function rawPdfOf(content: string, fonts = '') {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[5 0 R]/D<</OFF[5 0 R]>>>>>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Properties<</HiddenLayer 5 0 R>>
      /Font<</T<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/Encoding/WinAnsiEncoding>>${fonts}>>>>>>`,
    `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    '<</Type/OCG/Name(Answers)>>',
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.5\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1');
}

/** A font of two-byte codes that is not embedded. */
export const compositeFont = (name: string, encoding: string, ordering: string) =>
  `<</Type/Font/Subtype/Type0/BaseFont/${name}/Encoding/${encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0
    /BaseFont/${name}/DW 500/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>
    /FontDescriptor<</Type/FontDescriptor/FontName/${name}/Flags 4>>>>]>>`;

/** Its year is in a font that needs one of pdf.js's character maps. */
export const PDF_WITH_CHARACTER_MAP = rawPdfOf(
  'BT /T 12 Tf 72 700 Td (The war ended in ) Tj /J 12 Tf <0031003900340035> Tj /T 12 Tf ( after six years.) Tj ET',
  `/J${compositeFont('HeiseiMin-W3', 'UniJIS-UCS2-H', 'Japan1')}`,
);

const NAMESPACES = [
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
  'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"',
  'xmlns:v="urn:schemas-microsoft-com:vml"',
].join(' ');

export const run = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (runs: string, style = 'Normal') =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs}</w:p>`;

function zipOf(parts: Record<string, string>) {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

function relationships(targets: Record<string, string>) {
  const list = Object.entries(targets).map(([id, path]) => `<Relationship Id="${id}" Type="/${id}" Target="${path}"/>`);
  return `<Relationships>${list.join('')}</Relationships>`;
}

export function docxOf(body: string, { footnotes = '', styles = '', numbering = '', diagram = '' } = {}) {
  return zipOf({
    'word/document.xml': `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': relationships({ diagramData: 'diagram.xml' }),
    'word/footnotes.xml': `<w:footnotes ${NAMESPACES}>${footnotes}</w:footnotes>`,
    'word/styles.xml': `<w:styles ${NAMESPACES}>${styles}</w:styles>`,
    'word/numbering.xml': `<w:numbering ${NAMESPACES}>${numbering}</w:numbering>`,
    'word/diagram.xml': diagram,
  });
}

export const slideText = (text: string, level = 0, attributes = '') =>
  `<a:p><a:pPr lvl="${level}"/><a:r><a:rPr ${attributes}/><a:t>${text}</a:t></a:r></a:p>`;
/** `placeholder` is the attributes of one, and without it the shape is a text box. */
export const shape = (paragraphs: string, placeholder?: string) =>
  `<p:sp><p:nvSpPr><p:nvPr>${placeholder ? `<p:ph ${placeholder}/>` : ''}</p:nvPr></p:nvSpPr><p:txBody>${paragraphs}</p:txBody></p:sp>`;

/** The files of the slides are numbered backwards, as they can be once slides have been moved. */
export function pptxOf(slides: { shapes: string; notes?: string }[], layout = '') {
  const tree = (root: string, shapes: string) =>
    `<p:${root}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:${root}>`;
  const names = slides.map((_, index) => `slide${slides.length - index}.xml`);
  const ids = names.map((name, index) => `<p:sldId id="${256 + index}" r:id="${name}"/>`);
  const parts = slides.flatMap(({ shapes, notes = '' }, index) => [
    [`ppt/slides/${names[index]}`, tree('sld', shapes)],
    [`ppt/notes/${names[index]}`, tree('notes', notes)],
    [
      `ppt/slides/_rels/${names[index]}.rels`,
      relationships({ notesSlide: `../notes/${names[index]}`, slideLayout: '/ppt/layout.xml' }),
    ],
  ]);
  return zipOf({
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${ids.join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relationships(Object.fromEntries(names.map((name) => [name, `slides/${name}`]))),
    'ppt/layout.xml': tree('sldLayout', layout),
    ...Object.fromEntries(parts),
  });
}
