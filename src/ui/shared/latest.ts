/** Work of which only the newest counts: starting a task aborts the one before. */
export class Latest {
  #controller = new AbortController();
  readonly #onError: (error: unknown) => void;

  /** `onError` hears of a task that fails, unless it had been aborted. */
  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  async run(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.abort();
    const { signal } = this.#controller;
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) this.#onError(error);
    }
  }

  abort(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}

/** Rejects if the signal was aborted meanwhile. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  if (milliseconds > 0) await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
