/** `npm run zip`: the built site as one file, to unpack into any folder of any web server. */

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { argv } from 'node:process';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { RELEASE_FILE, type Release, SERVICE_WORKER, type Tier } from '../src/offline/release.ts';

async function zipSite(site = 'dist/web', out = 'dist/askwright-site.zip'): Promise<void> {
  const { files }: Release = JSON.parse(await readFile(join(site, RELEASE_FILE), 'utf8'));
  // The list comes last, so that a browser never hears of a release that is only half unpacked.
  const paths = [...files.map((file) => file.path), SERVICE_WORKER, RELEASE_FILE];
  const entries = await Promise.all(paths.map(async (path) => [`askwright/${path}`, await readFile(join(site, path))]));
  const zip = zipSync(Object.fromEntries(entries));
  await writeFile(out, zip);

  const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
  const sizeOf = (...tiers: Tier[]) =>
    megabytes(files.filter((file) => tiers.includes(file.tier)).reduce((sum, file) => sum + file.bytes, 0));
  console.log(`Wrote ${out} (${megabytes(zip.length)}).`);
  console.log(`A browser keeps ${sizeOf('shell', 'heavy')}, or ${sizeOf('shell', 'heavy', 'webgpu')} with WebGPU.`);
}

if (import.meta.url === pathToFileURL(argv[1] ?? '').href) await zipSite(argv[2], argv[3]);
