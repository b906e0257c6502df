/** What every reader takes and gives, and the limits that they share. */

import type { StructuredText } from '../../text/structure.ts';

export const MAX_BYTES = 50 * 1024 * 1024;
export const MAX_CHARACTERS = 2_000_000;
/** Browsers nest elements no deeper than this either. */
export const MAX_NESTING = 512;

/** Pages or slides as the file counts them: from 1, both ends included. */
export interface PageRange {
  readonly first: number;
  readonly last: number;
}

export interface ReadOptions {
  readonly pages?: PageRange;
  readonly password?: string;
  readonly signal?: AbortSignal;
  /** Counts the pages of a PDF. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Gives a file of pdf.js's `cmaps` folder. Node needs none, since it reads them from the package. */
  readonly loadCharacterMap?: (filename: string) => Promise<Uint8Array>;
}

/** In `text`, paragraphs, headings, list items and cells are parted by blank lines. */
export interface ReadResult extends StructuredText {
  readonly title: string;
  /** Of the whole PDF or presentation, whatever range was read. */
  readonly pageCount?: number;
  /** What the teacher should know about the result, to be shown as it is. */
  readonly notes: readonly string[];
}

/** A file that cannot be read as it stands. The message tells the teacher what to do. */
export class ReadError extends Error {
  override readonly name: string = 'ReadError';
}

/** Ask for the password, and read again. */
export class PasswordError extends ReadError {
  override readonly name = 'PasswordError';
}

export function checkSize(bytes: number): void {
  if (bytes <= MAX_BYTES) return;
  const megabytes = Math.ceil(bytes / 2 ** 20);
  throw new ReadError(`This file is ${megabytes} MB, and the limit is 50 MB. Save the part that you need on its own.`);
}

/** Deflate packs at most about 1,000 to 1, so one step of this size unpacks to no more than 16 MB. */
export const INFLATE_STEP = 16 * 1024;

export function checkUnpacked(bytes: number): void {
  if (bytes <= MAX_BYTES) return;
  throw new ReadError('This file unpacks to more than 50 MB of text. Split it into chapters, and open one of them.');
}

/** For a text that is yet to be tidied, which can take gigabytes if it is far too long. Tidying may halve it. */
export function checkRawLength(text: string): void {
  checkLength(text.length / 2);
}

export function checkLength(characters: number, advice = 'Split it into chapters, and open one of them.'): void {
  if (characters > MAX_CHARACTERS) throw new ReadError(`This file holds more than 2 million characters. ${advice}`);
}

export function checkNesting(depth: number): void {
  if (depth <= MAX_NESTING) return;
  throw new ReadError(
    `This file nests lists or other elements more than ${MAX_NESTING} deep. Save it as plain text, and open that.`,
  );
}

/** A reader keeps an object for each element, run or line, so their number is what bounds its memory. */
export function checkElements(count: number, most: number, advice = 'Split it, or save it as plain text.'): void {
  if (count > most) throw new ReadError(`This file holds too much formatting to read. ${advice}`);
}

export function parsePageRange(typed: string): PageRange {
  const match = /^(\d+)(?:\s*(?:[-–—]|to)\s*(\d+))?$/.exec(typed.trim());
  if (!match) throw new ReadError(`"${typed}" is not a page range. Write one page, like 7, or a range, like 12-30.`);
  const range = { first: Number(match[1]), last: Number(match[2] ?? match[1]) };
  checkPageRange(range);
  return range;
}

function checkPageRange({ first, last }: PageRange): void {
  if (!Number.isInteger(first) || !Number.isInteger(last) || first < 1) {
    throw new ReadError('Pages are whole numbers, counted from 1.');
  }
  if (last < first) throw new ReadError(`The page range ${first}-${last} runs backwards. Put the lower number first.`);
}

/** The part of a range that a file has, with a note if that is less than was asked for. */
export function fitRange(
  wanted: PageRange | undefined,
  count: number,
  unit: 'page' | 'slide',
): PageRange & { readonly notes: string[] } {
  if (!wanted) return { first: 1, last: count, notes: [] };
  checkPageRange(wanted);
  const end = `${unit === 'page' ? 'PDF' : 'presentation'} ends at ${unit} ${count}.`;
  if (wanted.first > count) throw new ReadError(`There is no ${unit} ${wanted.first}: this ${end}`);
  return { first: wanted.first, last: Math.min(wanted.last, count), notes: wanted.last > count ? [`This ${end}`] : [] };
}

/** As in "pages 2, 5". */
export function listNumbers(unit: string, numbers: readonly number[]): string {
  const more = numbers.length > 8 ? ` and ${numbers.length - 8} more` : '';
  return `${unit}${numbers.length === 1 ? '' : 's'} ${numbers.slice(0, 8).join(', ')}${more}`;
}
