/**
 * Answers from the offline copy, and adds the headers that a static host leaves out. It downloads nothing and holds no
 * release of its own (see offline-manager.ts), so a new one can take over at once without any page changing.
 */

import { headersFor } from './headers.ts';
import { OfflineCopy } from './offline-copy.ts';

// TypeScript cannot load its types for service workers beside those for the DOM.
interface WorkerEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const base = self.registration.scope;
/** Some hosts drop the ".html". */
const PAGES: Readonly<Record<string, string>> = { '': 'index.html', index: 'index.html', train: 'train.html' };
/** Whatever else the host serves from this folder is not ours to touch. */
const OURS = /^(?:(?:index|train)\.html|manifest\.webmanifest|(?:assets|models)\/.+)$/;

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== 'GET' || !url.href.startsWith(base)) return;
  const asked = (url.origin + url.pathname).slice(base.length);
  const path = PAGES[asked] ?? asked;
  if (OURS.test(path)) event.respondWith(answer(event.request, path, url.searchParams.get('sha256')));
});

async function answer(request: Request, path: string, sha256: string | null): Promise<Response> {
  const kept = await OfflineCopy.open(base)
    .then((copy) => copy.find(path, sha256))
    .catch(() => undefined);
  const response = kept ?? (await fetch(request));
  // A redirect is opaque, and must be passed on as it is.
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(headersFor(path))) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}
