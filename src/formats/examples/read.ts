/** Tells what kind of file or pasted text holds the examples, and reads it. */

import { decodeText } from '../read/bytes.ts';
import { MAX_BYTES, ReadError } from '../read/document.ts';
import type { ExampleSet } from './example.ts';
import { readSquad } from './squad.ts';
import { readTable } from './table.ts';

/** Files that are not text, by their first bytes. */
const NOT_TEXT: readonly [start: string, advice: string][] = [
  ['PK\x03\x04', 'This is a workbook or a zip file. Save the sheet as CSV, or copy its cells and paste them here.'],
  ['\xd0\xcf\x11\xe0', 'This is an Excel workbook. Save the sheet as CSV, or copy its cells and paste them here.'],
  ['\x1f\x8b', 'This file is compressed. Unpack it first.'],
  ['%PDF', 'This is a PDF. Examples come from a CSV file, from spreadsheet cells or from SQuAD’s JSON.'],
];

export async function readExamplesFile(file: Blob): Promise<ExampleSet> {
  checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const opening = String.fromCharCode(...bytes.subarray(0, 4));
  const advice = NOT_TEXT.find(([start]) => opening.startsWith(start))?.[1];
  if (advice) throw new ReadError(advice);
  return readText(decodeText(bytes), false);
}

export function readPastedExamples(text: string): ExampleSet {
  return readText(text, true);
}

function readText(text: string, pasted: boolean): ExampleSet {
  checkSize(text.length);
  if (!text.trim()) throw new ReadError('There is nothing to read: it is empty.');
  const set = /^\s*(?:\[\s*)?\{\s*"/.test(text) ? readSquad(text) : readTable(text, pasted);
  if (set.examples.length + set.leftOut.length === 0) throw new ReadError('There are headings, but no examples.');
  return set;
}

function checkSize(size: number): void {
  if (size > MAX_BYTES) throw new ReadError(`This is over ${MAX_BYTES / 2 ** 20} MB. Split it, and use one part.`);
}
