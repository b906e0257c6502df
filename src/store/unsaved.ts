import { explain } from './problems.ts';

/** Something that writes to the database, and still holds whatever it could not write. */
interface Writer {
  retry(): void;
}

/** Who in this tab holds work that the database refused. Sends `change` when that changes. */
class Unsaved extends EventTarget {
  readonly #problems = new Map<Writer, string>();

  /** Why the latest write failed. Absent when everything is saved. */
  get problem(): string | undefined {
    return [...this.#problems.values()].at(-1);
  }

  report(writer: Writer, error: unknown): void {
    this.#problems.set(writer, explain(error).message);
    addEventListener('beforeunload', confirmLeaving);
    // The teacher frees space in another window, and comes back.
    addEventListener('focus', this.retry);
    this.dispatchEvent(new Event('change'));
  }

  clear(writer: Writer): void {
    if (!this.#problems.delete(writer)) return;
    if (this.#problems.size === 0) removeEventListener('beforeunload', confirmLeaving);
    this.dispatchEvent(new Event('change'));
  }

  readonly retry = (): void => {
    for (const writer of this.#problems.keys()) writer.retry();
  };
}

function confirmLeaving(event: Event): void {
  event.preventDefault();
}

export const unsaved = new Unsaved();
