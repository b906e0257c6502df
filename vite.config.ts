import { defineConfig } from 'vite';
import { offline } from './scripts/offline-plugin.ts';
import { ISOLATION } from './src/offline/headers.ts';

export default defineConfig({
  root: 'web',
  // Relative, so that one build works under any path.
  base: './',
  publicDir: '../public',
  plugins: [offline()],
  worker: { format: 'es' },
  server: { headers: ISOLATION },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    target: 'es2023',
    // The libraries that read PDFs and train models are larger than Vite's default, and load on demand.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: ['web/index.html', 'web/train.html'] },
  },
});
