/**
 * The training loop. A step's examples and views follow from the seed and the step's number alone, so a run that is
 * resumed from a checkpoint ends with the same weights as one that was never broken off.
 */

import { seeded, shuffled } from '../decode/random.ts';
import { learningRateAt } from './adamw.ts';
import type { Dataset, EncodedExample } from './dataset.ts';
import type { Device } from './device.ts';
import { checkFinite, Learner, type Snapshot } from './learner.ts';
import { bestCheck, type Progress } from './progress.ts';
import type { TrainingSettings } from './settings.ts';
import type { Pass, Task } from './task.ts';
import type { Tensors } from './tensor.ts';

export interface Job {
  readonly task: Task;
  readonly dataset: Dataset;
  readonly settings: TrainingSettings;
}

export interface Checkpoint {
  readonly progress: Progress;
  /** Absent before the first step, and after the last. */
  readonly snapshot?: Snapshot | undefined;
  /** The trained tensors at the best check, if that came after the last checkpoint. */
  readonly best?: Tensors | undefined;
}

export type Halt = 'pause' | 'stop';

export interface TrainingHooks {
  /** Asked between passes. */
  halted(): Halt | undefined;
  report(progress: Progress): void;
  save(checkpoint: Checkpoint): Promise<void>;
}

const CHECKS = 8;
const MOST_STEPS_BETWEEN_CHECKS = 250;
const SECONDS_BETWEEN_CHECKPOINTS = 60;
/** A check is followed by a checkpoint too, unless storing them would take more than this share of the time. */
const SHARE_FOR_CHECKPOINTS = 0.1;

export function countSteps({ training }: Dataset, { epochs, batchSize }: TrainingSettings): number {
  return epochs * Math.ceil(training.length / batchSize);
}

/** Runs until the last step or a halt, and saves a checkpoint then. */
export async function train(job: Job, device: Device, from: Checkpoint, hooks: TrainingHooks): Promise<Progress> {
  const learner = await device.watch(() => new Learner(job.task, job.settings.depth, from.snapshot));
  const { backend, note } = device;
  const loop = new Loop(job, device, learner, hooks, { ...from.progress, device: { backend, note } });
  const progress = await loop.run();
  // Not in a `finally`: a failed step has consumed some arrays, and disposing of them would throw and hide the
  // first error. Ending the worker frees the rest.
  learner.dispose();
  return progress;
}

class Loop {
  #lastTick = performance.now();
  /** When the last checkpoint was done, and how long it took, in the run's seconds. */
  #saved: { at: number; took: number };
  #unsavedBest: Tensors | undefined;
  /** The first step after a start or a resume compiles the model, so the speed is measured from its end. */
  #warm: Progress | undefined;

  constructor(
    private readonly job: Job,
    private readonly device: Device,
    private readonly learner: Learner,
    private readonly hooks: TrainingHooks,
    private progress: Progress,
  ) {
    this.#saved = { at: progress.seconds, took: 0 };
  }

  async run(): Promise<Progress> {
    const { steps } = this.progress;
    const checkEvery = Math.min(MOST_STEPS_BETWEEN_CHECKS, Math.ceil(steps / CHECKS));
    this.#advance({});
    if (this.progress.checks.length === 0) {
      await this.#check();
      await this.#checkpoint();
    }

    while (this.progress.step < steps && (await this.#step()) && this.progress.step < steps) {
      const checking = this.progress.step % checkEvery === 0;
      if (checking) await this.#check();
      const gap = checking ? this.#saved.took / SHARE_FOR_CHECKPOINTS : Number.POSITIVE_INFINITY;
      if (this.progress.seconds - this.#saved.at >= Math.min(gap, SECONDS_BETWEEN_CHECKPOINTS))
        await this.#checkpoint();
    }

    const ended = this.progress.step === steps || this.hooks.halted() === 'stop';
    if (ended && this.progress.checks.at(-1)?.step !== this.progress.step) await this.#check();
    await this.#checkpoint(ended);
    return this.progress;
  }

  /** False if it was halted part of the way. The weights are then as they were. */
  async #step(): Promise<boolean> {
    const { task, settings } = this.job;
    const { steps, training, examplesSeen } = this.progress;
    const step = this.progress.step + 1;
    const batch = this.#batch(step - 1);

    const scored: number[] = [];
    for (const pass of task.trainPasses(batch, seeded(settings.seed + step))) {
      if (this.hooks.halted()) return false;
      scored.push(...(await this.#score(pass, 'forwardBackward')));
    }
    const update = { step, learningRate: learningRateAt(step, steps, settings), weightDecay: settings.weightDecay };
    await this.device.watch(() => this.learner.update(update, settings.clip));

    this.#advance({
      step,
      training: [...training, { step, loss: mean(scored) }],
      examplesSeen: examplesSeen + batch.length,
    });
    this.#warm ??= this.progress;
    return true;
  }

  #batch(index: number): EncodedExample[] {
    const { dataset, settings } = this.job;
    const inEpoch = Math.ceil(dataset.training.length / settings.batchSize);
    const order = shuffled(dataset.training, seeded(settings.seed - 1 - Math.floor(index / inEpoch)));
    const first = (index % inEpoch) * settings.batchSize;
    return order.slice(first, first + settings.batchSize);
  }

  async #score(pass: Pass, how: 'forwardBackward' | 'forward'): Promise<number[]> {
    const losses = await this.device.watch(() => this.learner[how](pass));
    // A pass on one thread never yields to the event loop, where the message to pause is waiting.
    await new Promise((resolve) => setTimeout(resolve));
    const scored = pass.scored.map((index) => losses[index] ?? Number.NaN);
    checkFinite(mean(scored));
    return scored;
  }

  async #check(): Promise<void> {
    const { task, dataset } = this.job;
    const { step } = this.progress;
    const scored: number[] = [];
    for (const pass of task.evalPasses(dataset.heldOut)) scored.push(...(await this.#score(pass, 'forward')));
    const checks = [...this.progress.checks, { step, loss: mean(scored) }];
    const isBest = step > 0 && bestCheck({ checks })?.step === step;
    if (isBest) this.#unsavedBest = await this.device.watch(() => this.learner.weights());
    this.#advance({ checks });
  }

  async #checkpoint(ended = false): Promise<void> {
    const { step, seconds } = this.progress;
    const snapshot = step > 0 && !ended ? await this.device.watch(() => this.learner.snapshot()) : undefined;
    const change = { ended, bestStored: bestCheck(this.progress)?.step };
    await this.hooks.save({ progress: { ...this.progress, ...change }, snapshot, best: this.#unsavedBest });
    this.#advance(change);
    this.#unsavedBest = undefined;
    this.#saved = { at: this.progress.seconds, took: this.progress.seconds - seconds };
  }

  #advance(change: Partial<Progress>): void {
    const now = performance.now();
    const next = { ...this.progress, ...change, seconds: this.progress.seconds + (now - this.#lastTick) / 1000 };
    const warm = this.#warm ?? next;
    const pace = (next.seconds - warm.seconds) / (next.step - warm.step);
    this.progress = { ...next, secondsLeft: next.step > warm.step ? pace * (next.steps - next.step) : undefined };
    this.#lastTick = now;
    this.hooks.report(this.progress);
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
