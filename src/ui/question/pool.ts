import type { Settings } from '../../decode/settings.ts';
import type { Question } from '../../question/question.ts';

export type WritePool = (
  length: Settings['length'],
  signal: AbortSignal,
  onRound: (pool: Question[]) => void,
) => Promise<Question[]>;

/** The judged questions of many lengths for one answer, opening and kept words. A drag picks from it without waiting. */
export class Pool {
  questions: readonly Question[] = [];
  readonly #write: WritePool;
  /** The first rounds outlive each request for a length, which a moving thumb aborts. */
  #filling: { controller: AbortController; done: Promise<void> } | undefined;
  #isFull = false;
  #onRound: (() => void) | undefined;

  constructor(write: WritePool) {
    this.#write = write;
  }

  /** Writes the rounds that every length shares. `onRound` hears of each, until `signal` aborts. */
  async fill(signal: AbortSignal, onRound: () => void): Promise<void> {
    if (this.#isFull) return;
    if (!this.#filling) {
      const controller = new AbortController();
      this.#filling = { controller, done: this.#grow('auto', controller.signal) };
    }
    const filling = this.#filling;
    this.#onRound = () => signal.aborted || onRound();
    try {
      await filling.done;
      this.#isFull = true;
    } finally {
      if (this.#filling === filling) this.#filling = undefined;
    }
  }

  /** Adds questions of about this length, if none near it is sound. */
  extend(length: number, signal: AbortSignal): Promise<void> {
    return this.#grow(length, signal);
  }

  stop(): void {
    this.#filling?.controller.abort();
    this.#filling = undefined;
  }

  async #grow(length: Settings['length'], signal: AbortSignal): Promise<void> {
    this.questions = await this.#write(length, signal, (questions) => {
      this.questions = questions;
      if (length === 'auto') this.#onRound?.();
    });
  }
}
