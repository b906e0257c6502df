import { decodeText } from './bytes.ts';
import { ReadError } from './document.ts';

const CONTROL = /[^\P{Cc}\s\u0085]/gu;

/** A text file as it was typed, with one kind of line end. */
export function readPlainText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  // A stray control character is noise, but a picture or a program is full of them.
  const opening = text.slice(0, 4096);
  if ((opening.match(CONTROL)?.length ?? 0) > 0.05 * opening.length) {
    throw new ReadError(
      'This does not look like a text file. Open a .txt, .md, .html, .docx or .pdf file, or save this one as UTF-8 text.',
    );
  }
  return text
    .replace(/\r{0,2}\n|[\r\v\u0085\u2028]/g, '\n')
    .replace(/[\f\u2029]/g, '\n\n')
    .replace(CONTROL, '')
    .trimEnd();
}
