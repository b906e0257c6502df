import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { readBackup } from '../../src/store/backup.ts';
import { expectPassage, marked, passageField } from './page.ts';
import {
  dialog,
  downloaded,
  field,
  openFile,
  openLibrary,
  openWithoutModel,
  panel,
  press,
  prompts,
  questionField,
  questions,
  restoreBackup,
  saved,
  textFile,
  titleField,
  writeOwn,
} from './worksheet.ts';

// Frozen: a later version must go on opening these very files.
const BACKUP_V1 = 'tests/fixtures/store/backup-v1.json';
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/store/${name}.json`, 'utf8'));
const DATABASE_V1 = fixture('database-v1');
const [VOLCANOES] = fixture('backup-v1').worksheets;

const undated = (worksheets) => worksheets.map(({ updated, ...sheet }) => sheet);

/** The worksheets of a backup, in today's form. */
async function worksheetsIn(name) {
  return undated((await readBackup(new File([JSON.stringify(fixture(name))], name))).worksheets);
}

const warning = (page: Page) => page.locator('.ws-unsaved');

async function anotherTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await openWithoutModel(tab);
  return tab;
}

async function backUp(page: Page) {
  await openLibrary(page);
  const bytes = await downloaded(page, () => press(dialog(page), 'Back up all'));
  await press(dialog(page), 'Close');
  return bytes;
}

/** Writes a database as another version of the app left it, from a page of the same origin that is not the app. */
async function plant(page: Page, database): Promise<void> {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<title>Blank</title>' }));
  await page.goto('./blank');
  await page.evaluate(async ({ version, stores }) => {
    const request = indexedDB.open('askwright', version);
    request.onupgradeneeded = () => {
      for (const [name, { options, indexes = [], records }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, options);
        for (const index of indexes) store.createIndex(index, index);
        for (const { key, value } of records) store.add(value, key);
      }
    };
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result.close();
  }, database);
}

function dump(page: Page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('askwright'));
    const stores = {};
    for (const name of database.objectStoreNames) {
      stores[name] = await result(database.transaction(name).objectStore(name).getAll());
    }
    database.close();
    return { version: database.version, stores };
  });
}

test('a reload straight after a keystroke loses nothing, and lasting storage has been asked for', async ({ page }) => {
  await page.addInitScript(() => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    navigator.storage.persist = () => {
      sessionStorage.setItem('asked', 'yes');
      return persist();
    };
  });
  await openWithoutModel(page);
  await passageField(page).fill('Bees make honey.');
  await writeOwn(page, 'What do');
  await page.keyboard.type(' bees make?');
  await page.reload();
  await expect.poll(() => prompts(page)).toEqual(['What do bees make?']);
  await expectPassage(page, 'Bees make honey.');
  expect(await page.evaluate(() => sessionStorage.getItem('asked'))).toBe('yes');
});

test('a tab that is killed straight after a keystroke loses nothing', async ({ page, context }) => {
  await openWithoutModel(page);
  const devTools = await context.newCDPSession(page);
  await passageField(page).fill('Bees make honey.');
  await writeOwn(page, 'What do');
  await page.keyboard.type(' bees make?');
  // The crashed page never answers.
  devTools.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
  const next = await anotherTab(page);
  expect(await prompts(next)).toEqual(['What do bees make?']);
  await expectPassage(next, 'Bees make honey.');
});

test('two tabs typing in one question at once keep both edits, and each keeps its own passage', async ({ page }) => {
  await openWithoutModel(page);
  await passageField(page).fill('The first tab’s passage.');
  await writeOwn(page, 'Who');
  await saved(page);
  const other = await anotherTab(page);
  await expectPassage(other, 'The first tab’s passage.');
  await passageField(other).press('ControlOrMeta+A');
  await other.keyboard.insertText('The second tab’s passage.');

  await field(questions(other), 'Answer').focus();
  await Promise.all([page.keyboard.type(' wrote Frankenstein?'), other.keyboard.type('Mary Shelley')]);
  await Promise.all([writeOwn(other, 'When?'), titleField(page).fill('Gothic novels')]);

  for (const [tab, passage] of [
    [page, 'The first tab’s passage.'],
    [other, 'The second tab’s passage.'],
  ] as const) {
    for (const reload of [false, true]) {
      if (reload) await tab.reload();
      await expect.poll(() => prompts(tab)).toEqual(['Who wrote Frankenstein?', 'When?']);
      await expect(field(questions(tab).first(), 'Answer')).toHaveValue('Mary Shelley');
      await expect(titleField(tab)).toHaveValue('Gothic novels');
      await expectPassage(tab, passage);
    }
  }
});

test('a worksheet that another tab deletes comes back whole when it is typed in', async ({ page }) => {
  await openWithoutModel(page);
  await restoreBackup(page, BACKUP_V1);
  const other = await anotherTab(page);
  await openLibrary(other);
  await press(dialog(other), 'Delete Volcanoes');
  await press(dialog(other), 'Delete worksheet');
  await expect(panel(page)).toContainText('deleted in another tab');
  await titleField(page).fill('Still wanted');
  await page.reload();
  const [volcanoes] = await worksheetsIn('backup-v1');
  expect(undated(JSON.parse(await backUp(page)).worksheets)).toEqual([{ ...volcanoes, title: 'Still wanted' }]);
});

test('a full disk is told to the teacher, and the work can be backed up and is saved once there is room', async ({
  page,
  context,
  baseURL,
}) => {
  const devTools = await context.newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 400_000 });
  await openWithoutModel(page);
  await writeOwn(page, 'While there was room?');
  await saved(page);

  // Hashes, because the browser would compress prose until it fitted.
  const filler = Array.from({ length: 8000 }, (_, n) => createHash('sha512').update(`${n}`).digest('base64'));
  const text = ['Bees make honey.', ...filler].join('\n\n');
  await openFile(page, textFile('book.txt', text));
  await expect(warning(page)).toContainText('out of storage space');
  await page
    .locator('aw-worksheet')
    .evaluate((worksheet) => worksheet.add({ question: 'Who?', answer: { start: 0, end: 4 }, edited: false }));
  await questionField(questions(page).nth(1)).fill('Who makes honey?');
  await expect(panel(page)).toContainText('Not saved');
  const backup = await downloaded(page, () => press(warning(page), 'Back up worksheets'));
  const [owed] = JSON.parse(backup).worksheets;
  expect(owed.items.map(({ question }) => question)).toEqual(['While there was room?', 'Who makes honey?']);
  expect(owed.passages[0].text === text).toBe(true);

  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await press(warning(page), 'Try again');
  await expect(warning(page)).toHaveCount(0);
  await page.reload();
  await expectPassage(page, /^Bees make honey/);
  expect(undated(JSON.parse(await backUp(page)).worksheets)).toEqual(undated([owed]));
});

test('a keystroke beside a book of two million characters writes next to nothing', async ({ page }) => {
  await page.addInitScript(() => {
    window.written = 0;
    for (const method of ['put', 'add']) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (value, key) {
        window.written += JSON.stringify(value).length;
        return write.call(this, value, key);
      };
    }
  });
  const written = () => page.evaluate(() => window.written);
  const text = 'Lava cools into rock over many years.\n\n'.repeat(50_000).trim();
  const book = { ...VOLCANOES, passages: [{ ...VOLCANOES.passages[0], text }] };
  await openWithoutModel(page);
  await restoreBackup(
    page,
    textFile('book.json', JSON.stringify({ format: 'askwright-backup', version: 1, worksheets: [book] })),
  );
  await openFile(page, textFile('book.txt', text));
  await expect.poll(written).toBeGreaterThan(2 * text.length);

  const before = await written();
  await questionField(questions(page).first()).pressSequentially('Now: ');
  await passageField(page).press('ControlOrMeta+Home');
  await page.keyboard.type('Hot ');
  await saved(page);
  expect((await written()) - before).toBeLessThan(5000);
  await page.reload();
  await expectPassage(page, /^Hot Lava cools/);
  await expect(questionField(questions(page).first())).toHaveValue(/Now: /);
});

test('a version 1 database opens, with its journal and its draft', async ({ page }) => {
  await plant(page, DATABASE_V1);
  await openWithoutModel(page);
  const [volcanoes] = await worksheetsIn('backup-v1');
  expect(JSON.parse(await backUp(page)).worksheets).toEqual([{ ...volcanoes, updated: 1798189200002 }]);
  await expectPassage(page, VOLCANOES.passages[0].text);
  expect(await marked(page)).toBe('Sicily');
});

test('a version 1 database with retyped answers is mended, and its backup restores dates, order and passages', async ({
  page,
  browser,
}) => {
  await plant(page, fixture('database-v1-retyped'));
  await openWithoutModel(page);
  await expect(panel(page).locator('.ws-variant')).toHaveText(['4', 'Rutherford', 'nucleus']);
  await expect(panel(page).getByText('The answer used to be')).toHaveCount(1);
  const backup = await backUp(page);
  const { worksheets, passages } = JSON.parse(backup);
  expect(undated(worksheets)).toEqual(await worksheetsIn('backup-v1-retyped'));
  expect(passages.map(({ text }) => text)).toContain(worksheets[0].passages[0].text);

  const elsewhere = await browser.newPage();
  await openWithoutModel(elsewhere);
  expect(await restoreBackup(elsewhere, textFile('backup.json', backup))).toMatch(
    /Restored 2 worksheets\. Restored \d passage/,
  );
  expect(JSON.parse(await backUp(elsewhere))).toMatchObject({ worksheets, passages: expect.arrayContaining(passages) });
  await elsewhere.close();
});

test('a version 2 database opens, with its journal and its passages', async ({ page }) => {
  await plant(page, fixture('database-v2'));
  await openWithoutModel(page);
  const { worksheets, passages } = fixture('backup-v2');
  const found = JSON.parse(await backUp(page));
  expect(found.worksheets).toEqual(worksheets);
  expect(undated(found.passages)).toEqual(undated(passages));
});

test('restoring a backup never overwrites newer work', async ({ page }) => {
  await openWithoutModel(page);
  expect(await restoreBackup(page, BACKUP_V1)).toContain('Restored 1 worksheet');
  await questionField(questions(page).first()).fill('Newer than the backup?');
  expect(await restoreBackup(page, BACKUP_V1)).toContain('both were kept');
  expect(await restoreBackup(page, textFile('notes.json', '{}'))).toContain('is not an Askwright backup');
  const { worksheets } = JSON.parse(await backUp(page));
  expect(Object.fromEntries(worksheets.map(({ title, items }) => [title, items[0].question]))).toEqual({
    Volcanoes: 'Newer than the backup?',
    'Volcanoes (from backup)': VOLCANOES.items[0].question,
  });
});

test('data from a newer version is left untouched, with a message', async ({ page }) => {
  await plant(page, { ...DATABASE_V1, version: 99 });
  const before = await dump(page);
  await openWithoutModel(page);
  await writeOwn(page, 'Typed in the older version?');
  await expect(warning(page)).toContainText('newer version of Askwright');
  const backup = await downloaded(page, () => press(warning(page), 'Back up worksheets'));
  expect(JSON.parse(backup).worksheets[0].items[0].question).toBe('Typed in the older version?');
  expect(await dump(page)).toEqual(before);
});

test('an open tab makes way for a newer version in another, and stops writing', async ({ page, context }) => {
  await openWithoutModel(page);
  await writeOwn(page, 'Before the update?');
  await saved(page);
  const newer = await context.newPage();
  await plant(newer, { version: 99, stores: {} });
  const before = await dump(newer);
  await titleField(page).fill('After the update');
  await expect(warning(page)).toContainText('newer version of Askwright');
  expect(await dump(newer)).toEqual(before);
});
