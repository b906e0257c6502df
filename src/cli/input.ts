import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { MAX_BYTES } from '../formats/read/document.ts';
import { ReadError, type ReadOptions, type ReadResult, readDocument } from '../formats/read/read.ts';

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
