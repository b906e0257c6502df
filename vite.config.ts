import { defineConfig } from 'vite';

// Threads in WebAssembly need cross-origin isolation.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export default defineConfig({
  root: 'web',
  base: './',
  publicDir: '../public',
  worker: { format: 'es' },
  server: { headers },
  preview: { headers },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    target: 'es2023',
    rolldownOptions: { input: ['web/index.html', 'web/train.html'] },
  },
});
