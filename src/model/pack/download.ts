import { incomplete, missing, PackError } from './errors.ts';

export interface Download {
  /** What to call the file in a message. */
  readonly name: string;
  readonly cache: RequestCache;
  readonly onBytes?: ((loaded: number) => void) | undefined;
}

/** Many hosts answer a path that they do not have with the site's first page, and call that a success. */
function isWebPage(bytes: Uint8Array): boolean {
  return /^\s*<(!doctype|!--|html|head|meta|script)/i.test(new TextDecoder().decode(bytes.subarray(0, 256)));
}

async function bodyOf(response: Response, onBytes: Download['onBytes']): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array[] = [];
  let loaded = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    chunks.push(chunk.value);
    loaded += chunk.value.length;
    onBytes?.(loaded);
  }
  const bytes = new Uint8Array(loaded);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export async function download(url: URL | string, { name, cache, onBytes }: Download): Promise<Uint8Array> {
  const response = await fetch(url, { cache }).catch((cause: unknown) => {
    throw new PackError('unreachable', 'The model could not be downloaded. Check the connection and try again.', {
      cause,
    });
  });
  if (response.status === 404) throw missing(name, 'the site does not have it');
  if (!response.ok) {
    throw new PackError('unreachable', `The site would not send ${name} (error ${response.status}). Try again later.`);
  }
  const bytes = await bodyOf(response, onBytes).catch((cause: unknown) => {
    throw incomplete(name, cause);
  });
  if (isWebPage(bytes)) throw missing(name, 'the site sent a web page in its place');
  return bytes;
}
