/** Something that several calls use at once, and that must not be disposed under any of them. */
export class Lease<T extends { dispose(): unknown }> {
  readonly #value: Promise<T>;
  #users = 0;
  #retired = false;
  /** It could not be made, so a later call should make a new one. */
  failed = false;

  constructor(value: Promise<T>) {
    this.#value = value;
    value.catch(() => {
      this.failed = true;
    });
  }

  async use<Result>(work: (value: T) => Result | Promise<Result>): Promise<Result> {
    this.#users++;
    try {
      return await work(await this.#value);
    } finally {
      this.#users--;
      this.#disposeIfDone();
    }
  }

  /** Disposes it when the last call ends. No new call may use it. */
  retire(): void {
    this.#retired = true;
    this.#disposeIfDone();
  }

  #disposeIfDone(): void {
    // What failed to open, or stood on a lost device, has nothing left to free.
    if (this.#retired && this.#users === 0) this.#value.then((value) => value.dispose()).catch(() => undefined);
  }
}
