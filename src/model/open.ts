/** Opens a pack on the best back end. WebGPU is used only if it is correct and faster. Otherwise it is wasm. */

import type { Architecture } from './architecture.ts';
import { cachedArchitecture } from './cached/architecture.ts';
import type { Backend, Model } from './model.ts';
import type { Manifest } from './pack/manifest.ts';
import { type Pack, storedTensor, vocabularyOf } from './pack/pack.ts';
import { readRow } from './pack/tensors.ts';
import { PLAIN_INPUT, type Probe, passesProbe, runProbe, timeQuestion } from './probe.ts';
import { findAdapter, rememberedFaster, rememberFaster } from './runtime/adapter.ts';
import { loadRuntime } from './runtime/runtime.ts';
import { Session } from './runtime/session.ts';
import { thesisArchitecture } from './thesis/architecture.ts';

export interface OpenOptions {
  /** `webgpu` takes a software adapter too, and does not time it. It still falls back to wasm where it must. */
  readonly backend?: Backend | 'auto' | undefined;
  /** For wasm. The first model that a process or worker opens decides for all. */
  readonly threads?: number | undefined;
  /** Float products on wasm: slower than int8 ones, and the same numbers as on WebGPU. */
  readonly exact?: boolean | undefined;
}

type Loading = Pack | Promise<Pack>;

const LAYOUTS: Record<Manifest['layout'], Architecture> = { cached: cachedArchitecture, thesis: thesisArchitecture };
const ON_GPU = 'The model runs on the graphics card.';
const SLOWER = 'The graphics card is the slower one here';

async function openOn(backend: Backend, backendNote: string, loading: Loading, options: OpenOptions): Promise<Model> {
  const [ort, pack] = await Promise.all([loadRuntime(backend, options.threads), loading]);
  const { limits, abilities, thresholds, calibration, words } = pack.manifest;
  const embeddings = storedTensor(pack, 'word.weight');
  const layout = LAYOUTS[pack.manifest.layout];
  const facts = {
    backend,
    backendNote,
    limits,
    abilities,
    thresholds,
    calibration,
    words,
    vocabulary: vocabularyOf(pack),
  };
  const session = await Session.open(ort, pack, {
    backend,
    exact: options.exact ?? false,
    ...layout.plan(pack.manifest),
  });
  try {
    return {
      ...facts,
      products: session.products,
      embedding: (piece) => readRow(embeddings, piece),
      ...layout.drive(session, pack),
      dispose: () => session.release(),
    };
  } catch (error) {
    await session.release();
    throw error;
  }
}

function fallBack(reason: string, loading: Loading, options: OpenOptions): Promise<Model> {
  return openOn('wasm', `${reason}, so the model runs on the processor.`, loading, options);
}

/** A pack that was built in the browser brings no known output, so wasm supplies one. */
async function probeOf(pack: Pack, options: OpenOptions): Promise<Probe> {
  if (pack.manifest.probe) return pack.manifest.probe;
  const reference = await openOn('wasm', '', pack, { ...options, exact: true });
  const expected = await runProbe(reference, PLAIN_INPUT).finally(reference.dispose);
  return { ...PLAIN_INPUT, expected };
}

/** The model on a GPU that gave the known output, or the reason why not. */
async function openChecked(loading: Loading, options: OpenOptions): Promise<Model | string> {
  let model: Model | undefined;
  let reason = 'The graphics card gave a wrong result in a check';
  try {
    model = await openOn('webgpu', ON_GPU, loading, options);
    if (await passesProbe(model, await probeOf(await loading, options))) return model;
  } catch {
    // If the pack is at fault, wasm fails too, and that error is the one to show.
    reason = 'The graphics card could not run the model';
  }
  await model?.dispose();
  return reason;
}

/** The first run compiles shaders or hot loops. A model that fails counts as the slower. */
async function warmTime(model: Model): Promise<number> {
  try {
    await timeQuestion(model);
    return await timeQuestion(model);
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

async function faster(onGpu: Model, adapter: string, loading: Loading, options: OpenOptions): Promise<Model> {
  const onWasm = await fallBack(SLOWER, loading, options).catch(() => undefined);
  if (!onWasm) return onGpu;
  const [winner, loser] = (await warmTime(onGpu)) < (await warmTime(onWasm)) ? [onGpu, onWasm] : [onWasm, onGpu];
  await Promise.all([loser.dispose(), rememberFaster(adapter, winner.backend)]);
  return winner;
}

/** Given the promise of a pack, it loads the runtime while the weights arrive. */
export async function openModel(loading: Loading, options: OpenOptions = {}): Promise<Model> {
  // The pack may fail before anything below awaits it.
  Promise.resolve(loading).catch(() => undefined);
  const { backend = 'auto' } = options;
  if (backend === 'wasm') return openOn('wasm', 'The model runs on the processor.', loading, options);

  if (Session.gpuHasFailed) return fallBack('The graphics card stopped answering', loading, options);
  const adapter = await findAdapter(backend === 'webgpu');
  if ('lacking' in adapter) return fallBack(adapter.lacking, loading, options);
  const known = backend === 'webgpu' ? backend : await rememberedFaster(adapter.name);
  if (known === 'wasm') return fallBack(SLOWER, loading, options);

  const checked = await openChecked(loading, options);
  if (typeof checked === 'string') return fallBack(checked, loading, options);
  return known ? checked : faster(checked, adapter.name, loading, options);
}
