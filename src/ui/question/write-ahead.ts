import { LONGEST, SHORTEST } from '../../decode/settings.ts';
import type { Question } from '../../question/question.ts';

export type WriteLengths = (lengths: number[], signal: AbortSignal) => Promise<ReadonlyMap<number, Question[]>>;

/** How far from the thumb lengths are written ahead. */
const REACH = 14;
/** A moving thumb reaches a length this near before its group could be written again. */
const NEAR = 6;
/** The tokens in a group. A larger group is cheaper for each length, and keeps each of them waiting longer. */
const GROUP_TOKENS = 64;
/** A length that the thumb is moving away from counts as this many times as far. */
const BEHIND = 4;

/** The questions at each slider position, for one answer and one way of steering, written before the thumb arrives. */
export class WriteAhead {
  readonly #write: WriteLengths;
  readonly #written = new Map<number, readonly Question[]>();
  /** Lengths that a group could not give. If the thumb stops on one, asking for it alone says why. */
  readonly #failed = new Set<number>();
  #group: { lengths: number[]; controller: AbortController; done: Promise<void> } | undefined;
  #thumb: number | undefined;
  #longest = LONGEST;
  #direction = 0;
  #running = false;

  constructor(write: WriteLengths) {
    this.#write = write;
  }

  at(length: number): readonly Question[] | undefined {
    return this.#written.get(length);
  }

  /** Waits for the group under way if that holds the length. Otherwise `alone` writes it, and a far group gives way. */
  async fetch(length: number, alone: () => Promise<Question[]>, signal: AbortSignal): Promise<readonly Question[]> {
    this.#track(length);
    if (this.#group?.lengths.includes(length)) await this.#group.done;
    signal.throwIfAborted();
    const known = this.at(length);
    if (known) return known;
    if (!this.#group?.lengths.some((other) => this.#distanceTo(other) <= NEAR)) this.stop();
    const questions = await alone();
    this.#written.set(length, questions);
    return questions;
  }

  /** Writes group after group, the nearest lengths first, up to the `longest` that the model can write. */
  around(thumb: number, longest = LONGEST): void {
    this.#longest = longest;
    this.#track(thumb);
    this.#running = true;
    this.#next();
  }

  /** Lets the group under way finish, and starts no other. */
  hold(): void {
    this.#running = false;
  }

  stop(): void {
    this.hold();
    this.#group?.controller.abort();
    this.#group = undefined;
  }

  #track(thumb: number): void {
    if (this.#thumb !== undefined && thumb !== this.#thumb) this.#direction = Math.sign(thumb - this.#thumb);
    this.#thumb = thumb;
  }

  #next(): void {
    if (this.#group || !this.#running) return;
    const lengths = this.#nearest();
    if (lengths.length === 0) return;
    const controller = new AbortController();
    this.#group = { lengths, controller, done: this.#writeGroup(lengths, controller.signal) };
  }

  async #writeGroup(lengths: number[], signal: AbortSignal): Promise<void> {
    const written = await this.#write(lengths, signal).catch(() => undefined);
    if (signal.aborted) return;
    for (const length of lengths) {
      const questions = written?.get(length);
      if (questions?.length) this.#written.set(length, questions);
      else this.#failed.add(length);
    }
    this.#group = undefined;
    this.#next();
  }

  #distanceTo(length: number): number {
    const offset = length - (this.#thumb ?? length);
    return Math.abs(offset) * (offset * this.#direction < 0 ? BEHIND : 1);
  }

  #nearest(): number[] {
    const thumb = this.#thumb ?? SHORTEST;
    const open = Array.from({ length: 2 * REACH + 1 }, (_, index) => thumb - REACH + index)
      .filter((length) => length >= SHORTEST && length <= this.#longest)
      .filter((length) => !this.#written.has(length) && !this.#failed.has(length))
      .sort((a, b) => this.#distanceTo(a) - this.#distanceTo(b));
    let tokens = 0;
    return open.filter((length) => {
      tokens += length;
      return tokens <= GROUP_TOKENS;
    });
  }
}
