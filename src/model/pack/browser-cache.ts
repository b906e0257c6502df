/**
 * The one cache of model files in a browser, shared by the loader and the offline copy. Storage may be absent, full or
 * forbidden, and then nothing is kept.
 */

export const MODEL_CACHE = 'askwright-models';

export async function withModelCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(MODEL_CACHE));
  } catch {
    return undefined;
  }
}

export function readCached(url: URL): Promise<Uint8Array | undefined> {
  return withModelCache(async (cache) => {
    const response = await cache.match(url);
    return response && new Uint8Array(await response.arrayBuffer());
  });
}
