import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { writeRelease } from '../../scripts/offline-plugin.ts';
import { FORMATS } from '../../src/formats/write/write.ts';
import { column, docxOf, paragraph, pdfOf, run } from '../formats/files.ts';
import { button, clearPassage, expectPassage, question } from './page.ts';
import { BUILT, listen, startHost } from './static-host.ts';
import {
  downloaded,
  exportAs,
  makeQuiz,
  openFile,
  questionField,
  questions,
  saved,
  textFile,
  writeOwn,
} from './worksheet.ts';

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
});

const CHAPTER = [
  'Marie Curie was born in Warsaw in 1867. She moved to Paris in 1891 to study',
  'physics at the Sorbonne. Henri Becquerel found that uranium gives off rays in',
  '1896. Ernest Rutherford named the alpha particle in 1899, and James Chadwick',
  'discovered the neutron at Cambridge in 1932.',
];

const status = (page: Page) => page.locator('aw-offline');
const ready = (page: Page) => expect(status(page)).toHaveText('Ready to work offline');
const isIsolated = (page: Page) => page.evaluate(() => crossOriginIsolated);
const keptFiles = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => new URL(url).pathname);
  });

test('after one visit to a bare host, the whole job is done offline and the passage never leaves', async ({
  page,
  context,
  host,
}) => {
  const sent: string[] = [];
  context.on('request', (request) => sent.push(`${request.url()} ${request.postData() ?? ''}`));
  const refusals: string[] = [];
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && refusals.push(message.text()));

  await page.goto(host.url);
  await clearPassage(page);
  await ready(page);
  expect(host.timesAsked(/weights\.bin/), 'downloads of the model').toBe(1);
  expect(host.timesAsked(/asyncify.*\.wasm$/), 'downloads of the WebGPU runtime, with no adapter').toBe(0);
  expect(await isIsolated(page), 'nothing reloads the first visit').toBe(false);
  await openFile(page, textFile('online.txt', CHAPTER.join(' ')));
  await makeQuiz(page, { count: 1, kind: 'short' });
  await button(page, 'Undo').first().click();
  await saved(page);

  host.stop();
  await context.setOffline(true);
  // This tab began before the service worker did.
  await openFile(page, textFile('notes.md', '# Notes\n\nRead **offline**.'));
  await expectPassage(page, 'Notes\n\nRead offline.');

  await page.reload();
  await ready(page);
  expect(await isIsolated(page)).toBe(true);
  await openFile(page, textFile('notes.docx', Buffer.from(docxOf(paragraph(run('From Word.'))))));
  await expectPassage(page, 'From Word.');
  await openFile(page, textFile('chapter.pdf', Buffer.from(await pdfOf([column(CHAPTER)]))));
  await expectPassage(page, CHAPTER.join(' '));
  await makeQuiz(page, { count: 2, kind: 'choice' });
  await expect(questions(page).first().getByLabel('Wrong choice 3')).not.toHaveValue('');
  await questionField(questions(page).first()).fill('What did I change?');
  await saved(page);

  await page.reload();
  const rows = parse(await exportAs(page, 'CSV'), { bom: true, columns: true });
  expect(rows[0]).toMatchObject({ question: 'What did I change?', passage: CHAPTER.join(' ') });
  for (const format of ['docx', 'qti', 'kahoot'] as const) {
    expect((await exportAs(page, FORMATS[format].label)).subarray(0, 2).toString()).toBe('PK');
  }

  await page.getByRole('link', { name: 'Fine-tune' }).click();
  await expect(page.getByRole('region', { name: 'Examples' })).toBeVisible();
  await ready(page);
  const sample = await downloaded(page, () => page.getByText('Download a CSV to copy').click());
  expect(sample).toEqual(await readFile('src/ui/train/exam-style.csv'));

  const requests = [...sent, ...host.heard.map(({ everything }) => everything)];
  expect(requests.filter((request) => /Curie|Warsaw|Becquerel|I.change/i.test(request))).toEqual([]);
  expect(sent.filter((request) => !request.replace(/^blob:/, '').startsWith(host.origin))).toEqual([]);
  expect(new Set(host.heard.map(({ method }) => method))).toEqual(new Set(['GET']));
  expect(refusals).toEqual([]);
});

