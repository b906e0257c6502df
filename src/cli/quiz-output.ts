/** Where a quiz goes. Making one takes a while, so whatever would stop it from being saved is found first. */

import { fstatSync, type Stats } from 'node:fs';
import { access, constants, lstat, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

const exists = (out: string): Error =>
  new Error(`${out} already exists. Name another file, or add --force to replace it.`);

export async function checkOutput(input: string, out: string, force: boolean): Promise<void> {
  const [target, source] = [await statOf(out), input === '-' ? fstatSync(0) : await statOf(input)];
  if (target?.isDirectory()) throw new Error(`${out} is a folder. Name a file.`);
  // A device or a pipe, such as /dev/stdout, holds nothing that could be lost.
  if (target && !target.isFile()) return;
  // A link of either kind is another name for the same file.
  if (target && target.dev === source?.dev && target.ino === source.ino) {
    throw new Error(`--out would write over ${input === '-' ? 'the input' : input}. Name another file.`);
  }
  if (!force && (await lstat(out).catch(() => undefined))) throw exists(out);
  await access(target ? out : dirname(out), constants.W_OK).catch(() => {
    throw new Error(`Cannot write ${out}: ${target ? 'it is read-only' : 'its folder is missing or read-only'}.`);
  });
}

export async function writeOutput(bytes: Uint8Array, out: string | undefined, force: boolean): Promise<void> {
  if (out === undefined) {
    process.stdout.write(bytes);
    return;
  }
  // The file may have appeared while the quiz was being made.
  const flag = force || (await statOf(out))?.isFile() === false ? 'w' : 'wx';
  await writeFile(out, bytes, { flag }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EEXIST' ? exists(out) : error;
  });
}
