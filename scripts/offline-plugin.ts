/** The part of the build that makes the site installable, private and able to work offline. */

import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { extname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';
import { headersFor, policyFor } from '../src/offline/headers.ts';
import {
  RELEASE_FILE,
  RELEASE_VERSION,
  type Release,
  type ReleaseFile,
  SERVICE_WORKER,
  type Tier,
} from '../src/offline/release.ts';

const MANIFEST = 'manifest.webmanifest';
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export function offline(): Plugin {
  let outDir = '';
  return {
    name: 'askwright-offline',

    configResolved(config) {
      outDir = resolve(config.root, config.build.outDir);
    },

    configurePreviewServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const [path = ''] = (request.url ?? '').split('?');
        for (const [name, value] of Object.entries(headersFor(path))) response.setHeader(name, value);
        next();
      });
    },

    transformIndexHtml(html, { path, server }) {
      // The development server needs a socket, and has no release to keep.
      if (server) return html;
      const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(path)}">`;
      return {
        // A policy governs only what follows it, and the charset must stay in the first kilobyte.
        html: html.replace(/<head>(\s*<meta charset[^>]*>)?/i, `$&\n    ${policy}`),
        tags: [{ tag: 'link', attrs: { rel: 'manifest', href: `./${MANIFEST}` }, injectTo: 'head' }],
      };
    },

    async generateBundle() {
      const manifest = JSON.parse(await readFile(inProject(`web/${MANIFEST}`), 'utf8'));
      for (const icon of manifest.icons) {
        const source = await readFile(inProject(`web/${icon.src}`));
        icon.src = this.getFileName(this.emitFile({ type: 'asset', name: icon.src.split('/').at(-1), source }));
      }
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: JSON.stringify(manifest) });
    },

    async writeBundle() {
      await buildServiceWorker(outDir);
      await writeRelease(outDir);
    },
  };
}

/** As one classic script, which every browser can register. */
async function buildServiceWorker(outDir: string): Promise<void> {
  const entry = inProject('src/offline/service-worker.ts');
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry, name: 'sw', formats: ['iife'], fileName: () => SERVICE_WORKER },
    },
  });
}

/** Lists a built site's files as they now are. */
export async function writeRelease(site: string): Promise<Release> {
  const paths = (await readdir(site, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((path) => path !== SERVICE_WORKER && path !== RELEASE_FILE)
    .sort();
  const files = await Promise.all(paths.map((path) => describe(site, path)));
  const release: Release = { version: RELEASE_VERSION, id: sha256(JSON.stringify(files)), files };
  await writeFile(join(site, RELEASE_FILE), JSON.stringify(release));
  return release;
}

async function describe(site: string, path: string): Promise<ReleaseFile> {
  const content = await readFile(join(site, path));
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  return { path, type, bytes: content.length, sha256: sha256(content), tier: tierOf(path) };
}

function tierOf(path: string): Tier {
  if (/\.asyncify\b.*\.wasm$/.test(path)) return 'webgpu';
  return path.endsWith('.wasm') || path.startsWith('models/') ? 'heavy' : 'shell';
}

function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}
