import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { packFromFile, packToFile } from '../../src/model/pack-file.ts';
import { tinyPack } from './models.ts';

const pack = await tinyPack();

test('a manifest that is damaged but still valid JSON is refused', async () => {
  const file = Buffer.from(packToFile(pack));
  const digit = file.indexOf(',', file.indexOf('"shortlist":[')) - 1;
  file[digit] ^= 1;
  await expect(packFromFile(file)).rejects.toMatchObject({
    problem: 'damaged',
    message: expect.stringContaining('checksum'),
  });
});

test('the checksum is found in a compressed folder whose name is not ASCII', async () => {
  const file = zipSync({ modèle: unzipSync(packToFile(pack)) }, { level: 1 });
  expect((await packFromFile(file)).manifest).toEqual(pack.manifest);
});
