import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const LAYERS =
  'text english model decode question worksheet quiz formats train store offline benchmark worker ui cli'.split(' ');

const imports = LAYERS.flatMap((layer) =>
  readdirSync(`src/${layer}`, { recursive: true })
    .map((name) => `src/${layer}/${name.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      Array.from(readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])'([^']+)'/g), ([, target]) => ({
        file,
        layer,
        target: target.startsWith('.') ? posix.join(posix.dirname(file), target) : target,
      })),
    ),
);

test('a folder imports only from those before it', () => {
  const upward = ({ layer, target }) =>
    target.startsWith('src/') && LAYERS.indexOf(target.split('/')[1]) > LAYERS.indexOf(layer);
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(upward)).toEqual([]);
});

test.each([
  ['onnxruntime-web', 'model'],
  ['@jax-js/', 'train'],
])('%s is imported by src/%s alone', (library, owner) => {
  const users = imports.filter(({ target }) => target.startsWith(library)).map(({ layer }) => layer);
  expect(new Set(users)).toEqual(new Set([owner]));
});

test('no file imports itself through others', () => {
  const targets = (file) => imports.filter((each) => each.file === file).map(({ target }) => target);
  const acyclic = new Set();
  const cycles = [];
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!acyclic.has(file)) for (const target of targets(file)) visit(target, [...path, file]);
    acyclic.add(file);
  };
  for (const { file } of imports) visit(file, []);
  expect(cycles).toEqual([]);
});
