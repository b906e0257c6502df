/** Everything that can be asked about one highlight. Each call runs the pipeline, or only its first two stages. */

import type { Settings } from '../decode/settings.ts';
import type { Reading } from '../model/model.ts';
import type { Span } from '../text/span.ts';
import type { Checker } from './check.ts';
import { type Context, secondSentencePieces } from './context.ts';
import { twoSentenceGuards, unseen } from './guards.ts';
import type { Judge } from './judge.ts';
import { type Guard, guarded, runPipeline, type Selection, type Stages } from './pipeline.ts';
import type { Proposer } from './propose.ts';
import { AskError, type Check, type Question } from './question.ts';

export interface AskerParts {
  readonly context: Context;
  readonly reading: Reading;
  readonly proposer: Proposer;
  /** The least classifier logit with which a question counts as needing two sentences. */
  readonly twoSentenceThreshold: number;
  readonly judge: Judge;
  /** Absent where no model can answer questions. */
  readonly checker: Checker | undefined;
}

/** What a caller brings to the pipeline. Its guards follow the highlight's own, and its judge replaces the engine's. */
export type Plan = Pick<Stages, 'rounds'> & Partial<Pick<Stages, 'guards' | 'judge'>>;

/** The best question and two alternatives. */
const BEST: Selection = { count: 3, mostChecks: 5, checkWeight: 0.5 };

export class Asker {
  readonly answer: Span;
  /** The second sentence, in two-sentence mode. */
  readonly second: Span | undefined;
  /** The probability of each length, by its number of tokens. */
  readonly lengths: readonly number[];
  /** Writes candidates, for a caller that makes its own `Plan`. */
  readonly proposer: Proposer;
  readonly #parts: AskerParts;
  readonly #guards: readonly Guard[];

  constructor(parts: AskerParts) {
    const { context, proposer } = parts;
    this.answer = context.answer;
    this.second = context.second;
    this.lengths = proposer.lengths;
    this.proposer = proposer;
    this.#parts = parts;
    this.#guards = twoSentenceGuards(context, (questions) => this.classified(questions), parts.twoSentenceThreshold);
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

  /** A sampled question that is none of `seen`, if the model has one left. */
  async another(settings: Settings, seen: readonly string[], signal?: AbortSignal): Promise<Question | undefined> {
    const guards = [...this.#guards, unseen(seen)];
    for await (const round of this.proposer.samples(settings, seen.length, signal)) {
      const [fresh] = await guarded(round, guards);
      if (fresh) return fresh;
    }
    return undefined;
  }

  /** More candidates than `ask` writes, judged and checked: `fewest`, and more where the first place is still open. */
  async best(settings: Settings, signal?: AbortSignal, fewest = BEST.count): Promise<Question[]> {
    if (!this.#parts.checker) return this.ask(settings, signal);
    return this.choose({ rounds: [await this.proposer.widened(settings, signal)] }, { ...BEST, count: fewest }, signal);
  }

  /** A question from `ask` or `another`, judged and checked as `best` does it. Empty if it is ruled out. */
  checked(question: Question, signal?: AbortSignal): Promise<Question[]> {
    return this.choose({ rounds: [[question]] }, BEST, signal);
  }

  /** Runs the whole pipeline on a caller's own candidates. */
  async choose(plan: Plan, selection: Selection, signal?: AbortSignal): Promise<Question[]> {
    const { rounds, guards = [], judge = this.#parts.judge } = plan;
    const check = (question: Question): Promise<Check> => this.#checker().check(question, signal);
    return runPipeline({ rounds, guards: [...this.#guards, ...guards], judge, check }, selection, signal);
  }

  /** What the model answers to each question, which may be one that a teacher typed. */
  async check(questions: readonly string[], signal?: AbortSignal): Promise<Check[]> {
    const checker = this.#checker();
    const checks: Check[] = [];
    for (const question of questions) checks.push(await checker.check({ question }, signal));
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
    this.#parts.reading.dispose();
    this.#parts.checker?.dispose();
  }

  #checker(): Checker {
    if (this.#parts.checker) return this.#parts.checker;
    throw new AskError('This model cannot answer questions, so it cannot check them.');
  }
}
