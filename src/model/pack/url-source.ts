/**
 * A pack on a web site. Checked files are kept under their hashes, so a second visit downloads only the manifest,
 * and a visit with no connection downloads nothing.
 */

import { readCached, withModelCache } from './browser-cache.ts';
import { download } from './download.ts';
import type { PackSource } from './load.ts';
import { type FileEntry, MANIFEST, parseListing } from './manifest.ts';

/** A network that takes requests and never answers them must not hold up a model that is already here. */
const PATIENCE_MS = 3000;

export function urlSource(folder: URL | string): PackSource {
  const base = new URL(String(folder).replace(/\/?$/, '/'), globalThis.location?.href);
  const address = (name: string, expected?: FileEntry): URL =>
    new URL(expected ? `${name}?sha256=${expected.sha256}` : name, base);

  async function readManifest(): Promise<Uint8Array> {
    const kept = await readCached(address(MANIFEST));
    const fresh = download(address(MANIFEST), { name: MANIFEST, cache: 'no-cache' });
    if (!kept) return fresh;
    const late = new Promise<Uint8Array>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
    return Promise.race([fresh.catch(() => kept), late]);
  }

  /** Only these are evicted. The cache may also hold the next release's files, which the offline copy saved ahead. */
  async function cachedAddresses(): Promise<string[]> {
    const manifest = await readCached(address(MANIFEST));
    const files = manifest ? Object.entries(parseListing(manifest).files) : [];
    return files.map(([name, entry]) => address(name, entry).href);
  }

  return {
    async read(name, expected, onBytes) {
      if (!expected) return readManifest();
      const url = address(name, expected);
      // The browser's own cache would keep a bad copy too, so it is asked to check with the site each time.
      return (
        (await readCached(url)) ??
        download(url, { name, cache: 'caches' in globalThis ? 'no-store' : 'no-cache', onBytes })
      );
    },

    async keep(listing, files) {
      await withModelCache(async (cache) => {
        const outdated = new Set(await cachedAddresses().catch(() => []));
        // The manifest comes last, so a cached one never names a file that is not cached.
        for (const [name, bytes] of files) {
          const url = address(name, listing.files[name]);
          outdated.delete(url.href);
          if (name === MANIFEST || !(await cache.match(url))) {
            await cache.put(url, new Response(bytes as Uint8Array<ArrayBuffer>));
          }
        }
        for (const url of outdated) await cache.delete(url);
      });
    },

    async forget(name, expected) {
      await withModelCache((cache) => cache.delete(address(name, expected)));
    },
  };
}
