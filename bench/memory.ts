/**
 * The worker's memory, as the system sees it: the tab's resident size, less that of the page with no worker.
 * So compiled code and garbage count too. It needs `ps`.
 */

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Browser } from '@playwright/test';
import { PASSAGE } from '../src/benchmark/passage.ts';
import { generatorOf, openApp, type Site } from './browser.ts';
import { openShell } from './size.ts';
import { SETTINGS } from './speed.ts';

const QUESTIONS_A_RUN = 200;
const STRETCH = 100;
const EVERY_MS = 200;

/** The largest renderer's. The others are spares. */
export async function residentMb(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join()]);
  return (Math.max(...stdout.trim().split(/\s+/).map(Number)) * 1024) / 1e6;
}

async function peakDuring(browser: Browser, work: Promise<unknown>): Promise<number> {
  let peak = 0;
  const ended = work.then(() => true);
  do peak = Math.max(peak, await residentMb(browser));
  while (!(await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, EVERY_MS))])));
  return peak;
}

/** Each is a new highlight, at one of ten lengths. */
function requests(first: number) {
  const words = [...PASSAGE.matchAll(/\w{5,}/g)];
  return Array.from({ length: STRETCH }, (_, i) => {
    const { index = 0, 0: word = '' } = words[(first + i) % words.length] ?? {};
    const highlight = { start: index, end: index + word.length };
    const target = { text: PASSAGE, highlight, twoSentences: false, second: undefined };
    return { target, settings: { ...SETTINGS, length: 6 + (i % 10) } };
  });
}

export async function memory(browser: Browser, site: Site, runs: number) {
  const shell = await openShell(browser, site);
  const bare = await residentMb(browser);
  // A blank tab, so that there is always a renderer to ask `ps` about.
  await browser.newPage();
  await shell.page.close();
  const opening = openApp(browser, site);
  const loading = await peakDuring(browser, opening);
  const page = await opening;
  const generator = await generatorOf(page);
  const peaks: number[] = [];
  for (let asked = 0; asked < runs * QUESTIONS_A_RUN; asked += STRETCH) {
    const asking = generator.evaluate(async (worker, all) => {
      // The page also has each first question checked. One in twenty is enough to reach that peak.
      for (const [i, request] of all.entries()) await (i % 20 === 0 ? worker.best(request) : worker.ask(request));
    }, requests(asked));
    peaks.push((await peakDuring(browser, asking)) - bare);
  }
  await page.close();
  return {
    peak_memory_mb: Math.max(loading - bare, ...peaks),
    memory_questions: runs * QUESTIONS_A_RUN,
    peak_memory_mb_in: { loading: loading - bare, first_100_questions: peaks[0], last_100_questions: peaks.at(-1) },
  };
}
