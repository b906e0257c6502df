import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/chromium.ts';

const port = Number(process.env.ASKWRIGHT_PORT ?? 4317);
const built = resolve(process.env.ASKWRIGHT_DIST ?? 'dist/web');

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: `test-results/${port}`,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  workers: 2,
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}/`, launchOptions, serviceWorkers: 'block' },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --outDir "${built}"`, port },
});
