/** Small PDF and Word files with the traits of real ones. */

import { degrees, PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { strToU8, zipSync } from 'fflate';

/** `y` is the baseline, from the top of an A4 page. */
export type Drawn = { text: string; x: number; y: number; size?: number; angle?: number };

export function column(lines: string[], x = 60, top = 120, size = 10): Drawn[] {
  return lines.map((text, row) => ({ text, x, y: top + 1.2 * size * row, size })).filter(({ text }) => text);
}

export async function pdfOf(pages: Drawn[][], password?: string) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const drawn of pages) {
    const page = pdf.addPage([595, 842]);
    if (drawn.length === 0) page.drawRectangle({ x: 50, y: 50, width: 400, height: 600 });
    for (const { text, x, y, size = 10, angle = 0 } of drawn) {
      const indent = text.length - text.trimStart().length;
      page.drawText(text.trim(), { x: x + 5 * indent, y: 842 - y, size, font, rotate: degrees(angle) });
    }
  }
  if (password) pdf.encrypt({ userPassword: password, ownerPassword: `${password}-owner` });
  return pdf.save();
}

const NAMESPACES = [
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
  'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"',
  'xmlns:v="urn:schemas-microsoft-com:vml"',
].join(' ');

export const run = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (runs: string, style = 'Normal') =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs}</w:p>`;

export function docxOf(body: string, footnotes = '') {
  return zipSync({
    'word/document.xml': strToU8(`<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`),
    'word/footnotes.xml': strToU8(`<w:footnotes ${NAMESPACES}>${footnotes}</w:footnotes>`),
  });
}
