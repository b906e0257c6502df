import { NO_STRUCTURE } from '../../text/structure.ts';
import { withUnreadable } from './assemble.ts';
import { decodeText } from './bytes.ts';
import { checkRawLength, ReadError, type ReadResult } from './document.ts';
import { markUnknown } from './symbols.ts';

/** With the rest of a terminal's colour code, where one opens it. */
const CONTROL = /[^\P{Cc}\s\u0085](?:\[[\d;]*m)?/gu;

/** The characters of a text, HTML or Markdown file. */
export function decodeTextFile(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  // A stray control character is noise, but a picture or a program is full of them.
  const opening = text.slice(0, 4096);
  if ((opening.match(CONTROL)?.length ?? 0) > 0.05 * opening.length) {
    throw new ReadError(
      'This does not look like a text file. Open a .txt, .md, .html, .docx, .pptx or .pdf file, or save this one as UTF-8 text.',
    );
  }
  return text;
}

/** With one kind of line end, and no control characters. */
export function withPlainLineEnds(text: string): string {
  checkRawLength(text);
  return text
    .replace(/\r{1,2}\n|[\r\v\u0085\u2028]/g, '\n')
    .replace(/[\f\u2029]/g, '\n\n')
    .replace(CONTROL, '');
}

/** A text as it was typed. Word's bullets, which are private-use characters, become plain ones. */
export function readTyped(text: string): ReadResult {
  const readable = markUnknown(text.normalize().replace(/^([ \t]*)\p{Co}(?=\s)/gmu, '$1•'));
  return withUnreadable('', readable, NO_STRUCTURE);
}
