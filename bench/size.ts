/** What a first visit downloads, as a host that gzips every file would send it. */

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { expectPassage, passageField } from '../tests/browser/page.ts';
import { newTab, type Site } from './browser.ts';

async function compressedBytes(site: Site, paths: readonly string[]): Promise<number> {
  let total = 0;
  for (const path of paths)
    total += gzipSync(await readFile(join(site.folder, path.replace(/\/$/, '/index.html')))).length;
  return total;
}

/** The page with only the scripts that its HTML names, and so with no worker. It fails unless it can be typed in. */
export async function openShell(browser: Browser, site: Site): Promise<{ page: Page; scripts: string[] }> {
  const html = await readFile(join(site.folder, 'index.html'), 'utf8');
  const scripts = [...html.matchAll(/(?:src|href)="\.(\/[^"]+\.js)"/g)].flatMap(([, path]) => path ?? []);
  const page = await newTab(browser);
  await page.route(
    ({ pathname }) => pathname.endsWith('.js') && !scripts.includes(pathname),
    (route) => route.abort(),
  );
  await page.goto(site.url);
  await passageField(page).fill('Bees make honey.');
  await expectPassage(page, 'Bees make honey.');
  return { page, scripts };
}

export async function size(browser: Browser, site: Site) {
  const shell = await openShell(browser, site);
  await shell.page.close();

  const page = await newTab(browser, 'allow');
  site.requests.length = 0;
  await page.goto(`${site.url}?backend=wasm`);
  await page.waitForSelector('.question-main:is([data-phase=checking], [data-phase=done])');
  const requests = [...site.requests];
  await page.close();
  return {
    first_visit_mb: (await compressedBytes(site, requests)) / 1e6,
    shell_kb: (await compressedBytes(site, shell.scripts)) / 1e3,
  };
}
