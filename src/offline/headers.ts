/** What every host should send: `askwright serve`, Vite's preview, and the service worker where a host sends nothing. */

/** Threads in WebAssembly need cross-origin isolation. */
export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
} as const;

/** The fine-tuning page can fetch a BERT from the Hugging Face Hub, which redirects to hosts of its own for weights. */
const HUB = 'https://huggingface.co https://*.huggingface.co https://*.hf.co';

/** `path` is that of a URL or a file, under any base. */
export function policyFor(path: string): string {
  const isTraining = /(?:^|[\\/])train(?:\.html)?$/.test(path);
  return [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    // A worker is started from a blob, so that it inherits this policy. See worker/start.ts.
    "worker-src 'self' blob:",
    // The printed sheet carries its own styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    isTraining ? `connect-src 'self' ${HUB}` : "connect-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

export function headersFor(path: string): Record<string, string> {
  return {
    ...ISOLATION,
    'Content-Security-Policy': policyFor(path),
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
}
