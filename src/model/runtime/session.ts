/** One graph with its weights, on one back end. */

import type { InferenceSession, Tensor } from 'onnxruntime-web';
import { type Backend, DeviceLostError, type Model } from '../model.ts';
import { PackError } from '../pack/errors.ts';
import { GRAPHS } from '../pack/manifest.ts';
import { fileOf, type Pack, storedTensor } from '../pack/pack.ts';
import { bytesOf, expand, int8Parts } from '../pack/tensors.ts';
import { withoutNarrowSubgroups } from './narrow-subgroups.ts';
import type { Ort } from './ort.ts';
import { enqueue } from './queue.ts';

export type { Tensor };
export type Tensors = Readonly<Record<string, Tensor>>;

export interface SessionPlan {
  readonly backend: Backend;
  /** Multiplies in floats even where the pack has a graph with int8 products. */
  readonly exact: boolean;
  /** The tensors that the layout looks rows up in by itself. The graph does not get them. */
  readonly tables: readonly string[];
  /** The outputs that are only fed back in, and so stay on the GPU. */
  readonly resident: readonly string[];
}

function externalData(pack: Pack, tables: readonly string[], int8: boolean): { path: string; data: Uint8Array }[] {
  const names = Object.keys(pack.manifest.tensors).filter((name) => !tables.includes(name));
  return names.flatMap((path) => {
    const stored = storedTensor(pack, path);
    if (stored.type === 'float32') return [{ path, data: stored.bytes }];
    if (stored.type === 'float16' || !int8) return [{ path, data: bytesOf(expand(stored)) }];
    const { levels, scales } = int8Parts(stored);
    return [
      { path, data: bytesOf(levels) },
      { path: `${path}.scales`, data: bytesOf(scales) },
    ];
  });
}

function lostDevice(cause: unknown): DeviceLostError {
  return new DeviceLostError('The graphics card stopped answering.', { cause });
}

export function outputOf(outputs: Tensors, name: string): Tensor {
  const tensor = outputs[name];
  if (!tensor) throw new PackError('damaged', `The model is damaged: its graph gives no "${name}".`);
  return tensor;
}

export function floatsOf(outputs: Tensors, name: string): Float32Array {
  return outputOf(outputs, name).data as Float32Array;
}

export class Session {
  /** After that the WebGPU runtime may be stuck in a call for good, so it is not asked again. */
  static gpuHasFailed = false;
  private failure: Error | undefined;
  private interrupt: ((error: Error) => void) | undefined;
  private releasing: Promise<void> | undefined;

  private constructor(
    private readonly ort: Ort,
    private readonly session: InferenceSession,
    readonly backend: Backend,
    readonly products: Model['products'],
  ) {}

  static async open(ort: Ort, pack: Pack, { backend, exact, tables, resident }: SessionPlan): Promise<Session> {
    const int8 = backend === 'wasm' && !exact && pack.files.has(GRAPHS.wasmInt8);
    const graph = fileOf(pack, int8 ? GRAPHS.wasmInt8 : GRAPHS[backend]);
    const onGpu = Object.fromEntries(resident.map((name) => [name, 'gpu-buffer' as const]));
    const options: InferenceSession.SessionOptions = {
      executionProviders: [backend],
      externalData: externalData(pack, tables, int8),
      logSeverityLevel: 3,
      ...(backend === 'webgpu' && { preferredOutputLocation: onGpu }),
    };
    const create = (): Promise<InferenceSession> => ort.InferenceSession.create(graph, options);
    const created = await enqueue(backend === 'webgpu' ? () => withoutNarrowSubgroups(create) : create).catch(
      (cause: unknown) => {
        throw new PackError('damaged', 'The model could not be started: its graph and weights do not fit.', { cause });
      },
    );
    const session = new Session(ort, created, backend, int8 ? 'int8' : 'float');
    if (backend === 'webgpu') {
      const device = (await ort.env.webgpu.device) as GPUDevice;
      void device.lost.then((info) => session.fail(lostDevice(info)));
    }
    return session;
  }

  floats(data: Float32Array, ...shape: number[]): Tensor {
    return new this.ort.Tensor('float32', data, shape);
  }

  indices(values: readonly number[]): Tensor {
    return new this.ort.Tensor('int32', Int32Array.from(values), [values.length]);
  }

  /** A one-element int64, which the runtime keeps on the CPU. */
  bound(value: number): Tensor {
    return new this.ort.Tensor('int64', BigInt64Array.of(BigInt(value)), [1]);
  }

  /** Call it inside `enqueue`, together with whatever reads or changes a cache. */
  async run(feeds: Tensors, outputs: readonly string[]): Promise<Tensors> {
    if (this.failure) throw this.failure;
    if (this.backend === 'wasm') return this.session.run(feeds, outputs);
    // A call on a lost device may never return. Any other fault of the GPU's has the same cure, which is wasm.
    return new Promise((resolve, reject) => {
      this.interrupt = reject;
      this.session.run(feeds, outputs).then(resolve, (cause: unknown) => this.fail(lostDevice(cause)));
    });
  }

  private fail(error: Error): void {
    // Releasing the last session ends the device too.
    if (this.failure) return;
    this.failure = error;
    Session.gpuHasFailed = true;
    this.interrupt?.(error);
  }

  /** Calls that are already queued still run. */
  release(): Promise<void> {
    this.releasing ??= enqueue(async () => {
      const lost = this.failure !== undefined;
      this.failure ??= new Error('The model has been disposed of.');
      if (!lost) await this.session.release();
    });
    return this.releasing;
  }
}
