/**
 * A PDF holds only letters at positions. pdf.js finds them, and the rest of this folder makes prose of them:
 * lines, then running heads out, then columns in order, then paragraphs.
 */

import { getDocument, PasswordResponses, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
// Loaded here, it serves pdf.js in this thread, which in the page is already a worker.
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import { assemble } from '../assemble.ts';
import {
  checkLength,
  fitRange,
  type PageRange,
  PasswordError,
  ReadError,
  type ReadOptions,
  type ReadResult,
} from '../document.ts';
import { readingOrder } from './columns.ts';
import { findLines, type Page } from './lines.ts';
import { joinParagraphs } from './paragraphs.ts';
import { NEIGHBOURS, withoutRunningHeads } from './running-heads.ts';

export function countPdfPages(bytes: Uint8Array, password?: string): Promise<number> {
  return withPdf(bytes, password, async (pdf) => pdf.numPages);
}

export function readPdf(bytes: Uint8Array, options: ReadOptions): Promise<ReadResult> {
  return withPdf(bytes, options.password, async (pdf) => {
    const range = fitRange(options.pages, pdf.numPages, 'page');
    const pages = withoutRunningHeads(await readPages(pdf, range, options)).filter(
      ({ number }) => number >= range.first && number <= range.last,
    );
    const blank = pages.filter((page) => page.lines.length === 0).map((page) => page.number);
    if (blank.length === pages.length) {
      throw new ReadError(
        `${options.pages ? 'This part of the PDF' : 'This PDF'} is a scan or a picture, with no text in it. ` +
          'Run it through text recognition (OCR) first, or type the passage in.',
      );
    }
    const { title, paragraphs } = joinParagraphs(pages.flatMap((page) => readingOrder(page.lines)));
    const notes = blank.length > 0 ? [blankPagesNote(blank)] : [];
    const result = assemble(paragraphs.map((text) => ({ runs: [{ text }] })));
    return { ...result, title, pageCount: pdf.numPages, notes: [...notes, ...range.notes] };
  });
}

async function withPdf<T>(
  bytes: Uint8Array,
  password: string | undefined,
  use: (pdf: PDFDocumentProxy) => Promise<T>,
): Promise<T> {
  // pdf.js takes the buffer away, and the caller needs it again after a wrong password.
  const data = new Uint8Array(bytes);
  const task = getDocument({ data, password, verbosity: 0, isEvalSupported: false, useWorkerFetch: false });
  try {
    return await use(await task.promise.catch(explain));
  } finally {
    await task.destroy();
  }
}

function explain(cause: Error & { code?: number }): never {
  if (cause.name !== 'PasswordException') {
    throw new ReadError('This PDF is damaged, or was only partly downloaded. Download or save it again.', { cause });
  }
  const isWrong = cause.code === PasswordResponses.INCORRECT_PASSWORD;
  throw new PasswordError(isWrong ? 'That password does not open this PDF.' : 'This PDF is locked with a password.');
}

/** Also reads the pages on either side of the range, since a running head is known by coming again. */
async function readPages(pdf: PDFDocumentProxy, range: PageRange, options: ReadOptions): Promise<Page[]> {
  const pages: Page[] = [];
  const last = Math.min(pdf.numPages, range.last + NEIGHBOURS);
  let characters = 0;
  for (let number = Math.max(1, range.first - NEIGHBOURS); number <= last; number++) {
    // pdf.js never leaves the microtask queue here, so a message that cancels would not be heard.
    await new Promise((resolve) => setTimeout(resolve));
    options.signal?.throwIfAborted();
    const page = await readPage(pdf, number);
    pages.push(page);
    if (number < range.first || number > range.last) continue;
    for (const line of page.lines) characters += line.text.length;
    checkLength(characters, `Choose fewer pages: the limit was passed on page ${number}.`);
    options.onProgress?.(number - range.first + 1, range.last - range.first + 1);
  }
  return pages;
}

/** A damaged page counts as a blank one, and is named in the notes. */
async function readPage(pdf: PDFDocumentProxy, number: number): Promise<Page> {
  try {
    const page = await pdf.getPage(number);
    const runs = [];
    // `getTextContent` iterates over this stream with `for await`, which Safari lacks.
    const reader = page.streamTextContent().getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) runs.push(...part.value.items);
    page.cleanup();
    return { number, ...findLines(runs, page.view) };
  } catch {
    return { number, height: 0, lines: [] };
  }
}

function blankPagesNote(numbers: readonly number[]): string {
  const more = numbers.length > 8 ? ` and ${numbers.length - 8} more` : '';
  const pages = `${numbers.length === 1 ? 'page' : 'pages'} ${numbers.slice(0, 8).join(', ')}${more}`;
  return `No text could be read on ${pages}. A page that is scanned, blank or damaged has none.`;
}
