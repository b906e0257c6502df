/** The barest of hosts: the built site under a sub-path, with no header but a file's type. */

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';

export const BUILT = resolve(process.env.ASKWRIGHT_DIST ?? 'dist/web');
const BASE = '/staff/askwright/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

export interface Heard {
  method: string;
  path: string;
  /** The address, the headers and the body. */
  everything: string;
}

/** A server on this machine that records what reaches it. */
export async function listen(answer: RequestListener) {
  const heard: Heard[] = [];
  const server = createServer(async (request, response) => {
    const { method = '', url = '', rawHeaders } = request;
    const everything = [decodeURIComponent(url), ...rawHeaders, await text(request)].join('\n');
    heard.push({ method, path: url.split('?')[0].replace(BASE, ''), everything });
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    heard,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export async function startHost() {
  /** `instead` holds what is sent in a file's place. */
  const site = { folder: BUILT, instead: new Map<string, string | Buffer>() };
  const server = await listen(async ({ url = '' }, response) => {
    const [asked] = url.split('?');
    const path = asked.slice(BASE.length) || 'index.html';
    const content = site.instead.get(path) ?? (await readFile(join(site.folder, path)).catch(() => undefined));
    if (!content || !asked.startsWith(BASE)) response.writeHead(404).end();
    else response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(content);
  });
  const timesAsked = (name: RegExp) => server.heard.filter(({ path }) => name.test(path)).length;
  return { ...server, site, timesAsked, url: server.origin + BASE };
}
