import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { headersFor } from '../offline/headers.ts';
import { wholeNumber } from './options.ts';

const DEFAULT_PORT = 4280;

/** This file runs from src/cli in a checkout, and from dist/node/cli in the installed package. */
function builtSite(): string {
  const folder = fileURLToPath(
    new URL(import.meta.url.endsWith('.ts') ? '../../dist/web' : '../../web', import.meta.url),
  );
  if (!existsSync(join(folder, 'index.html')))
    throw new Error('The app has not been built. Run "npm run build" first.');
  return folder;
}

async function serve({ port }: { port: number }): Promise<void> {
  const files = sirv(builtSite(), { etag: true, dev: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(headersFor(request.url?.split('?')[0] ?? '/'))));
    files(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  console.log(`Askwright is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the app to this computer alone')
    .option(
      '--port <N>',
      'worksheets are kept for each port apart; 0 takes any free one',
      wholeNumber(0, 65535),
      DEFAULT_PORT,
    )
    .action(serve);
}
