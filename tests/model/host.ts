/** A static host on loopback that can be told to misbehave as real ones do. */

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export type Fault = 'index page' | 'not found' | 'busy' | 'cut off' | 'shortened' | 'one wrong byte' | 'hang up';

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** `folders` maps the first part of a path to a folder. `faults` maps the end of a path to what goes wrong with it. */
export async function startHost(folders: Record<string, string>) {
  const faults = new Map<string, Fault>();
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    requests.push(pathname);
    const [, first, ...rest] = pathname.split('/');
    const bytes = first in folders && (await readFile(join(folders[first], ...rest)).catch(() => undefined));
    const fault = [...faults].find(([end]) => pathname.endsWith(end))?.[1];
    response.setHeader('Cache-Control', 'max-age=3600');
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    if (fault === 'hang up') return response.destroy();
    if (fault === 'index page') return response.end('<!doctype html>\n<title>A site</title>');
    if (fault === 'busy') return response.writeHead(503).end();
    if (!bytes || fault === 'not found') return response.writeHead(404).end();

    const half = bytes.subarray(0, bytes.length >> 1);
    response.setHeader('Content-Type', TYPES[extname(pathname)] ?? 'application/octet-stream');
    if (fault === 'one wrong byte') bytes[half.length] ^= 1;
    if (fault !== 'cut off') return response.end(fault === 'shortened' ? half : bytes);
    response.writeHead(200, { 'Content-Length': bytes.length }).write(half, () => response.socket?.end());
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    faults,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
