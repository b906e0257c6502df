import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import * as library from '../src/node.ts';
import { shippedEngine } from './engine.ts';
import { column, pdfOf } from './formats/files.ts';
import { THREE_KINDS } from './formats/worksheets.ts';
import { startHost } from './model/host.ts';

const IMPORT = /^import (\{[^}]*\}) from 'askwright(?:\/node)?';$/gm;
const AsyncFunction = (async () => {}).constructor;

const examples = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((file) => file.endsWith('.md'))
  .flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/^```ts\n(.*?)^```/gms), ([, code]) => [file, code]),
  );

const host = await startHost({ model: 'public/models/askwright' });
afterAll(() => host.close());

/** What the examples take for granted. */
const given = {
  engine: await shippedEngine(),
  text: 'Marie Curie discovered radium in Paris.',
  signal: new AbortController().signal,
  file: new Blob([
    await pdfOf(Array.from({ length: 30 }, (_, i) => column(['Lava cools into basalt.'], 60, 300 + 9 * i))),
  ]),
  worksheet: THREE_KINDS,
  folderUrl: `${host.url}model`,
  onProgress: () => {},
  console: { log: () => {} },
};

test('the docs have examples of the library', () => {
  expect(examples.length).toBeGreaterThanOrEqual(4);
});

test.each(examples)("an example in %s runs on the package's exports", async (_, code) => {
  const imported = Array.from(code.matchAll(IMPORT), ([, names]) => names.match(/\w+/g)).flat();
  expect(Object.keys(library)).toEqual(expect.arrayContaining(imported));
  const scope = { ...library, ...given };
  await new AsyncFunction(...Object.keys(scope), `{ ${code.replace(IMPORT, '')} }`)(...Object.values(scope));
});
