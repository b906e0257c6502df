/** Everything that can be asked about one highlight. Each call runs the pipeline, or only its first stages. */

import type { Settings } from '../decode/settings.ts';
import type { Reading } from '../model/model.ts';
import type { Span } from '../text/span.ts';
import type { Checker } from './check.ts';
import { type Context, secondSentencePieces } from './context.ts';
import { twoSentenceGuards, unseen } from './guards.ts';
import type { Judge } from './judge.ts';
import { type Guard, guarded, judged, type Selection, type Stages, select, withCheck } from './pipeline.ts';
import type { Proposer, Steering } from './propose.ts';
import {
  AskError,
  type Check,
  differsFromAll,
  distinct,
  isLikelyUsable,
  isSound,
  type Question,
  type QuestionText,
} from './question.ts';
import { hasSoundNear } from './slider.ts';

export interface AskerParts {
  readonly context: Context;
  readonly reading: Reading;
  readonly proposer: Proposer;
  /** The least classifier logit with which a question counts as needing two sentences. */
  readonly twoSentenceThreshold: number;
  readonly judge: Judge;
  /** Absent where no model can answer questions. */
  readonly checker: Checker | undefined;
  /** Frees what the models have read. */
  dispose(): void;
}

/** What a caller brings to the pipeline. Its guards follow the highlight's own. */
export type Plan = Pick<Stages, 'rounds' | 'enough'> & Partial<Pick<Stages, 'guards'>>;

/** The best question and two alternatives. */
const SHOWN = 3;
/** `another` settles for the best of this many, where none is likely to be usable. */
const MOST_SAMPLES = 8;

export class Asker {
  readonly answer: Span;
  /** The second sentence, in two-sentence mode. */
  readonly second: Span | undefined;
  /** Writes candidates, for a caller that makes its own `Plan`. */
  readonly proposer: Proposer;
  readonly #parts: AskerParts;
  readonly #guards: readonly Guard[];
  /** One for each steering. */
  readonly #pools = new Map<string, Question[]>();

  constructor(parts: AskerParts) {
    const { context, proposer, twoSentenceThreshold, judge } = parts;
    this.answer = context.answer;
    this.second = context.second;
    this.proposer = proposer;
    this.#parts = parts;
    this.#guards = twoSentenceGuards(context, (questions) => this.classified(questions), twoSentenceThreshold, judge);
  }

  /** Quick, unjudged and unchecked, likeliest first. In two-sentence mode the guards may leave none. */
  async ask(settings: Settings, signal?: AbortSignal): Promise<Question[]> {
    return guarded(await this.proposer.search(settings, signal), this.#guards);
  }

  /** Several lengths in one search, each as `ask` would write it. One with no room for the kept words gets none. */
  async askLengths(
    lengths: readonly number[],
    settings: Settings,
    signal?: AbortSignal,
  ): Promise<Map<number, Question[]>> {
    const written = await this.proposer.atLengths(lengths, settings, signal);
    const lists = await Promise.all(written.map((questions) => guarded(questions, this.#guards)));
    return new Map(lengths.map((length, i) => [length, lists[i] ?? []]));
  }

  /** Up to `count` of the widest search, judged and checked. Asking again for more costs only their checks. */
  async best(settings: Settings, signal?: AbortSignal, count = SHOWN): Promise<Question[]> {
    const pool = await this.judged({ rounds: [await this.proposer.widened(settings, signal)] }, signal);
    return this.#parts.checker ? this.select(pool, { count }, signal) : pool.slice(0, count);
  }

  /** A judged question that is none of `seen`, if the model has one left: from the widest search, or else sampled. */
  async another(settings: Settings, seen: readonly string[], signal?: AbortSignal): Promise<Question | undefined> {
    const { proposer } = this;
    async function* rounds(): AsyncGenerator<readonly Question[]> {
      const searched = await proposer.widened(settings, signal);
      yield searched.filter(({ question }) => differsFromAll(question, seen));
      yield* proposer.samples(settings, seen.length, signal);
    }
    const enough = (pool: readonly Question[]): boolean => pool.some(isLikelyUsable) || pool.length > MOST_SAMPLES;
    return (await this.judged({ rounds: rounds(), enough, guards: [unseen(seen)] }, signal))[0];
  }

  /**
   * Judged questions of many lengths, for the functions of slider.ts. Given a `length` with nothing sound near it, the
   * pool grows by questions of about that length. `onRound` gets the pool so far.
   */
  async pool(
    { length, opening, keep }: Steering & Pick<Settings, 'length'>,
    signal?: AbortSignal,
    onRound?: (pool: Question[]) => void,
  ): Promise<Question[]> {
    const steering = { opening, keep };
    const key = JSON.stringify(steering);
    const current = (): Question[] => this.#pools.get(key) ?? [];
    const add = async (round: readonly Question[]): Promise<void> => {
      const fresh = await this.judged({ rounds: [round] }, signal);
      this.#pools.set(key, distinct([...current(), ...fresh]));
      onRound?.(current());
    };
    for await (const round of this.proposer.acrossLengths(steering, signal)) await add(round);
    if (typeof length === 'number' && !hasSoundNear(current(), length)) {
      await add(await this.proposer.nearLength(length, steering, signal));
    }
    return current();
  }

  /** Guards and judges a caller's own candidates. Best first. */
  judged({ guards = [], ...plan }: Plan, signal?: AbortSignal): Promise<Question[]> {
    return judged({ ...plan, guards: [...this.#guards, ...guards], judge: this.#parts.judge }, signal);
  }

  /** Checks the best of some judged questions. */
  select(pool: readonly Question[], selection: Selection, signal?: AbortSignal): Promise<Question[]> {
    return select(pool, (question) => this.#check(question, signal), selection);
  }

  /** A judged question with its check, scored as `best` scores it. */
  async checked(question: Question, signal?: AbortSignal): Promise<Question> {
    return withCheck(question, await this.#check(question, signal));
  }

  /** What the judge says of each question, and what the model answers to it. It may be one that a teacher typed. */
  async check(questions: readonly string[], signal?: AbortSignal): Promise<Check[]> {
    const texts = questions.map((question) => ({ question }));
    // The judge remembers, so this one batch serves every check below.
    await this.#parts.judge(texts, signal);
    const checks: Check[] = [];
    for (const asked of texts) checks.push(await this.#check(asked, signal));
    return checks;
  }

  /** In two-sentence mode, the questions with the classifier's scores. */
  async classified(questions: readonly Question[]): Promise<Question[]> {
    const { reading, context } = this.#parts;
    const pieces = questions.map((question) => question.pieces);
    const scores = await reading.classify(pieces, secondSentencePieces(context));
    return questions.map((question, i) => ({ ...question, twoSentenceScore: scores[i] ?? -Infinity }));
  }

  dispose(): void {
    this.#parts.dispose();
  }

  async #check(asked: QuestionText, signal?: AbortSignal): Promise<Check> {
    const { checker, judge } = this.#parts;
    if (!checker) throw new AskError('This model cannot answer questions, so it cannot check them.');
    const [judgement = {}] = await judge([asked], signal);
    const answered = await checker.check(asked, signal);
    return { ...answered, ...judgement, approved: answered.passed && isSound(judgement) };
  }
}
