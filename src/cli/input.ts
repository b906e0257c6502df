import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { MAX_BYTES } from '../formats/read/document.ts';
import { ReadError, type ReadOptions, type ReadResult, readDocument } from '../formats/read/read.ts';
import { readTermList } from '../formats/read/term-list.ts';
import type { Pair } from '../worksheet/worksheet.ts';

export async function requireFile(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new ReadError(`There is no file at ${path}.`);
  if (found.isDirectory()) throw new ReadError(`${path} is a folder. Name a file.`);
}

async function standardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new ReadError(`The input is over the limit of ${MAX_BYTES / 2 ** 20} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a document in any format that the page opens. `-` is standard input. */
export async function readInput(file: string, options: ReadOptions = {}): Promise<ReadResult> {
  if (file === '-') return readDocument('Passage', await standardInput(), options);
  await requireFile(file);
  return readDocument(file, await openAsBlob(file), options);
}

/** Reads a teacher's list of terms, from a document of any format. Its headings are no terms. */
export async function readTerms(file: string): Promise<Pair[]> {
  try {
    const { text, structure } = await readInput(file);
    const starts = [0, ...structure.headings.map(({ end }) => end)];
    const terms = readTermList(starts.map((start, i) => text.slice(start, structure.headings[i]?.start)).join(''));
    if (terms.length === 0) throw new ReadError('It lists no terms.');
    return terms;
  } catch (error) {
    throw error instanceof ReadError ? new ReadError(`--terms ${file}: ${error.message}`) : error;
  }
}
