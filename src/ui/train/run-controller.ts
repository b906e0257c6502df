import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { forgetRun, type Run, readPart, readRun } from '../../store/checkpoints.ts';
import { askToPersist } from '../../store/database.ts';
import type { Halt } from '../../train/loop.ts';
import type { Progress } from '../../train/progress.ts';
import { type Trainer, withTrainer } from '../../worker/trainer-client.ts';
import type { RunRequest } from '../../worker/trainer-run.ts';
import { withTrainingLock } from './training-lock.ts';

export type Phase = 'loading' | 'idle' | 'preparing' | 'training' | 'pausing' | 'finishing';

/** Writing the samples takes a core from the training for a few seconds. */
const MS_BETWEEN_PREVIEWS = 60_000;

/** Takes a run through its stages. The store holds the run, so a pause, a reload and a lost device all resume alike. */
export class RunController implements ReactiveController {
  run: Run | undefined;
  phase: Phase = 'loading';
  error: unknown;

  #trainer: Trainer | undefined;
  #halt: Halt | undefined;
  #preview = { step: -1, startedAt: Number.NEGATIVE_INFINITY, done: Promise.resolve() };

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    void this.#settle();
  }

  begin(request: Omit<RunRequest, 'models'>): Promise<void> {
    return this.#work('preparing', async () => {
      if ((await readRun())?.closed === false)
        throw new Error('This run was begun in another tab. Finish or discard it first.');
      askToPersist();
      await withTrainer((trainer) => trainer.begin({ ...request, models: new URL('models/', document.baseURI).href }));
      this.#preview.step = -1;
      await this.#train();
    });
  }

  resume(): Promise<void> {
    return this.#work('training', () => this.#train());
  }

  halt(how: Halt): void {
    this.#halt = how;
    this.#enter(how === 'pause' ? 'pausing' : 'finishing');
    void this.#trainer?.halt(how);
  }

  /** Ends a run that is not training, with the best weights so far. */
  finish(): Promise<void> {
    return this.#work('finishing', () => this.#finish());
  }

  discard(): Promise<void> {
    return this.#work('idle', forgetRun);
  }

  async #work(phase: Phase, work: () => Promise<void>): Promise<void> {
    this.error = undefined;
    this.#halt = undefined;
    this.#enter(phase);
    try {
      await withTrainingLock(() => work().finally(() => this.#preview.done));
    } catch (error) {
      this.error = error;
    }
    await this.#settle();
  }

  async #settle(): Promise<void> {
    try {
      this.run = await readRun();
    } catch (error) {
      this.error ??= error;
    }
    this.#enter('idle');
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.host.requestUpdate();
  }

  async #train(avoidGpu?: string): Promise<void> {
    this.run = await readRun();
    if (!this.#halt) this.#enter('training');
    try {
      if (!this.run?.progress.ended) await withTrainer((trainer) => this.#trainIn(trainer, avoidGpu));
    } catch (error) {
      if (avoidGpu || !(error instanceof Error) || error.name !== 'DeviceLostError') throw error;
      return this.#train(error.message);
    }
    if (this.run?.progress.ended) await this.#finish();
    else if (this.run) this.#refreshSamples(this.run.progress, 0);
  }

  async #trainIn(trainer: Trainer, avoidGpu: string | undefined): Promise<void> {
    this.#trainer = trainer;
    if (this.#halt) void trainer.halt(this.#halt);
    const onEvent = (progress: Progress): void => {
      this.run &&= { ...this.run, progress };
      this.host.requestUpdate();
      if (!progress.ended) this.#refreshSamples(progress, MS_BETWEEN_PREVIEWS);
    };
    await trainer.train({ avoidGpu }, { onEvent }).finally(() => {
      this.#trainer = undefined;
    });
  }

  async #finish(): Promise<void> {
    this.#enter('finishing');
    await this.#preview.done;
    await withTrainer((trainer) => trainer.finish(undefined));
  }

  #refreshSamples({ bestStored }: Progress, gap: number): void {
    const { step, startedAt, done } = this.#preview;
    if (bestStored === undefined || bestStored === step || (step > 0 && performance.now() - startedAt < gap)) return;
    const refresh = async (): Promise<void> => {
      await withTrainer((trainer) => trainer.preview(undefined));
      const questions = await readPart('questions');
      this.run &&= { ...this.run, questions };
      this.host.requestUpdate();
    };
    // Training is worth more than a preview. Finishing does the same work, and reports its failure.
    this.#preview = { step: bestStored, startedAt: performance.now(), done: done.then(refresh).catch(() => undefined) };
  }
}
