import { type Client, connect } from './bridge.ts';
import { startWorker } from './start.ts';
import type { TrainerApi } from './trainer.ts';
import script from './trainer.ts?worker&url';

export type Trainer = Client<TrainerApi>;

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
