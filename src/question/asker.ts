/** Everything that can be asked about one highlight. The passage was read once, when it was opened. */

import { clampLength, expectedLength, poissonPrior } from '../decode/lengths.ts';
import { seeded } from '../decode/random.ts';
import type { Request } from '../decode/search.ts';
import { type Settings, WIDEST_BEAM } from '../decode/settings.ts';
import type { Model, Reading } from '../model/model.ts';
import type { Span } from '../text/span.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import type { Checker } from './check.ts';
import type { Composer } from './composer.ts';
import { type Context, farPieces } from './context.ts';
import { AskError, type Check, type Question } from './question.ts';
import { acrossLengths, checkedInTurn, distinct, nearTheBest, withCheck, wordingKey } from './ranking.ts';
import { hasRoom, requestFor } from './requests.ts';
import { drawsOnBoth } from './second-sentence.ts';

export interface Parts {
  readonly model: Model;
  readonly tokenizer: Tokenizer;
  readonly context: Context;
  readonly reading: Reading;
  readonly composer: Composer;
  /** Absent where no model can answer questions. */
  readonly checker: Checker | undefined;
}

const TOP_P = 0.9;
const SAMPLES = 4;
/** "Another" tries these in turn, since a sure model draws the same few questions again and again. */
const TEMPERATURES = [1, 1, 1.3, 1.6, 2, 3];
/** `best` also tries these lengths, counted from the predicted one. */
const OTHER_LENGTHS = [-2, 1, 4];
/** The best question and two alternatives. */
const FEWEST_CHECKED = 3;

function samplesOf(request: Request, seed: number, temperature: number): Request[] {
  return Array.from({ length: SAMPLES }, (_, i) => {
    const sampling = { topP: TOP_P, temperature, random: seeded(SAMPLES * seed + i) };
    return { ...request, beam: 1, sampling };
  });
}

