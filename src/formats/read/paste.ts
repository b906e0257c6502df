import { followEdit, NO_STRUCTURE } from '../../text/structure.ts';
import { checkLength, checkSize, type ReadResult } from './document.ts';
import { readHtml } from './html/html.ts';
import { readTyped, withPlainLineEnds } from './plain-text.ts';

/**
 * What a paste should insert, from the clipboard's HTML and its plain text. The plain text has lost its headings and
 * turned 10³ into 103, but it has the line breaks that the teacher saw, so it is kept where the HTML adds nothing.
 */
export function readPasted(html: string, plain: string): Omit<ReadResult, 'title'> {
  checkLength(plain.length);
  checkSize(html.length);
  const { text, structure, notes } = readHtml(html);
  const hasStructure = Object.values(structure).some((spans) => spans.length > 0);
  const bare = (written: string) => written.replace(/\s+/g, '');
  if (!text || (!hasStructure && bare(text) === bare(plain))) return readTyped(withPlainLineEnds(plain));
  // Words that are pasted into a sentence keep the spaces that were copied with them.
  const opensLine = [structure.headings, structure.items].some(([first]) => first?.start === 0);
  const lead = plain.startsWith(' ') && !opensLine ? ' ' : '';
  const spaced = lead + text + (plain.endsWith(' ') ? ' ' : '');
  const splice = { start: lead.length, end: lead.length, text };
  return { text: spaced, structure: followEdit(NO_STRUCTURE, splice, spaced, structure), notes };
}
