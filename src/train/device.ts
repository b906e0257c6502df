/** Picks where jax-js runs, and turns that device's faults into errors. WebGPU itself throws none. */

import { defaultDevice, getWebGPUDevice, init, jit, numpy as np, valueAndGrad } from '@jax-js/jax';
import { type Backend, DeviceLostError } from '../model/model.ts';
import { findAdapter } from '../model/runtime/adapter.ts';
import { type DeviceChoice, TrainingError } from './settings.ts';

export interface Device {
  readonly backend: Backend;
  /** For the page: where training runs, and why. */
  readonly note: string;
  /** Runs `work`, and rejects if the device failed meanwhile. Its result cannot be trusted then. */
  watch<T>(work: () => T | Promise<T>): Promise<T>;
}

function outOfMemory(cause: unknown): TrainingError {
  return new TrainingError(
    'This device has too little memory for that. Close other tabs, or start again with “Only the top layers”. Your saved models are unharmed.',
    { cause },
  );
}

async function watchMemory<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const exhausted = error instanceof Error && /allocat|memory/i.test(error.message) && error.name === 'RangeError';
    throw exhausted ? outOfMemory(error) : error;
  }
}

function watchGpu(gpu: GPUDevice): Device['watch'] {
  const lost = (cause: unknown): DeviceLostError =>
    new DeviceLostError('The graphics card stopped answering', { cause });
  const failure = new AbortController();
  void gpu.lost.then((info) => failure.abort(lost(info)));

  return async (work) => {
    failure.signal.throwIfAborted();
    const done = new AbortController();
    gpu.pushErrorScope('out-of-memory');
    gpu.pushErrorScope('validation');
    // Work on a lost device may never end.
    const [outcome] = await Promise.allSettled([
      new Promise<Awaited<ReturnType<typeof work>>>((resolve, reject) => {
        failure.signal.addEventListener('abort', reject, { signal: done.signal });
        watchMemory(work).then((result) => resolve(result as Awaited<typeof result>), reject);
      }),
    ]);
    done.abort();
    const [invalid, exhausted] = await Promise.all(
      [gpu.popErrorScope(), gpu.popErrorScope()].map((scope) => scope.catch(lost)),
    );
    failure.signal.throwIfAborted();
    if (exhausted instanceof GPUOutOfMemoryError) throw outOfMemory(exhausted);
    if (invalid) throw lost(invalid);
    if (outcome.status === 'fulfilled') return outcome.value;
    throw outcome.reason instanceof TrainingError ? outcome.reason : lost(outcome.reason);
  };
}

/** Some GPUs are silently wrong, so each is asked for a gradient that is known. */
async function passesSelfTest(): Promise<boolean> {
  const sumOfProduct = (x: np.Array): np.Array => np.matmul(x.ref, x).sum();
  const [total, gradient] = jit(valueAndGrad(sumOfProduct))(np.array(Float32Array.of(1, 2, 3, 4), { shape: [2, 2] }));
  total.dispose();
  return (await gradient.data()).join() === '7,11,9,13';
}

function onProcessor(reason?: string): Device {
  defaultDevice('wasm');
  const note = reason ? `${reason}, so training runs on the processor.` : 'Training runs on the processor.';
  return { backend: 'wasm', note, watch: watchMemory };
}

/** `avoidGpu` is a reason not to try one. jax-js cannot change its device, so a worker opens only one. */
export async function openDevice(choice: DeviceChoice, avoidGpu?: string): Promise<Device> {
  if (choice === 'wasm' || avoidGpu) return onProcessor(avoidGpu);
  const adapter = await findAdapter(choice === 'webgpu');
  if ('lacking' in adapter) return onProcessor(adapter.lacking);
  if (!(await init('webgpu')).includes('webgpu')) return onProcessor('The graphics card could not be opened');

  defaultDevice('webgpu');
  const watch = watchGpu(getWebGPUDevice());
  const passed = await watch(passesSelfTest).catch(() => false);
  if (!passed) return onProcessor('The graphics card gave a wrong result in a check');
  return { backend: 'webgpu', note: 'Training runs on the graphics card.', watch };
}
