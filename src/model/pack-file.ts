/** A pack as one file: its folder, zipped. Unzipped, it is a pack's folder again. */

import { strFromU8, unzipSync, zipSync } from 'fflate';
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
  const [path, bytes] = Object.entries(found)[0] ?? [];
  // The manifest's hashes cover every other file. Only the zip's own checksum covers the manifest, and fflate ignores it.
  if (name === MANIFEST && path && bytes && crc32(bytes) !== recordedCrc32(file, path)) {
    throw damaged(name, 'it does not match its checksum');
  }
  return bytes;
}

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** From the entry's record in the central directory, which ends the zip. The offsets are those of APPNOTE 4.3.12. */
function recordedCrc32(zip: Uint8Array, path: string): number | undefined {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  for (let at = zip.length - 46; at >= 0; at--) {
    if (view.getUint32(at, true) !== 0x02014b50) continue;
    const name = zip.subarray(at + 46, at + 46 + view.getUint16(at + 28, true));
    const isUtf8 = (view.getUint16(at + 8, true) & 0x800) !== 0;
    if (strFromU8(name, !isUtf8) === path) return view.getUint32(at + 16, true);
  }
  return undefined;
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
