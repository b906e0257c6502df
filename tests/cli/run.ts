import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { OPTIMISE_LESS } from '../v8.ts';

/** The built command, as a user runs it. `npm test` builds it first. */
export const MAIN = fileURLToPath(new URL('../../dist/node/cli/main.js', import.meta.url));
if (!existsSync(MAIN)) throw new Error('There is no build to test. Run `npm run build` first.');

export function askwright(args, input = '') {
  return spawnSync(process.execPath, [OPTIMISE_LESS, MAIN, ...args], { input, encoding: 'utf8' });
}
