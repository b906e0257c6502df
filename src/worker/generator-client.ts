import { type Client, connect } from './bridge.ts';
import script from './generator.ts?worker&url';
import type { GeneratorApi } from './generator-api.ts';
import { startWorker } from './start.ts';

export type { Overview } from './generator-api.ts';
export type { BackendChoice, ModelStatus, Progress, Target } from './generator-host.ts';

/** Call `load` first. Calls made while it runs wait for it. */
export type Generator = Client<GeneratorApi>;

export function connectGenerator(): Generator {
  return connect<GeneratorApi>(() => startWorker(script));
}
