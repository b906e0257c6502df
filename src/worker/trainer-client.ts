import { type Client, connect } from './bridge.ts';
import { startWorker } from './start.ts';
import type { TrainerApi } from './trainer.ts';
import script from './trainer.ts?worker&url';

export type Trainer = Client<TrainerApi>;

/** The folder of shipped models. A worker that is started from a blob cannot resolve it. */
export function modelsAddress(): string {
  return new URL('models/', document.baseURI).href;
}

/**
 * Starts a fresh worker for one piece of work. Neither runtime gives memory back, and jax-js cannot leave a lost
 * device, so ending the worker is what does both.
 */
export async function withTrainer<T>(work: (trainer: Trainer) => Promise<T>): Promise<T> {
  let worker: Worker | undefined;
  const trainer = connect<TrainerApi>(() => {
    worker = startWorker(script);
    return worker;
  });
  try {
    return await work(trainer);
  } finally {
    worker?.terminate();
  }
}
