/**
 * The site's files in Cache Storage, which the page fills and the service worker reads. A file is kept under its hash,
 * so releases share what has not changed. One entry names the release in use, and changing it is the whole update.
 */

import { MODEL_CACHE } from '../model/pack/browser-cache.ts';
import { isImmutable, RELEASE_FILE, type Release, type ReleaseFile } from './release.ts';

const MODELS = 'models/';

export class OfflineCopy {
  private constructor(
    private readonly base: string,
    private readonly cache: Cache,
    /** Shared with the model's loader, so that a model is stored once. */
    private readonly models: Cache,
  ) {}

  /** `base` is the site's folder. Several sites may share an origin, as they do on GitHub Pages. */
  static async open(base: string): Promise<OfflineCopy> {
    return new OfflineCopy(base, await caches.open(`askwright-site-1 ${base}`), await caches.open(MODEL_CACHE));
  }

  /** The same address as the model's loader uses. */
  address({ path, sha256 }: ReleaseFile): string {
    return `${this.base}${path}?sha256=${sha256}`;
  }

  async inUse(): Promise<Release | undefined> {
    return (await this.cache.match(this.base + RELEASE_FILE))?.json();
  }

  use(release: Release): Promise<void> {
    // Safari 16 has no `Response.json`.
    return this.cache.put(this.base + RELEASE_FILE, new Response(JSON.stringify(release)));
  }

  async has(file: ReleaseFile): Promise<boolean> {
    return (await caches.match(this.address(file))) !== undefined;
  }

  put(file: ReleaseFile, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    const cache = file.path.startsWith(MODELS) ? this.models : this.cache;
    return cache.put(this.address(file), new Response(bytes, { headers: { 'Content-Type': file.type } }));
  }

  /** What a request for `path` should get: the file with that hash if it names one, or else the one in use. */
  async find(path: string, sha256: string | null): Promise<Response | undefined> {
    if (sha256) return caches.match(`${this.base}${path}?sha256=${sha256}`);
    // Of any release, since a tab that was open before an update goes on loading its own chunks.
    if (isImmutable(path)) return this.cache.match(this.base + path, { ignoreSearch: true });
    const file = (await this.inUse())?.files.find((other) => other.path === path);
    return file && caches.match(this.address(file));
  }

  async keepOnly(files: readonly ReleaseFile[]): Promise<void> {
    const wanted = new Set([this.base + RELEASE_FILE, ...files.map((file) => this.address(file))]);
    for (const request of await this.cache.keys()) {
      if (!wanted.has(request.url)) await this.cache.delete(request);
    }
    for (const { url } of await this.models.keys()) {
      const isOurs = url.startsWith(this.base + MODELS) && url.includes('?sha256=');
      if (isOurs && !wanted.has(url)) await this.models.delete(url);
    }
  }
}
