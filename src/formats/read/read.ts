/** The one way in: a file's name and bytes to its title, text and structure. Each reader loads when it is first needed. */

import { checkLength, checkSize, ReadError, type ReadOptions, type ReadResult } from './document.ts';

export type { PageRange, ReadOptions, ReadResult } from './document.ts';
export { PasswordError, parsePageRange, ReadError } from './document.ts';

export const READABLE = ['.txt', '.md', '.markdown', '.html', '.htm', '.docx', '.pptx', '.pdf'] as const;

const NOTHING_READABLE =
  'None of the text in this file could be read: it is in pictures, in embedded objects, or in fonts that do not say ' +
  'which letters they draw. Run it through text recognition (OCR), or type the passage in.';

type FileType = 'pdf' | 'office' | 'html' | 'markdown' | 'text';

export async function readDocument(
  name: string,
  data: Blob | Uint8Array,
  options: ReadOptions = {},
): Promise<ReadResult> {
  options.signal?.throwIfAborted();
  const bytes = await load(data);
  const type = identify(name, bytes);
  const result = await readAs(type, bytes, options);
  if (options.pages && result.pageCount === undefined) {
    throw new ReadError('Only a PDF or a presentation has pages to choose from, and this is neither.');
  }
  options.signal?.throwIfAborted();
  checkLength(result.text.length);
  if (!result.text.trim()) throw new ReadError('This file holds no text.');
  if (holdsOnlyMarks(result)) throw new ReadError(NOTHING_READABLE);
  return { ...result, title: result.title || titleFromName(name) };
}

/** Quick, so that a page range can be offered before a book is read. Only a PDF or slides have a count. */
export async function countPages(
  name: string,
  data: Blob | Uint8Array,
  options: Pick<ReadOptions, 'password'> = {},
): Promise<number | undefined> {
  const bytes = await load(data);
  const type = identify(name, bytes);
  if (type === 'office') return (await import('./office/office.ts')).countSlides(bytes);
  return type === 'pdf' ? (await import('./pdf/pdf.ts')).countPdfPages(bytes, options.password) : undefined;
}

async function load(data: Blob | Uint8Array): Promise<Uint8Array> {
  const size = 'size' in data ? data.size : data.length;
  checkSize(size);
  if (size === 0) throw new ReadError('This file is empty.');
  return 'size' in data ? new Uint8Array(await data.arrayBuffer()) : data;
}

/** The first bytes outrank the name: downloads often arrive with the wrong ending, or none. */
function identify(name: string, bytes: Uint8Array): FileType {
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  const ending = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  if (head.startsWith('%PDF-') || (ending === 'pdf' && head.includes('%PDF-'))) return 'pdf';
  if (head.startsWith('PK\x03\x04')) return 'office';
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    throw new ReadError(
      'This is an old Office file, or one locked with a password. Save it as a .docx or .pptx with no password.',
    );
  }
  if (head.startsWith('{\\rtf'))
    throw new ReadError('This is a Rich Text file. Save it as .docx or .txt, and open that.');
  if (ending === 'pdf' || ending === 'docx' || ending === 'pptx') {
    throw new ReadError(
      `This file is named .${ending} but is something else, or is damaged. Download or save it again.`,
    );
  }
  if (ending === 'md' || ending === 'markdown') return 'markdown';
  if (/^x?html?$/.test(ending) || (ending !== 'txt' && /^\s*<(!doctype )?html/i.test(head))) return 'html';
  return 'text';
}

async function readAs(type: FileType, bytes: Uint8Array, options: ReadOptions): Promise<ReadResult> {
  if (type === 'pdf') return (await import('./pdf/pdf.ts')).readPdf(bytes, options);
  if (type === 'office') return (await import('./office/office.ts')).readOffice(bytes, options.pages);
  const { decodeTextFile, readTyped, withPlainLineEnds } = await import('./plain-text.ts');
  const text = decodeTextFile(bytes);
  if (type === 'html') return (await import('./html/html.ts')).readHtml(text);
  if (type === 'markdown') return (await import('./markdown.ts')).readMarkdown(text);
  return readTyped(withPlainLineEnds(text).trimEnd());
}

function holdsOnlyMarks({ text, structure: { unreadable } }: ReadResult): boolean {
  const starts = [0, ...unreadable.map(({ end }) => end)];
  return starts.every((start, index) => !text.slice(start, unreadable[index]?.start).trim());
}

function titleFromName(name: string): string {
  const file = name.split(/[\\/]/).at(-1) ?? name;
  return file.replace(/(?<=.)\.\w{1,8}$/, '').replaceAll('_', ' ');
}
