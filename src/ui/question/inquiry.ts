import { DEFAULT_SETTINGS, type Settings } from '../../decode/settings.ts';
import type { Check, Question } from '../../question/question.ts';
import type { Generator, Overview, Target } from '../../worker/generator-client.ts';
import { Pool } from './pool.ts';
import { WriteAhead } from './write-ahead.ts';

/** Asks the worker about one target, and remembers all that it said. */
export class Inquiry {
  readonly target: Target;
  overview: Overview | undefined;
  readonly #generator: Generator;
  readonly #checks = new Map<string, Check>();
  readonly #best = new Map<string, readonly Question[]>();
  /** One of each for each way of steering. */
  readonly #pools = new Map<string, Pool>();
  readonly #aheads = new Map<string, WriteAhead>();
  #ahead: WriteAhead | undefined;

  constructor(generator: Generator, target: Target) {
    this.#generator = generator;
    this.target = target;
  }

  checkOf(question: string): Check | undefined {
    return this.#checks.get(question);
  }

  /** What can be shown at once: the checked questions if there are any yet, else those written ahead. */
  known(settings: Settings): readonly Question[] | undefined {
    const best = this.#best.get(JSON.stringify(settings));
    return best ?? (typeof settings.length === 'number' ? this.#aheadFor(settings).at(settings.length) : undefined);
  }

  async ask(settings: Settings, signal: AbortSignal): Promise<readonly Question[]> {
    const { target } = this;
    const ahead = this.#aheadFor(settings);
    const alone = () => this.#generator.ask({ target, settings }, { signal });
    if (typeof settings.length !== 'number') ahead.stop();
    const [questions] = await Promise.all([
      typeof settings.length === 'number' ? ahead.fetch(settings.length, alone, signal) : alone(),
      this.#fetchOverview(signal),
    ]);
    return questions;
  }

  /** `onFirst` gets the best question as soon as it is settled, before its alternatives are. */
  async best(
    settings: Settings,
    signal: AbortSignal,
    onFirst: (questions: readonly Question[]) => void,
  ): Promise<readonly Question[]> {
    const key = JSON.stringify(settings);
    this.#ahead?.hold();
    const onEvent = (first: Question[]) => onFirst(this.#noteChecks(first));
    const best =
      this.#best.get(key) ?? (await this.#generator.best({ target: this.target, settings }, { signal, onEvent }));
    this.#best.set(key, best);
    return this.#noteChecks(best);
  }

  poolFor({ opening, keep }: Settings): Pool {
    const key = JSON.stringify([opening, keep]);
    const pool =
      this.#pools.get(key) ??
      new Pool((length, signal, onEvent) => {
        const settings = { ...DEFAULT_SETTINGS, length, opening, keep };
        return this.#generator.pool({ target: this.target, settings }, { signal, onEvent });
      });
    this.#pools.set(key, pool);
    return pool;
  }

  async fillPool(settings: Settings, signal: AbortSignal, onRound: () => void): Promise<void> {
    await Promise.all([this.poolFor(settings).fill(signal, onRound), this.#fetchOverview(signal)]);
  }

  /** Stops the work in the background, except for what the next request will use. */
  stop(except: { pool?: Pool; writingAhead?: boolean } = {}): void {
    for (const pool of this.#pools.values()) if (pool !== except.pool) pool.stop();
    if (!except.writingAhead) this.#ahead?.stop();
  }

  another(settings: Settings, seen: readonly string[], signal: AbortSignal): Promise<Question | undefined> {
    return this.#generator.another({ target: this.target, settings, seen }, { signal });
  }

  async check(question: string, signal: AbortSignal): Promise<void> {
    const [check] = await this.#generator.check({ target: this.target, questions: [question] }, { signal });
    if (check) this.#checks.set(question, check);
  }

  writeAhead(settings: Settings, thumb: number, longest: number): void {
    this.#aheadFor(settings).around(thumb, longest);
  }

  #noteChecks(questions: readonly Question[]): readonly Question[] {
    for (const { question, check } of questions) if (check) this.#checks.set(question, check);
    return questions;
  }

  async #fetchOverview(signal: AbortSignal): Promise<void> {
    this.overview ??= await this.#generator.overview(this.target, { signal });
  }

  #aheadFor(given: Settings): WriteAhead {
    // The slider leaves the free order, which takes no length.
    const settings: Settings = { ...given, length: 'auto', order: given.order === 'free' ? undefined : given.order };
    const key = JSON.stringify(settings);
    const ahead =
      this.#aheads.get(key) ??
      new WriteAhead((lengths, signal) =>
        this.#generator.askLengths({ target: this.target, settings, lengths }, { signal }),
      );
    this.#aheads.set(key, ahead);
    if (ahead !== this.#ahead) this.#ahead?.stop();
    this.#ahead = ahead;
    return ahead;
  }
}
