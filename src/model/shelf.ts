/** What the model keeps between visits. Storage may be absent, full or forbidden, and then nothing is kept. */

const NAME = 'askwright-models';

export async function onShelf<T>(use: (shelf: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(NAME));
  } catch {
    return undefined;
  }
}

export function fromShelf(url: URL): Promise<Uint8Array | undefined> {
  return onShelf(async (shelf) => {
    const response = await shelf.match(url);
    return response && new Uint8Array(await response.arrayBuffer());
  });
}
