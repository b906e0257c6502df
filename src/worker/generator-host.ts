/** Keeps the generating worker's engine open: loads it, swaps it, and moves it to wasm when the GPU is lost. */

import { LONGEST } from '../decode/settings.ts';
import { type Abilities, type Backend, DeviceLostError, type Model } from '../model/model.ts';
import { openModel } from '../model/open.ts';
import { loadPack } from '../model/pack/load.ts';
import type { Pack } from '../model/pack/pack.ts';
import { urlSource } from '../model/pack/url-source.ts';
import type { Asker } from '../question/asker.ts';
import { Engine } from '../question/engine.ts';
import { readModelFile } from '../store/models.ts';
import type { Span } from '../text/span.ts';
import type { Structure } from '../text/structure.ts';
import { Lease } from './generator-lease.ts';

/** `wasm-exact` multiplies in floating point, as WebGPU does, and is slower than `wasm`. */
export type BackendChoice = 'auto' | Backend | 'wasm-exact';

export interface ModelChoice {
  /** The shipped pack's folder, as a whole URL. */
  readonly folder: string;
  /** One of the teacher's saved models, to write with. */
  readonly modelId: string | undefined;
  readonly backend: BackendChoice;
}

/** What the writer and the reader can do between them. */
export interface Repertoire extends Abilities {
  /** The most tokens in a question. */
  readonly longest: number;
}

export interface ModelStatus {
  readonly backend: Backend;
  /** Why that back end runs. */
  readonly backendNote: string;
  readonly deviceLost: boolean;
  /** The writer's orders, and what the shipped model adds to them. */
  readonly abilities: Repertoire;
}

/** In bytes. */
export interface Progress {
  readonly loaded: number;
  readonly total: number;
}

/** What questions are asked about. Calls with equal targets share one reading of the passage. */
export interface Target {
  readonly text: string;
  readonly structure?: Structure | undefined;
  readonly highlight: Span;
  readonly twoSentences: boolean;
  readonly second: Span | undefined;
}

const DEVICE_LOST = 'The graphics card stopped answering, so the model now runs on the processor.';

class LoadedEngine {
  readonly engine: Engine;
  readonly #models: ReadonlySet<Model>;
  readonly status: ModelStatus;
  #asking: { key: string; asker: Lease<Asker> } | undefined;

  constructor(writer: Model, reader: Model, deviceLost: boolean) {
    this.engine = new Engine(writer, reader);
    this.#models = new Set([writer, reader]);
    this.status = {
      backend: writer.backend,
      backendNote: deviceLost ? DEVICE_LOST : writer.backendNote,
      deviceLost,
      abilities: {
        ...writer.abilities,
        longest: Math.min(LONGEST, writer.limits.question),
        answers: reader.abilities.answers,
        judges: reader.abilities.judges,
        twoSentences: writer.abilities.twoSentences || reader.abilities.twoSentences,
      },
    };
  }

  askerFor({ text, structure, highlight, twoSentences, second }: Target): Lease<Asker> {
    const key = [
      highlight.start,
      highlight.end,
      twoSentences,
      second?.start,
      second?.end,
      JSON.stringify(structure),
      text,
    ].join();
    if (this.#asking?.key !== key || this.#asking.asker.failed) {
      this.#asking?.asker.retire();
      this.#asking = { key, asker: new Lease(this.engine.open(text, highlight, { twoSentences, second, structure })) };
    }
    return this.#asking.asker;
  }

  async dispose(): Promise<void> {
    this.#asking?.asker.retire();
    await Promise.all([...this.#models].map((model) => model.dispose()));
  }
}

export class EngineHost {
  /** Hears of a move to wasm after a lost device. */
  onFallback: ((status: ModelStatus) => void) | undefined;
  #current: { loaded: Lease<LoadedEngine>; onWasm: () => Promise<LoadedEngine> } | undefined;

  load({ folder, modelId, backend }: ModelChoice, onProgress: (progress: Progress) => void): Promise<ModelStatus> {
    this.#current?.loaded.retire();
    const shipped = loadPack(urlSource(folder), onProgress);
    const own = modelId === undefined ? undefined : loadOwnPack(modelId);
    const open = async (chosen: BackendChoice, deviceLost: boolean) => {
      const options = chosen === 'wasm-exact' ? { backend: 'wasm' as const, exact: true } : { backend: chosen };
      const reader = await openModel(shipped, options);
      try {
        return new LoadedEngine(own ? await openModel(own, options) : reader, reader, deviceLost);
      } catch (error) {
        await reader.dispose();
        throw error;
      }
    };
    // Its failure is met again when it is opened.
    own?.catch(() => undefined);
    this.#current = { loaded: new Lease(open(backend, false)), onWasm: () => open('wasm', true) };
    return this.#use(({ status }) => status);
  }

  withEngine<Result>(work: (engine: Engine) => Promise<Result>): Promise<Result> {
    return this.#use(({ engine }) => work(engine));
  }

  withAsker<Result>(target: Target, work: (asker: Asker) => Result | Promise<Result>): Promise<Result> {
    return this.#use((loaded) => loaded.askerFor(target).use(work));
  }

  /** If the device is lost, `work` runs again from its start. */
  async #use<Result>(work: (loaded: LoadedEngine) => Result | Promise<Result>): Promise<Result> {
    const current = this.#current;
    if (!current) throw new Error('The model is not loaded. Reload the page and try again.');
    const { loaded } = current;
    try {
      return await loaded.use(work);
    } catch (error) {
      if (!(error instanceof DeviceLostError)) throw error;
      // Every call under way fails with the device. Only the first reopens the model.
      if (this.#current?.loaded === loaded) {
        loaded.retire();
        current.loaded = new Lease(current.onWasm());
        await current.loaded.use(({ status }) => this.onFallback?.(status));
      }
      return (this.#current ?? current).loaded.use(work);
    }
  }
}

async function loadOwnPack(id: string): Promise<Pack> {
  const [{ packFromFile }, file] = await Promise.all([import('../model/pack-file.ts'), readModelFile(id)]);
  return packFromFile(file);
}
