/** The built app in Chromium, as the benchmarks meet it. */

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, expect, type JSHandle, type Page } from '@playwright/test';
import sirv from 'sirv';
import { ISOLATION } from '../src/offline/headers.ts';
import type { Generator } from '../src/worker/generator-client.ts';

const PATIENCE_MS = 600_000;

export interface Site {
  readonly url: string;
  readonly folder: string;
  /** The path of every file that was sent, in order. */
  readonly requests: string[];
  close(): void;
}

export async function serve(folder: string): Promise<Site> {
  const files = sirv(folder, { etag: true, dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(ISOLATION)));
    files(request, response);
    if (response.statusCode === 200) requests.push(new URL(request.url ?? '/', 'http://127.0.0.1').pathname);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    folder,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** A tab with nothing stored. The offline copy is left out, since making it would compete for the cores. */
export async function newTab(browser: Browser, serviceWorkers: 'allow' | 'block' = 'block'): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers });
  page.setDefaultTimeout(PATIENCE_MS);
  // tsx wraps named functions in a helper, which those that are sent to the page take along.
  await page.addInitScript('globalThis.__name = (named) => named');
  return page;
}

/** The page with no passage in it, so that its worker is idle. */
export async function openApp(browser: Browser, site: Site, backend: 'wasm' | 'webgpu' = 'wasm'): Promise<Page> {
  const page = await newTab(browser);
  await page.goto(`${site.url}?backend=${backend}`);
  await page.locator('aw-passage-panel').getByRole('button', { name: 'Clear' }).click();
  await expect(page.locator('.site-status .backend')).toBeVisible({ timeout: PATIENCE_MS });
  return page;
}

/** The page's own line to its generating worker. */
export async function generatorOf(page: Page): Promise<JSHandle<Generator>> {
  const found = await page.waitForFunction(() => document.querySelector('aw-worksheet')?.generator);
  return found as JSHandle<Generator>;
}
