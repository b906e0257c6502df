/** Loads and starts onnxruntime-web, once for each back end. */

import type { Backend } from '../model.ts';
import type { Ort } from './ort.ts';
import { enqueue } from './queue.ts';

/** An ONNX graph of one Identity node. The runtime starts only for a session, and should not wait for the weights. */
const SMALLEST_GRAPH = 'CAg6NwoQCgF4EgF5IghJZGVudGl0eRIBZ1oPCgF4EgoKCAgBEgQKAggBYg8KAXkSCgoICAESBAoCCAFCBAoAEBE=';

const started = new Map<Backend, Promise<Ort>>();
let hasFailed = false;

async function importRuntime(backend: Backend): Promise<Ort> {
  // Under Node the bare name is the wasm build. It is in a variable so that no bundler follows it.
  const inNode = 'onnxruntime-web';
  if (globalThis.process?.versions?.node) return import(/* @vite-ignore */ inNode);
  return (await import('./browser-runtime.ts')).importInBrowser(backend, hasFailed);
}

async function start(backend: Backend, threads: number | undefined): Promise<Ort> {
  const ort = await importRuntime(backend);
  ort.env.logLevel = 'error';
  if (backend === 'webgpu') ort.env.wasm.numThreads = 1;
  else if (threads !== undefined) ort.env.wasm.numThreads = threads;
  const graph = Uint8Array.from(atob(SMALLEST_GRAPH), (character) => character.charCodeAt(0));
  await enqueue(async () => (await ort.InferenceSession.create(graph, { executionProviders: ['wasm'] })).release());
  delete ort.env.wasm.wasmBinary;
  return ort;
}

/** With no `threads`, wasm takes half of the cores, up to four. The number is fixed once it has started. */
export async function loadRuntime(backend: Backend, threads?: number): Promise<Ort> {
  if (threads !== undefined && !(Number.isInteger(threads) && threads > 0)) {
    throw new RangeError(`The number of threads must be a whole number from 1 up, not ${threads}.`);
  }
  const starting = started.get(backend) ?? start(backend, threads);
  started.set(backend, starting);
  try {
    return await starting;
  } catch (error) {
    started.delete(backend);
    hasFailed = true;
    throw error;
  }
}
