import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/chromium.ts';
import { OPTIMISE_LESS } from './tests/v8.ts';

const port = Number(process.env.ASKWRIGHT_PORT ?? 4317);
const built = resolve(process.env.ASKWRIGHT_DIST ?? 'dist/web');
const ON_WEBGPU = ['back-ends.spec.ts', 'train-webgpu.spec.ts'];

export default defineConfig({
  testDir: 'tests/browser',
  // The slowest tests start first, so that both workers stay busy to the end.
  projects: [
    { name: 'webgpu', testMatch: ON_WEBGPU },
    { name: 'wasm', testMatch: '*.spec.ts', testIgnore: ON_WEBGPU },
  ],
  fullyParallel: true,
  outputDir: `test-results/${port}`,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  workers: 2,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    launchOptions: { ...launchOptions, args: [...launchOptions.args, `--js-flags=${OPTIMISE_LESS}`] },
    serviceWorkers: 'block',
    // A spinner that is drawn in software takes processor time from the model that it waits for.
    contextOptions: { reducedMotion: 'reduce' },
  },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --outDir "${built}"`, port },
});
