import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { forgetRun, type Run, readPart, readRun, runChanges } from '../../store/checkpoints.ts';
import { askToPersist } from '../../store/database.ts';
import type { Halt } from '../../train/loop.ts';
import { isBetter, type Progress } from '../../train/progress.ts';
import { modelsAddress, type Trainer, withTrainer } from '../../worker/trainer-client.ts';
import type { RunRequest } from '../../worker/trainer-run.ts';
import { Latest, pause } from '../shared/latest.ts';
import { isLockedElsewhere, withTrainingLock } from './training-lock.ts';

/** `elsewhere`: another tab is working on the run. */
export type Phase = 'loading' | 'idle' | 'elsewhere' | 'preparing' | 'training' | 'pausing' | 'finishing';

/** Writing the samples takes a core from the training for a few seconds. */
const MS_BETWEEN_PREVIEWS = 60_000;
/** A tab that closes or crashes releases its lock without a message. */
const MS_BETWEEN_LOCK_CHECKS = 1000;

/** Takes a run through its stages. The store holds the run, so a pause, a reload and a lost device all resume alike. */
export class RunController implements ReactiveController {
  run: Run | undefined;
  phase: Phase = 'loading';
  error: unknown;
  /** The last action was not carried out, because another tab had changed the run. */
  outdated = false;

  #working = false;
  #stopListening: (() => void) | undefined;
  readonly #watching = new Latest((error) => {
    this.error ??= error;
    this.#enter('idle');
  });
  #trainer: Trainer | undefined;
  #halt: Halt | undefined;
  #preview = { step: -1, startedAt: Number.NEGATIVE_INFINITY, done: Promise.resolve() };

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#stopListening = runChanges.listen(() => this.#watch());
    this.#watch();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.#watching.abort();
  }

  begin(request: Omit<RunRequest, 'models'>): Promise<void> {
    return this.#work('preparing', async () => {
      if ((await readRun())?.closed === false)
        throw new Error('This run was begun in another tab. Finish or discard it first.');
      askToPersist();
      await withTrainer((trainer) => trainer.begin({ ...request, models: modelsAddress() }));
      this.#preview.step = -1;
      await this.#train();
    });
  }

  resume(shown: Run): Promise<void> {
    return this.#workOn(shown, 'training', () => this.#train());
  }

  halt(how: Halt): void {
    this.#halt = how;
    this.#enter(how === 'pause' ? 'pausing' : 'finishing');
    void this.#trainer?.halt(how);
  }

  /** Ends a run that is not training. Its latest weights are measured first, since they may be the best. */
  finish(shown: Run): Promise<void> {
    return this.#workOn(shown, 'finishing', async () => {
      this.#halt = 'stop';
      try {
        await this.#train();
      } catch (error) {
        // What interrupted the run, such as too little memory, may prevent the measuring too.
        if (shown.progress.ended || !isBetter(shown.progress)) throw error;
        await this.#finish();
      }
    });
  }

  discard(shown: Run): Promise<void> {
    return this.#workOn(shown, 'idle', forgetRun);
  }

  /** Another tab may have trained, finished or replaced the run since the teacher chose what to do with it. */
  #workOn(shown: Run, phase: Phase, work: () => Promise<void>): Promise<void> {
    return this.#work(phase, async () => {
      const stored = await readRun();
      if (!stored) return;
      const same = stored.plan.id === shown.plan.id && stored.progress.step === shown.progress.step;
      if (same) await work();
      else this.outdated = true;
    });
  }

  async #work(phase: Phase, work: () => Promise<void>): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    this.#watching.abort();
    this.error = undefined;
    this.outdated = false;
    this.#halt = undefined;
    this.#enter(phase);
    try {
      await withTrainingLock(() => work().finally(() => this.#preview.done));
    } catch (error) {
      this.error = error;
    }
    this.#working = false;
    this.#watch();
  }

  /** Shows the run as it is stored, for as long as this tab is not working on it. */
  #watch(): void {
    if (this.#working) return;
    void this.#watching.run(async (signal) => {
      for (;;) {
        const locked = await isLockedElsewhere();
        const run = await readRun();
        signal.throwIfAborted();
        // Once another tab takes the run over, this tab's last error no longer describes it.
        if (locked && this.phase === 'idle') this.error = undefined;
        this.run = run;
        this.#enter(locked ? 'elsewhere' : 'idle');
        if (!locked) return;
        await pause(MS_BETWEEN_LOCK_CHECKS, signal);
      }
    });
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
    await withTrainer((trainer) => trainer.finish(modelsAddress()));
  }

  #refreshSamples({ bestStored }: Progress, gap: number): void {
    const { step, startedAt, done } = this.#preview;
    if (bestStored === undefined || bestStored === step || (step > 0 && performance.now() - startedAt < gap)) return;
    const refresh = async (): Promise<void> => {
      await withTrainer((trainer) => trainer.preview(modelsAddress()));
      const questions = await readPart('questions');
      this.run &&= { ...this.run, questions };
      this.host.requestUpdate();
    };
    // A failed preview must not stop the training. Finishing does the same work, and reports its failure.
    this.#preview = { step: bestStored, startedAt: performance.now(), done: done.then(refresh).catch(() => undefined) };
  }
}
