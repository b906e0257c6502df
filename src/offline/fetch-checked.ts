/** Nothing is kept unchecked: a host may answer with its first page, a download may be cut, a release may be replaced. */

import { sha256 } from '../model/pack/sha256.ts';
import { isImmutable, RELEASE_FILE, RELEASE_VERSION, type Release, type ReleaseFile } from './release.ts';

/** A network that takes requests and never answers them counts as none. */
const PATIENCE_MS = 15_000;

/** Its message names the cause for the teacher. */
export class DownloadError extends Error {
  override readonly name = 'DownloadError';
}

async function download(url: string, options: RequestInit): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await (await fetch(url, options)).arrayBuffer());
  } catch (cause) {
    throw new DownloadError('The connection was lost before everything was saved.', { cause });
  }
}

/** The release that the site has now. */
export async function fetchRelease(base: string): Promise<Release> {
  const bytes = await download(base + RELEASE_FILE, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) });
  const release: Partial<Release> | undefined = await new Response(bytes).json().catch(() => undefined);
  if (release?.version !== RELEASE_VERSION || !Array.isArray(release.files)) throw wrong(RELEASE_FILE);
  return release as Release;
}

export async function fetchFile(base: string, file: ReleaseFile): Promise<Uint8Array<ArrayBuffer>> {
  // The page has just loaded many of these, so the browser's own cache is tried first.
  const attempts: [url: string, cache: RequestCache][] = [[`${base}${file.path}?sha256=${file.sha256}`, 'no-store']];
  if (isImmutable(file.path)) attempts.unshift([base + file.path, 'force-cache']);
  for (const [url, cache] of attempts) {
    const bytes = await download(url, { cache, priority: 'low' });
    if (bytes.length === file.bytes && (await sha256(bytes)) === file.sha256) return bytes;
  }
  throw wrong(file.path);
}

function wrong(path: string): DownloadError {
  return new DownloadError(`The site did not send ${path} as it was built.`);
}
