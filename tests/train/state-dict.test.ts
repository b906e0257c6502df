// training/tests/state_dicts.py has PyTorch write these files.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSafetensors } from '../../src/train/safetensors.ts';
import { readStateDict } from '../../src/train/state-dict.ts';

const fixture = (name) => Uint8Array.from(readFileSync(`tests/fixtures/train/${name}`)).buffer;
const FORMS = ['state-dict-zip.bin', 'state-dict-legacy.bin'];

test.each(FORMS)("%s gives PyTorch's values, for transposed, shared and half-precision tensors too", (name) => {
  const wanted = readSafetensors(fixture('state-dict.safetensors'));
  expect(Object.keys(wanted)).toHaveLength(47);
  expect(readStateDict(fixture(name))).toEqual(wanted);
});

test.each(FORMS)('%s is refused wherever it is cut short', (name) => {
  const file = fixture(name);
  for (let end = 0; end < file.byteLength; end += 97) {
    expect(() => readStateDict(file.slice(0, end)), `at ${end}`).toThrow('damaged or was cut short');
  }
});

test('a file that asks for any other call is refused', () => {
  expect(() => readStateDict(fixture('state-dict-with-object.bin'))).toThrow('something other than named tensors');
});
