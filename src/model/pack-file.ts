/** A pack as one file: its folder, zipped. Unzipped, it is a pack's folder again. */

import { unzipSync, zipSync } from 'fflate';
import { damaged, missing, PackError } from './pack/errors.ts';
import { loadPack } from './pack/load.ts';
import { MANIFEST } from './pack/manifest.ts';
import type { Pack } from './pack/pack.ts';

export const PACK_EXTENSION = '.askwright-model';
const LARGEST_MANIFEST = 4_000_000;

export function packToFile({ manifest, files }: Pack): Uint8Array {
  const entries = { [MANIFEST]: new TextEncoder().encode(JSON.stringify(manifest)), ...Object.fromEntries(files) };
  // Weights hardly compress. The fixed date gives one pack one file.
  return zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) });
}

/** Zipping a folder by hand puts its files one level down. */
function extract(file: Uint8Array, name: string, largest: number): Uint8Array | undefined {
  let found: Record<string, Uint8Array>;
  let seen = false;
  try {
    found = unzipSync(file, {
      filter(entry) {
        if (seen || entry.name.split('/').at(-1) !== name) return false;
        if (entry.originalSize > largest) throw damaged(name, 'it is too large');
        seen = true;
        return true;
      },
    });
  } catch (cause) {
    if (cause instanceof PackError) throw cause;
    throw new PackError('damaged', 'This model file is damaged or was cut short. Ask for a new copy.', { cause });
  }
  return Object.values(found)[0];
}

export async function packFromFile(file: Uint8Array): Promise<Pack> {
  const foreign = new PackError('foreign', `This is not an Askwright model. Those end in ${PACK_EXTENSION}.`);
  if (String.fromCharCode(...file.subarray(0, 2)) !== 'PK') throw foreign;
  // A Buffer's slices are views that need not be aligned. Those of a plain array are copies.
  const plain = new Uint8Array(file.buffer, file.byteOffset, file.length);
  return loadPack({
    async read(name, expected) {
      const bytes = extract(plain, name, expected?.bytes ?? LARGEST_MANIFEST);
      if (!bytes) throw expected ? missing(name, 'the model file does not hold it') : foreign;
      return bytes;
    },
  });
}
