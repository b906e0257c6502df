import type { Browser } from '@playwright/test';
import { newTab, serve } from './browser.ts';

/** An ONNX graph of one MatMulInteger node, y = a b. */
const ONE_PRODUCT =
  'CAg6UAoYCgFhCgFiEgF5Ig1NYXRNdWxJbnRlZ2VyEgFnWg8KAWESCgoICAISBAoACgBaDwoBYhIKCggIAxIECgAKAGIPCgF5EgoKCAgGEgQKAAoAQgQKABAR';

/** The most int8 operations, in billions a second, that the app's runtime reaches on one square product in this browser. */
export async function productPeak(browser: Browser): Promise<number> {
  const site = await serve('node_modules/onnxruntime-web');
  const page = await newTab(browser);
  try {
    await page.goto(`${site.url}package.json`);
    return await page.evaluate(async (graph) => {
      const script = '/dist/ort.wasm.min.mjs';
      const ort: typeof import('onnxruntime-web') = await import(script);
      const session = await ort.InferenceSession.create(Uint8Array.from(atob(graph), (c) => c.charCodeAt(0)));
      let best = 0;
      for (const size of [256, 512, 768]) {
        const a = new ort.Tensor('uint8', new Uint8Array(size * size).fill(3), [size, size]);
        const b = new ort.Tensor('int8', new Int8Array(size * size).fill(5), [size, size]);
        for (let run = 0; run < 20; run++) {
          const start = performance.now();
          await session.run({ a, b });
          best = Math.max(best, (2 * size ** 3) / (performance.now() - start) / 1e6);
        }
      }
      return best;
    }, ONE_PRODUCT);
  } finally {
    await page.close();
    site.close();
  }
}
