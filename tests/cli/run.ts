import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { OPTIMISE_LESS } from '../v8.ts';

/** The built command, as a user runs it. `npm test` builds it first. */
export const MAIN = fileURLToPath(new URL('../../dist/node/cli/main.js', import.meta.url));

export function askwright(args, input = '') {
  return spawnSync(process.execPath, [OPTIMISE_LESS, MAIN, ...args], { input, encoding: 'utf8' });
}
