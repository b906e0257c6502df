import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { urlSource } from '../../src/model/pack/url-source.ts';

afterEach(() => vi.unstubAllGlobals());

test('a new pack evicts the files of the one before it, and not those saved ahead for the next', async () => {
  const folder = 'http://127.0.0.1/models/';
  const stored = new Map([[`${folder}weights.bin?sha256=next`, new Response('')]]);
  const cache = {
    match: async (url) => stored.get(String(url))?.clone(),
    put: async (url, response) => stored.set(String(url), response),
    delete: async (url) => stored.delete(String(url)),
  };
  vi.stubGlobal('caches', { open: async () => cache });
  const base = JSON.parse(readFileSync('tests/fixtures/tiny-pack/manifest.json', 'utf8'));
  for (const sha256 of ['old', 'new']) {
    const manifest = { ...base, files: { 'weights.bin': { bytes: 1, sha256 } } };
    const files = { 'weights.bin': Uint8Array.of(0), 'manifest.json': Buffer.from(JSON.stringify(manifest)) };
    await urlSource(folder).keep(manifest, new Map(Object.entries(files)));
  }
  expect([...stored.keys()].map((url) => url.slice(folder.length)).sort()).toEqual([
    'manifest.json',
    'weights.bin?sha256=new',
    'weights.bin?sha256=next',
  ]);
});
