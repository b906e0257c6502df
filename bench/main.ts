/** `npm run bench`. docs/performance.md says what each figure means. */

import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { Command, Option } from 'commander';
import { build } from 'vite';
import { wholeNumber } from '../src/cli/options.ts';
import { launchOptions } from '../tests/browser/chromium.ts';
import { type Site, serve } from './browser.ts';
import { memory } from './memory.ts';
import { peers, peersInstalled } from './peers.ts';
import { size } from './size.ts';
import { smoothness } from './smoothness.ts';
import { gpuWork, speed } from './speed.ts';

const PARTS = {
  speed,
  smoothness,
  size,
  memory,
  gpu: (_: Browser, site: Site) => gpuWork(site),
  peers,
} satisfies Record<string, (browser: Browser, site: Site, runs: number) => Promise<object>>;

interface Flags {
  readonly json?: boolean;
  readonly runs: number;
  readonly only?: (keyof typeof PARTS)[];
  readonly site?: string;
}

function rounded(_: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toFixed(value < 10 ? 2 : 1)) : value;
}

function table(figures: object, prefix = ''): string[] {
  return Object.entries(figures).flatMap(([key, value]) =>
    typeof value === 'object' ? table(value, `${prefix}${key}.`) : `${(prefix + key).padEnd(44)}${rounded(key, value)}`,
  );
}

async function measure(folder: string, { only, runs }: Flags): Promise<object> {
  const site = await serve(folder);
  const figures = { machine: `${cpus()[0]?.model}, ${availableParallelism()} cores` };
  try {
    for (const part of only ?? (Object.keys(PARTS) as (keyof typeof PARTS)[])) {
      if (part === 'peers' && !peersInstalled()) {
        console.error('Leaving out the peers, which are not installed. docs/performance.md says how.');
        continue;
      }
      console.error(`Measuring: ${part}`);
      // Playwright's own handler closes the browser and leaves this process waiting for it.
      const browser = await chromium.launch({ ...launchOptions, handleSIGTERM: false });
      const measured = await PARTS[part](browser, site, runs).finally(() => browser.close());
      Object.assign(figures, { chromium: browser.version() }, measured);
    }
    return figures;
  } finally {
    site.close();
  }
}

async function main(flags: Flags): Promise<void> {
  const folder = flags.site ?? (await mkdtemp(join(tmpdir(), 'askwright-bench-')));
  try {
    if (!flags.site) await build({ logLevel: 'error', build: { outDir: folder } });
    const figures = await measure(folder, flags);
    console.log(flags.json ? JSON.stringify(figures, rounded, 2) : table(figures).join('\n'));
  } finally {
    if (!flags.site) await rm(folder, { recursive: true });
  }
}

await new Command('npm run bench --')
  .option('--json', 'print the figures as one JSON object')
  .option('--runs <N>', 'times are medians of this many runs', wholeNumber(1, 99), 5)
  .addOption(new Option('--only <parts...>', 'measure only these').choices(Object.keys(PARTS)))
  .option('--site <folder>', 'measure this build, and make none')
  .action(main)
  .parseAsync();
