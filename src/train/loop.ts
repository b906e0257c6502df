/**
 * The training loop. A step's examples and views follow from the seed and the step's number alone, so a run that is
 * resumed from a checkpoint ends with the same weights as one that was never broken off.
 */

import { seeded, shuffled } from '../decode/random.ts';
import { learningRateAt } from './adamw.ts';
import type { Device } from './device.ts';
import type { Course, Pass } from './layout.ts';
import { checkFinite, Learner, type Snapshot } from './learner.ts';
import type { Lesson, Lessons } from './lessons.ts';
import { bestCheck, type Progress } from './progress.ts';
import type { TrainingSettings } from './settings.ts';
import type { Tensors } from './tensor.ts';

export interface Job {
  readonly course: Course;
  readonly lessons: Lessons;
  readonly settings: TrainingSettings;
}

export interface Checkpoint {
  readonly progress: Progress;
  /** Absent before the first step, and after the last. */
  readonly snapshot?: Snapshot | undefined;
  /** The trained tensors, when they have just given the lowest held-out loss so far. */
  readonly best?: Tensors | undefined;
}

export type Halt = 'pause' | 'stop';

export interface Supervisor {
  /** Asked between passes. */
  halted(): Halt | undefined;
  report(progress: Progress): void;
  save(checkpoint: Checkpoint): Promise<void>;
}

const CHECKS = 8;
const MOST_STEPS_BETWEEN_CHECKS = 250;
const SECONDS_BETWEEN_CHECKPOINTS = 60;

export function countSteps({ training }: Lessons, { epochs, batchSize }: TrainingSettings): number {
  return epochs * Math.ceil(training.length / batchSize);
}

/** Runs until the last step or a halt, and saves a checkpoint then. */
export async function train(job: Job, device: Device, from: Checkpoint, supervisor: Supervisor): Promise<Progress> {
  const learner = await device.watch(() => new Learner(job.course, job.settings.depth, from.snapshot));
  const { backend, note } = device;
  try {
    return await new Loop(job, device, learner, supervisor, { ...from.progress, device: { backend, note } }).run();
  } finally {
    learner.dispose();
  }
}

class Loop {
  #lastTick = performance.now();
  #savedAt: number;
  /** The first step of a sitting compiles the model, so the pace is taken from its end. */
  #warm: Progress | undefined;

  constructor(
    private readonly job: Job,
    private readonly device: Device,
    private readonly learner: Learner,
    private readonly supervisor: Supervisor,
    private progress: Progress,
  ) {
    this.#savedAt = progress.seconds;
  }

  async run(): Promise<Progress> {
    const { steps } = this.progress;
    const checkEvery = Math.min(MOST_STEPS_BETWEEN_CHECKS, Math.ceil(steps / CHECKS));
    this.#advance({});
    if (this.progress.checks.length === 0) await this.#checkpoint({ check: true });

    while (this.progress.step < steps && (await this.#step())) {
      const { step, seconds } = this.progress;
      const check = step % checkEvery === 0;
      if (step < steps && (check || seconds - this.#savedAt > SECONDS_BETWEEN_CHECKPOINTS))
        await this.#checkpoint({ check });
    }

    const ended = this.progress.step === steps || this.supervisor.halted() === 'stop';
    await this.#checkpoint({ check: ended && this.progress.checks.at(-1)?.step !== this.progress.step, ended });
    return this.progress;
  }

  /** False if it was halted part of the way. The weights are then as they were. */
  async #step(): Promise<boolean> {
    const { course, settings } = this.job;
    const { steps, training, examplesSeen } = this.progress;
    const step = this.progress.step + 1;
    const batch = this.#batch(step - 1);

    const scored: number[] = [];
    for (const pass of course.practice(batch, seeded(settings.seed + step))) {
      if (this.supervisor.halted()) return false;
      scored.push(...(await this.#score(pass, 'learn')));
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

  #batch(index: number): Lesson[] {
    const { lessons, settings } = this.job;
    const inEpoch = Math.ceil(lessons.training.length / settings.batchSize);
    const order = shuffled(lessons.training, seeded(settings.seed - 1 - Math.floor(index / inEpoch)));
    const first = (index % inEpoch) * settings.batchSize;
    return order.slice(first, first + settings.batchSize);
  }

  async #score(pass: Pass, how: 'learn' | 'measure'): Promise<number[]> {
    const losses = await this.device.watch(() => this.learner[how](pass));
    // On one thread a pass never yields, and a pause would go unheard.
    await new Promise((resolve) => setTimeout(resolve));
    const scored = pass.scored.map((index) => losses[index] ?? Number.NaN);
    checkFinite(mean(scored));
    return scored;
  }

  async #checkpoint({ check, ended = false }: { check: boolean; ended?: boolean }): Promise<void> {
    const { course, lessons } = this.job;
    const { step } = this.progress;
    const checks = [...this.progress.checks];
    if (check) {
      const scored: number[] = [];
      for (const pass of course.examine(lessons.heldOut)) scored.push(...(await this.#score(pass, 'measure')));
      checks.push({ step, loss: mean(scored) });
    }

    const isBest = check && step > 0 && bestCheck({ checks })?.step === step;
    const best = isBest ? await this.device.watch(() => this.learner.weights()) : undefined;
    const snapshot = step > 0 && !ended ? await this.device.watch(() => this.learner.snapshot()) : undefined;
    this.#tick({ checks, ended });
    await this.supervisor.save({ progress: this.progress, snapshot, best });
    this.#savedAt = this.progress.seconds;
    this.supervisor.report(this.progress);
  }

  #advance(change: Partial<Progress>): void {
    this.#tick(change);
    this.supervisor.report(this.progress);
  }

  #tick(change: Partial<Progress>): void {
    const now = performance.now();
    const next = { ...this.progress, ...change, seconds: this.progress.seconds + (now - this.#lastTick) / 1000 };
    const warm = this.#warm ?? next;
    const pace = (next.seconds - warm.seconds) / (next.step - warm.step);
    this.progress = { ...next, secondsLeft: next.step > warm.step ? pace * (next.steps - next.step) : undefined };
    this.#lastTick = now;
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
