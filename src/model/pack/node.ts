/** Packs on a disk. Only Node imports this file. */

import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packFromFile } from '../pack-file.ts';
import { missing, PackError } from './errors.ts';
import { loadPack, type PackSource } from './load.ts';
import type { Pack } from './pack.ts';

export function folderSource(folder: string): PackSource {
  return {
    async read(name) {
      const bytes = await readFile(join(folder, name)).catch((error: NodeJS.ErrnoException) => {
        throw error.code === 'ENOENT' ? missing(name, `it is not in ${folder}`) : error;
      });
      // A small Buffer is a view of a shared pool.
      return bytes.byteLength === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
    },
  };
}

/** This file runs from src/model/pack in a checkout, and from dist/node/model/pack in the installed package. */
export function shippedPackFolder(): string {
  const from = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
  const source = from('../../../public/models/askwright');
  return existsSync(source) ? source : from('../../../web/models/askwright');
}

/** Reads a pack's folder, or its one-file form. */
export async function readPack(path: string = shippedPackFolder()): Promise<Pack> {
  const found = await stat(path).catch((cause: unknown) => {
    throw new PackError('missing', `There is no model at ${path}.`, { cause });
  });
  return found.isDirectory() ? loadPack(folderSource(path)) : packFromFile(await readFile(path));
}