export class Asker {
  readonly answer: Span;
  /** The second sentence, in two-sentence mode. */
  readonly second: Span | undefined;
  /** Warnings for the teacher. */
  readonly notes: readonly string[];
  /** The probability of each length, by its number of tokens. */
  readonly lengths: readonly number[];
  readonly #parts: Parts;
  /** What `ask` last chose from, which `best` need not write again. */
  #asked: { settings: string; questions: readonly Question[] } | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.answer = parts.context.answer;
    this.second = parts.context.second;
    this.notes = parts.context.notes;
    this.lengths = parts.reading.lengths ?? poissonPrior();
  }

  /** Quick and unchecked, best first. In two-sentence mode, only those that pass the filter: there may be none. */
  async ask(settings: Settings, signal?: AbortSignal): Promise<Question[]> {
    return this.#filtered(await this.unfiltered(settings, signal));
  }

  /** What `ask` chooses from. In two-sentence mode that is the beam and some samples, with the classifier's scores. */
  async unfiltered(settings: Settings, signal?: AbortSignal): Promise<Question[]> {
    const questions = (await this.#write([this.#withSamples(this.#fitting(settings))], settings, signal)).flat();
    this.#asked = { settings: JSON.stringify(settings), questions };
    return [...questions];
  }

  /** Several lengths in one search, each as `ask` would write it. One with no room for the kept words gets none. */
  async askLengths(
    lengths: readonly number[],
    settings: Settings,
    signal?: AbortSignal,
  ): Promise<Map<number, Question[]>> {
    const requests = lengths.map((length) => this.#request({ ...settings, length }));
    const groups = requests.map((request) => (hasRoom(request) ? this.#withSamples(request) : []));
    const written = await this.#write(groups, settings, signal);
    return new Map(lengths.map((length, i) => [length, this.#filtered(written[i] ?? [])]));
  }

  /**
   * More candidates than `ask` writes, ranked by likelihood and by answering them. Each that it gives is checked:
   * `fewest`, and more where the first place is still open.
   */
  async best(settings: Settings, signal?: AbortSignal, fewest = FEWEST_CHECKED): Promise<Question[]> {
    if (!this.#parts.checker) return this.ask(settings, signal);
    const request = this.#fitting(settings);
    const known = this.#asked?.settings === JSON.stringify(settings) ? this.#asked.questions : undefined;
    const requests = [...(known ? [] : this.#withSamples(request)), ...this.#variations(request, settings)];
    const written = (await this.#write([requests], settings, signal)).flat();
    const candidates = this.#filtered(distinct([...(known ?? []), ...written]));
    return checkedInTurn(candidates, fewest, (question) => this.checked([question], signal));
  }

  /** The questions with their checks, scored and ranked as `best` ranks them. */
  async checked(questions: readonly Question[], signal?: AbortSignal): Promise<Question[]> {
    const texts = questions.map(({ question }) => question);
    const checks = await this.check(texts, signal);
    return distinct(
      questions.flatMap((question, i) => {
        const check = checks[i];
        return check ? [withCheck(question, check)] : [];
      }),
    );
  }

  /** A sampled question that is none of `seen`, if the model has one left. */
  async another(settings: Settings, seen: readonly string[], signal?: AbortSignal): Promise<Question | undefined> {
    const [request, old] = [this.#fitting(settings), new Set(seen.map(wordingKey))];
    for (const [round, temperature] of TEMPERATURES.entries()) {
      const samples = samplesOf(request, settings.seed + TEMPERATURES.length * seen.length + round, temperature);
      const written = this.#filtered((await this.#write([samples], settings, signal)).flat());
      const fresh = written.find(({ question }) => !old.has(wordingKey(question)));
      if (fresh) return fresh;
    }
    return undefined;
  }

  async check(questions: readonly string[], signal?: AbortSignal): Promise<Check[]> {
    if (!this.#parts.checker) throw new AskError('This model cannot answer questions, so it cannot check them.');
    return this.#parts.checker.check(questions, signal);
  }

  /** In two-sentence mode, the questions with the classifier's scores. */
  async classified(questions: readonly Question[]): Promise<Question[]> {
    const { reading, tokenizer, context } = this.#parts;
    const pieces = questions.map(({ question }) => tokenizer.encode(question));
    const scores = await reading.classify(pieces, farPieces(context));
    return questions.map((question, i) => ({ ...question, twoSentenceScore: scores[i] ?? -Infinity }));
  }

  dispose(): void {
    this.#parts.reading.dispose();
    this.#parts.checker?.dispose();
  }

  #request(settings: Settings): Request {
    return requestFor(settings, this.#parts.model, this.#parts.tokenizer, this.lengths);
  }

  #fitting(settings: Settings): Request {
    const request = this.#request(settings);
    if (hasRoom(request)) return request;
    throw new AskError(`The kept words do not fit in ${request.length} tokens. Make it longer, or keep fewer.`);
  }

  #withSamples(request: Request): Request[] {
    return this.second ? [request, ...samplesOf(request, request.seed, 1)] : [request];
  }

  /** Other lengths where the teacher left the length open, and otherwise other wordings at theirs. */
  #variations(request: Request, settings: Settings): Request[] {
    const { abilities, limits } = this.#parts.model;
    if (settings.length !== 'auto' || settings.order === 'free' || !abilities.sized) {
      // A narrow beam often finds too late that its opening does not fill a fixed length. The free order can stop.
      const widens = request.order !== 'free' && request.beam < WIDEST_BEAM;
      return widens ? [{ ...request, beam: WIDEST_BEAM }] : samplesOf(request, request.seed + 1, 0.8);
    }
    const centre = request.order === 'free' ? expectedLength(this.lengths) : request.length;
    return OTHER_LENGTHS.map((offset) => {
      const length = clampLength(centre + offset, limits.question);
      return { ...request, order: settings.order ?? 'sequential', length, beam: Math.min(2, request.beam) };
    }).filter(hasRoom);
  }

  /** One list of questions for each group of requests. */
  async #write(groups: readonly Request[][], settings: Settings, signal?: AbortSignal): Promise<Question[][]> {
    const requests = groups.flat();
    const written = await this.#parts.composer.write(requests, settings.keep, signal);
    const priced = written.map((questions, i) => {
      const isFree = requests[i]?.order === 'free';
      // The thesis's HLSQG, which predicts no length, keeps its beam's own order.
      if (settings.length !== 'auto' || (isFree && !this.#parts.reading.lengths)) return questions;
      return questions.map((question) => acrossLengths(question, isFree ? 1 : this.lengths[question.tokens]));
    });
    const lists = groups.map((group) => distinct(priced.splice(0, group.length).flat()));
    return this.second ? Promise.all(lists.map((list) => this.classified(list))) : lists;
  }

  #filtered(questions: Question[]): Question[] {
    const { context, model } = this.#parts;
    const { text, answer, second } = context;
    if (!second) return questions;
    return nearTheBest(questions).filter(
      ({ question, twoSentenceScore = -Infinity }) =>
        twoSentenceScore >= model.thresholds.twoSentences && drawsOnBoth(question, text, answer, second),
    );
  }
}
