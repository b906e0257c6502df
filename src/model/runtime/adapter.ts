/** Whether there is a GPU worth trying, and what an earlier visit found out about it. */

import type { Backend } from '../model.ts';
import { readCached, withModelCache } from '../pack/browser-cache.ts';

export type Adapter = { readonly name: string } | { readonly lacking: string };

export async function findAdapter(allowSoftware: boolean): Promise<Adapter> {
  const gpu = globalThis.navigator?.gpu;
  if (!gpu) return { lacking: 'WebGPU is not available here' };
  const adapter = await gpu.requestAdapter().catch(() => null);
  if (!adapter) return { lacking: 'The browser offers no graphics card' };
  // Older browsers have no `info`.
  const info: Partial<GPUAdapterInfo> = adapter.info ?? {};
  if (info.isFallbackAdapter && !allowSoftware) return { lacking: 'The browser only imitates a graphics card' };
  // A new browser may well change which back end is faster.
  return { name: [info.vendor, info.architecture, info.device, navigator.userAgent].join(' ') };
}

const verdictAddress = (): URL => new URL('/askwright/faster-backend', location.origin);

export async function rememberedFaster(adapter: string): Promise<Backend | undefined> {
  const verdict = new TextDecoder().decode(await readCached(verdictAddress()));
  return (['webgpu', 'wasm'] as const).find((backend) => verdict === `${backend} ${adapter}`);
}

export async function rememberFaster(adapter: string, backend: Backend): Promise<void> {
  await withModelCache((cache) => cache.put(verdictAddress(), new Response(`${backend} ${adapter}`)));
}
