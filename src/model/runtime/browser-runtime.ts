/** The runtime's two builds, as Vite emits them. The WebGPU build is twice the size, and slow on the processor. */

import webgpuUrl from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import wasmUrl from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import type { Backend } from '../model.ts';
import { download } from '../pack/download.ts';
import { incomplete } from '../pack/errors.ts';
import type { Ort } from './ort.ts';

/** The binary is fetched and checked here, because after one failed download the runtime refuses to try again. */
export async function importInBrowser(backend: Backend, retrying: boolean): Promise<Ort> {
  const name = 'ort-wasm-simd-threaded.wasm';
  const [ort, binary] = await Promise.all([
    backend === 'webgpu' ? import('onnxruntime-web/webgpu') : import('onnxruntime-web/wasm'),
    download(backend === 'webgpu' ? webgpuUrl : wasmUrl, { name, cache: retrying ? 'reload' : 'default' }),
  ]);
  // Compiling is lazy, so this only reads the sections' headers.
  await WebAssembly.compile(binary as Uint8Array<ArrayBuffer>).catch((cause: unknown) => {
    throw incomplete(name, cause);
  });
  ort.env.wasm.wasmBinary = binary;
  return ort;
}
