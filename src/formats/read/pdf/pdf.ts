/**
 * A PDF holds only glyphs and shapes at positions. pdf.js finds them, and the rest of this folder makes prose of them:
 * lines, then running heads out, then columns in order, then paragraphs.
 */

import {
  getDocument,
  PasswordResponses,
  type PDFDocumentProxy,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
// Loaded here, it serves pdf.js in this thread, which in the page is already a worker.
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import { assemble } from '../assemble.ts';
import { type Block, unreadable } from '../blocks.ts';
import {
  checkElements,
  checkLength,
  fitRange,
  listNumbers,
  type PageRange,
  PasswordError,
  ReadError,
  type ReadOptions,
  type ReadResult,
} from '../document.ts';
import { characterMapFactory } from './character-maps.ts';
import { readingOrder } from './columns.ts';
import { type Box, type Drawing, type Resources, readDrawing } from './drawing.ts';
import type { Page } from './geometry.ts';
import { LineNumbers } from './line-numbers.ts';
import { layOut } from './page.ts';
import { findParagraphs } from './paragraphs.ts';
import { blockMaker } from './roles.ts';
import { NEIGHBOURS, withoutRunningHeads } from './running-heads.ts';
import { checkStreams } from './unpacking.ts';

const MOST_RUNS = 150_000;

export function countPdfPages(bytes: Uint8Array, password?: string): Promise<number> {
  return withPdf(bytes, { password }, async (pdf) => pdf.numPages);
}

export async function readPdf(bytes: Uint8Array, options: ReadOptions): Promise<ReadResult> {
  checkStreams(bytes);
  return withPdf(bytes, options, async (pdf) => {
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
    const result = assemble(blocksOf(pages));
    const blankNote = `No text could be read on ${listNumbers('page', blank)}. A page that is scanned, blank or damaged has none.`;
    const notes = [...result.notes, ...(blank.length > 0 ? [blankNote] : []), ...range.notes];
    return { ...result, pageCount: pdf.numPages, notes };
  });
}

/** A scanned page is marked in its place, and no sentence is joined across it. */
function blocksOf(pages: readonly Page[]): Block[] {
  const stretches: Page[][] = [[]];
  for (const page of pages) {
    if (page.isPicture) stretches.push([]);
    else stretches.at(-1)?.push(page);
  }
  const paragraphs = stretches.map((stretch) => findParagraphs(stretch.flatMap((page) => readingOrder(page.lines))));
  const toBlock = blockMaker(paragraphs.flat());
  return paragraphs.flatMap((stretch, index) => [
    ...(index > 0 ? [{ runs: [unreadable('page')] }] : []),
    ...stretch.map(toBlock),
  ]);
}

async function withPdf<T>(
  bytes: Uint8Array,
  { password, loadCharacterMap }: ReadOptions,
  use: (pdf: PDFDocumentProxy) => Promise<T>,
): Promise<T> {
  // pdf.js takes the buffer away, and the caller needs it again after a wrong password.
  const data = new Uint8Array(bytes);
  const task = getDocument({
    data,
    password,
    verbosity: 0,
    isEvalSupported: false,
    useWorkerFetch: false,
    BinaryDataFactory: characterMapFactory(loadCharacterMap),
    // Nothing is drawn, so no picture is decoded and no font is handed to the browser.
    maxImageSize: 0,
    disableFontFace: true,
    fontExtraProperties: true,
  });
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
  const layers = await pdf.getOptionalContentConfig();
  const resources: Resources = { fonts: new Map(), isVisible: (layer) => layers.isVisible(layer) };
  const lineNumbers = new LineNumbers();
  let [characters, runs] = [0, 0];
  for (let number = Math.max(1, range.first - NEIGHBOURS); number <= last; number++) {
    // pdf.js never leaves the microtask queue here, so a message that cancels would not be heard.
    await new Promise((resolve) => setTimeout(resolve));
    options.signal?.throwIfAborted();
    const page = await readPage(pdf, number, resources, lineNumbers);
    pages.push(page);
    if (number < range.first || number > range.last) continue;
    for (const line of page.lines) {
      characters += line.text.length;
      runs += line.runs.length;
    }
    const advice = `Choose fewer pages: the limit was passed on page ${number}.`;
    checkLength(characters, advice);
    checkElements(runs, MOST_RUNS, advice);
    options.onProgress?.(number - range.first + 1, range.last - range.first + 1);
  }
  return pages;
}

/** A damaged page counts as a scanned one, and is named in the notes. */
async function readPage(
  pdf: PDFDocumentProxy,
  number: number,
  resources: Resources,
  lineNumbers: LineNumbers,
): Promise<Page> {
  let drawing: Drawing;
  let page: PDFPageProxy;
  try {
    page = await pdf.getPage(number);
    drawing = await readDrawing(page, resources);
  } catch (error) {
    if (error instanceof ReadError)
      throw new ReadError(`Page ${number} holds too much to read. Choose pages away from it.`);
    return { number, height: 0, lines: [], isPicture: true };
  }
  page.cleanup();
  return { number, ...layOut(drawing, page.view as Box, lineNumbers) };
}
