/** What every reader takes and gives, and the limits that they share. */

export const MAX_BYTES = 50 * 1024 * 1024;
export const MAX_CHARACTERS = 2_000_000;

/** Pages as the PDF counts them: from 1, both ends included. */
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
}

export interface ReadResult {
  readonly title: string;
  /** Paragraphs, headings, list items and cells, parted by blank lines. */
  readonly text: string;
  /** Of the whole PDF, whatever range was read. */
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

export function checkLength(characters: number, advice = 'Split it into chapters, and open one of them.'): void {
  if (characters > MAX_CHARACTERS) throw new ReadError(`This file holds more than 2 million characters. ${advice}`);
}

export function parsePageRange(typed: string): PageRange {
  const match = /^(\d+)(?:\s*(?:[-–—]|to)\s*(\d+))?$/.exec(typed.trim());
  if (!match) throw new ReadError(`"${typed}" is not a page range. Write one page, like 7, or a range, like 12-30.`);
  const range = { first: Number(match[1]), last: Number(match[2] ?? match[1]) };
  checkPageRange(range);
  return range;
}

export function checkPageRange({ first, last }: PageRange): void {
  if (!Number.isInteger(first) || !Number.isInteger(last) || first < 1) {
    throw new ReadError('Pages are whole numbers, counted from 1.');
  }
  if (last < first) throw new ReadError(`The page range ${first}-${last} runs backwards. Put the lower number first.`);
}
