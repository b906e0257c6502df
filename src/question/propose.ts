/** The first stage: decides which searches to run for some settings, and makes their questions' scores comparable. */

import { clampLength, expectedLength, poissonPrior } from '../decode/lengths.ts';
import { seeded } from '../decode/random.ts';
import type { Request } from '../decode/search.ts';
import { type Settings, WIDEST_BEAM } from '../decode/settings.ts';
import type { Model } from '../model/model.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import type { Decoder } from './decoder.ts';
import { AskError, distinct, type Question } from './question.ts';
import { hasRoom, requestFor } from './requests.ts';

export interface ProposerParts {
  readonly model: Model;
  readonly tokenizer: Tokenizer;
  readonly decoder: Decoder;
  /** From the length head, where the model has one. */
  readonly lengths: readonly number[] | undefined;
  /** Adds samples to every beam search, since the two-sentence guards drop most candidates. */
  readonly twoSentences: boolean;
}

const TOP_P = 0.9;
const SAMPLES = 4;
/** Sampling tries these in turn, since a confident model draws the same few questions again and again. */
const TEMPERATURES = [1, 1, 1.3, 1.6, 2, 3];
/** `widened` also tries these lengths, counted from the predicted one. */
const OTHER_LENGTHS = [-2, 1, 4];
/** By likelihood alone, questions come out a tenth shorter than people's, and some are cut short. */
const LENGTH_WEIGHT = 0.4;
const USUAL_LENGTH = 12;

function samplesOf(request: Request, seed: number, temperature: number): Request[] {
  return Array.from({ length: SAMPLES }, (_, i) => {
    const sampling = { topP: TOP_P, temperature, random: seeded(SAMPLES * seed + i) };
    return { ...request, beam: 1, sampling };
  });
}

/**
 * Makes scores comparable across lengths. A free-order score includes the probability of stopping where it did. A
 * question that was given its length lacks that term, so the length's `probability` is added in its place.
 */
export function lengthNormalised(question: Question, probability: number | undefined): Question {
  const { score, tokens } = question;
  const lengthTerm = Math.log(probability || 1e-6) / tokens;
  return { ...question, score: score + lengthTerm + LENGTH_WEIGHT * Math.log(tokens / USUAL_LENGTH) };
}

/** Every list that it returns is best first by likelihood, with no wording twice. */
export class Proposer {
  /** The probability of each length, by its number of tokens. */
  readonly lengths: readonly number[];
  readonly #parts: ProposerParts;
  /** The page asks for `search` and then `widened` with the same settings, and the search should run once. */
  #lastSearch: { settings: string; questions: readonly Question[] } | undefined;

  constructor(parts: ProposerParts) {
    this.#parts = parts;
    this.lengths = parts.lengths ?? poissonPrior();
  }

  /** The search that the settings name. */
  async search(settings: Settings, signal?: AbortSignal): Promise<readonly Question[]> {
    const [questions = []] = await this.#decode([this.#withSamples(this.#fitting(settings))], settings, signal);
    this.#lastSearch = { settings: JSON.stringify(settings), questions };
    return questions;
  }

  /** That search and some variations on it, which give the judge more to choose from. */
  async widened(settings: Settings, signal?: AbortSignal): Promise<Question[]> {
    const request = this.#fitting(settings);
    const known = this.#lastSearch?.settings === JSON.stringify(settings) ? this.#lastSearch.questions : undefined;
    const requests = [...(known ? [] : this.#withSamples(request)), ...this.#variations(request, settings)];
    const [written = []] = await this.#decode([requests], settings, signal);
    return distinct([...(known ?? []), ...written]);
  }

  /** A list for each length, from one batched search. A length with no room for the kept words gets an empty one. */
  async atLengths(lengths: readonly number[], settings: Settings, signal?: AbortSignal): Promise<Question[][]> {
    const requests = lengths.map((length) => this.#request({ ...settings, length }));
    const groups = requests.map((request) => (hasRoom(request) ? this.#withSamples(request) : []));
    return this.#decode(groups, settings, signal);
  }

  /** Rounds of samples at rising temperatures. Each `draw` gives other samples for the same seed. */
  async *samples(settings: Settings, draw: number, signal?: AbortSignal): AsyncGenerator<Question[]> {
    const request = this.#fitting(settings);
    for (const [round, temperature] of TEMPERATURES.entries()) {
      const seed = settings.seed + TEMPERATURES.length * draw + round;
      yield* await this.#decode([samplesOf(request, seed, temperature)], settings, signal);
    }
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
    return this.#parts.twoSentences ? [request, ...samplesOf(request, request.seed, 1)] : [request];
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
  async #decode(groups: readonly Request[][], settings: Settings, signal?: AbortSignal): Promise<Question[][]> {
    const requests = groups.flat();
    const written = await this.#parts.decoder.decode(requests, settings.keep, signal);
    const scored = written.map((questions, i) => {
      const isFree = requests[i]?.order === 'free';
      // The thesis's HLSQG, which predicts no length, keeps its beam's own order.
      if (settings.length !== 'auto' || (isFree && !this.#parts.lengths)) return questions;
      return questions.map((question) => lengthNormalised(question, isFree ? 1 : this.lengths[question.tokens]));
    });
    return groups.map((group) => distinct(scored.splice(0, group.length).flat()));
  }
}
