import { decodeText } from './bytes.ts';
import { ReadError } from './document.ts';

/** A text file as it was typed, with one kind of line end. */
export function readPlainText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.includes('\0')) {
    throw new ReadError(
      'This does not look like a text file. Open a .txt, .md, .html, .docx or .pdf file, or save this one as UTF-8 text.',
    );
  }
  return text
    .replace(/\r{0,2}\n|[\r\v\u0085\u2028]/g, '\n')
    .replace(/[\f\u2029]/g, '\n\n')
    .replaceAll('\x1a', '') // The end-of-file mark of DOS.
    .trimEnd();
}