test('neither the page nor its worker can reach another origin, from the first visit on', async ({ page, host }) => {
  const open = { 'Access-Control-Allow-Origin': '*', 'Cross-Origin-Resource-Policy': 'cross-origin' };
  const other = await listen((_, response) => response.writeHead(200, open).end());
  const reach = (url: string) =>
    fetch(url).then(
      () => 'reached',
      () => 'refused',
    );

  try {
    host.site.instead.set('no-policy.html', '<!doctype html>');
    await page.goto(`${host.url}no-policy.html`);
    expect(await page.evaluate(reach, `${other.origin}/control`)).toBe('reached');

    for (const visit of ['first', 'second']) {
      const [worker] = await Promise.all([page.waitForEvent('worker'), page.goto(host.url)]);
      if (visit === 'first') await clearPassage(page);
      await expect(page.locator('.site-status .backend')).toBeVisible();
      expect(await isIsolated(page)).toBe(visit === 'second');
      expect(await page.evaluate(reach, other.origin), `page, ${visit} visit`).toBe('refused');
      expect(await worker.evaluate(reach, other.origin), `worker, ${visit} visit`).toBe('refused');
      await page.evaluate(() => navigator.serviceWorker.ready);
    }
    expect(other.heard.map(({ path }) => path)).toEqual(['/control']);
  } finally {
    other.stop();
  }
});

test('a wrong or cut file is not kept, and a second try completes the copy', async ({ page, host }) => {
  const weights = 'models/askwright/weights.bin';
  const whole = await readFile(join(BUILT, weights));
  // Safari 16 lacks it.
  await page.addInitScript(() => delete Response.json);
  // Only this page leaves the model for the offline copy to fetch.
  host.site.instead.set(weights, await readFile(join(BUILT, 'index.html')));
  await page.goto(`${host.url}train.html`);
  await expect(status(page)).toContainText(`Not ready to work offline. The site did not send ${weights}`);

  host.site.instead.set(weights, Buffer.from(whole).fill(0, whole.length / 2));
  await button(page, 'Try again').click();
  await expect.poll(() => host.timesAsked(/weights\.bin/)).toBe(2);
  await expect(status(page)).toContainText('Not ready');
  expect((await keptFiles(page)).filter((path) => path.endsWith(weights))).toEqual([]);

  host.site.instead.clear();
  await button(page, 'Try again').click();
  await ready(page);
  host.stop();
  await page.goto(host.url);
  expect(await question(page)).toMatch(/\w+ \w+/);
});

test('an update waits for the teacher, leaves other tabs working, and fetches only what changed', async ({
  page,
  context,
  host,
}, { outputDir }) => {
  await page.goto(host.url);
  await clearPassage(page);
  await ready(page);
  await writeOwn(page, 'Am I still here?', 'Yes');
  await saved(page);

  // The next release has another title on one page, and no longer has the chunk that writes CSV.
  await cp(BUILT, outputDir, { recursive: true });
  const train = join(outputDir, 'train.html');
  await writeFile(train, (await readFile(train, 'utf8')).replace(/<title>.*</, '<title>Next<'));
  const dropped = (await readdir(join(outputDir, 'assets'))).filter((name) => name.startsWith('csv-'));
  expect(dropped).not.toEqual([]);
  for (const name of dropped) await rm(join(outputDir, 'assets', name));
  await writeRelease(outputDir);
  host.site.folder = outputDir;
  host.heard.length = 0;

  const second = await context.newPage();
  await second.goto(`${host.url}train.html`);
  await expect(status(second)).toContainText('A new version is ready');
  await second.reload();
  await expect(status(second)).toContainText('A new version is ready');
  await expect(second).not.toHaveTitle('Next');
  const fetched = new Set(host.heard.map(({ path }) => path));
  for (const check of ['release.json', 'sw.js']) fetched.delete(check);
  expect([...fetched]).toEqual(['train.html']);

  await button(second, 'Update and reload').click();
  await expect(second).toHaveTitle('Next');
  await ready(second);
  await expect(page).not.toHaveTitle('Next');
  expect((await exportAs(page, 'CSV')).toString()).toContain('Am I still here?');

  // With the old tab gone, the next check lets its files go.
  await page.close();
  await expect(async () => {
    await second.evaluate(() => dispatchEvent(new Event('online')));
    expect((await keptFiles(second)).filter((path) => path.includes('/csv-'))).toEqual([]);
  }).toPass();
});

test('the browser finds the app installable', async ({ page, context, host }) => {
  await page.goto(`${host.url}train.html`);
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect({ errors, start: manifest.startUrl }).toEqual({ errors: [], start: host.url });
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});
