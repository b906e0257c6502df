/** Reads a pack from any source, and trusts no file until its size and hash match the manifest. */

import { damaged, incomplete } from './errors.ts';
import { type FileEntry, type Listing, MANIFEST, parseListing, parseManifest } from './manifest.ts';
import type { Pack } from './pack.ts';
import { sha256 } from './sha256.ts';

export interface Progress {
  /** In bytes, before any compression. */
  readonly loaded: number;
  readonly total: number;
}

export interface PackSource {
  /** The manifest is asked for with no `expected`. `onBytes` is told how many have come so far. */
  read(name: string, expected?: FileEntry, onBytes?: (loaded: number) => void): Promise<Uint8Array>;
  /** Called once every file has passed its check. */
  keep?(listing: Listing, files: ReadonlyMap<string, Uint8Array>): Promise<void>;
  /** Called for a file that failed its check, so that the next try does not meet the same copy. */
  forget?(name: string, expected: FileEntry): Promise<void>;
}

async function check(name: string, bytes: Uint8Array, expected: FileEntry): Promise<void> {
  if (bytes.length < expected.bytes) throw incomplete(name);
  if (bytes.length > expected.bytes || (await sha256(bytes)) !== expected.sha256) {
    throw damaged(name, 'it is not the file that the manifest describes');
  }
}

async function load<T extends Listing>(
  source: PackSource,
  parse: (bytes: Uint8Array) => T,
  onProgress?: (progress: Progress) => void,
): Promise<{ manifest: T; files: Map<string, Uint8Array> }> {
  const manifestBytes = await source.read(MANIFEST);
  const manifest = parse(manifestBytes);
  const entries = Object.entries(manifest.files);
  const total = entries.reduce((sum, [, entry]) => sum + entry.bytes, 0);
  let loaded = 0;
  let failed = false;

  async function readChecked([name, expected]: [string, FileEntry]): Promise<[string, Uint8Array]> {
    let counted = 0;
    const report = (bytes: number): void => {
      const now = Math.min(bytes, expected.bytes);
      if (now === counted || failed) return;
      loaded += now - counted;
      counted = now;
      onProgress?.({ loaded, total });
    };
    try {
      const bytes = await source.read(name, expected, report);
      await check(name, bytes, expected);
      report(bytes.length);
      return [name, bytes];
    } catch (error) {
      failed = true;
      await source.forget?.(name, expected);
      throw error;
    }
  }

  onProgress?.({ loaded, total });
  const files = new Map(await Promise.all(entries.map(readChecked)));
  await source.keep?.(manifest, new Map([...files, [MANIFEST, manifestBytes]]));
  return { manifest, files };
}

export function loadPack(source: PackSource, onProgress?: (progress: Progress) => void): Promise<Pack> {
  return load(source, parseManifest, onProgress);
}

/** A folder of graphs with no weights, for `buildPack`. */
export async function loadGraphs(
  source: PackSource,
): Promise<Pick<Listing, 'layout' | 'sizes'> & { graphs: Map<string, Uint8Array> }> {
  const { manifest, files } = await load(source, parseListing);
  return { layout: manifest.layout, sizes: manifest.sizes, graphs: files };
}
