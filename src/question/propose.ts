/** The first stage: decides which searches to run for some settings. */

import { clampLength, poissonPrior } from '../decode/lengths.ts';
import { seeded } from '../decode/random.ts';
import type { Request } from '../decode/search.ts';
import { DEFAULT_SETTINGS, LONGEST, type Settings, WIDEST_BEAM } from '../decode/settings.ts';
import type { Model } from '../model/model.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import type { Decoder } from './decoder.ts';
import { AskError, distinct, type Question } from './question.ts';
import { hasRoom, requestFor } from './requests.ts';

export interface ProposerParts {
  readonly model: Model;
  readonly tokenizer: Tokenizer;
  readonly decoder: Decoder;
  /** The probability of each length, from the length head, where the model has one. */
  readonly lengths: readonly number[] | undefined;
  /** Adds samples to every beam search, since the two-sentence guards drop most candidates. */
  readonly twoSentences: boolean;
}

/** The words that the teacher chose. */
export type Steering = Pick<Settings, 'opening' | 'keep'>;

const TOP_P = 0.9;
const SAMPLES = 4;
/** Sampling tries these in turn, since a confident model draws the same few questions again and again. */
const TEMPERATURES = [1, 1, 1.3, 1.6, 2, 3];
/** A sized order often finds too late that its words do not fill the length, so it tries several with narrow beams. */
const SIZED = { beam: 3, aroundPredicted: [-2, 2, 4], aroundAsked: [-1, 0, 1], spread: [7, 10, 14, 18, 22] };
/** By likelihood alone, the free order's questions come out a tenth shorter than people's. */
const LENGTH_WEIGHT = 0.4;
const USUAL_LENGTH = 12;

function samplesOf(request: Request, seed: number, temperature: number): Request[] {
  return Array.from({ length: SAMPLES }, (_, i) => {
    const sampling = { topP: TOP_P, temperature, random: seeded(SAMPLES * seed + i) };
    return { ...request, beam: 1, sampling };
  });
}

/** The steering is in the requests too, but as pieces, which have lost its spelling. */
function keyOf(requests: readonly Request[], { opening, keep }: Steering): string {
  return JSON.stringify([requests, opening, keep]);
}

function withLengthBonus(question: Question): Question {
  return { ...question, score: question.score + LENGTH_WEIGHT * Math.log(question.tokens / USUAL_LENGTH) };
}

/** Every list that it returns is best first by likelihood, with no wording twice. */
export class Proposer {
  readonly #parts: ProposerParts;
  /** The first question, its alternatives, "Another" and the slider share their searches. */
  readonly #searched = new Map<string, readonly Question[]>();

  constructor(parts: ProposerParts) {
    this.#parts = parts;
  }

  /** The search that the settings name. */
  async search(settings: Settings, signal?: AbortSignal): Promise<readonly Question[]> {
    return this.#write([this.#fitting(settings)], settings, signal);
  }

  /** That search and the same at its widest, which gives the judge more to choose from. */
  async widened(settings: Settings, signal?: AbortSignal): Promise<readonly Question[]> {
    const request = this.#fitting(settings);
    const named = await this.#once([request], settings, signal);
    const lengths = SIZED.aroundPredicted.map((offset) => request.length + offset);
    const wider =
      request.order === 'free' || settings.length !== 'auto'
        ? await this.#once([{ ...request, beam: WIDEST_BEAM }], settings, signal)
        : await this.#sized(lengths, settings, signal);
    return distinct([...named, ...wider]);
  }

  /** Two rounds: the widest search, then shorter and longer questions. Those come from styles where they can. */
  async *acrossLengths(steering: Steering, signal?: AbortSignal): AsyncGenerator<readonly Question[]> {
    const settings = { ...DEFAULT_SETTINGS, ...steering };
    yield await this.widened(settings, signal);
    const request = this.#request(settings);
    if (request.order === 'free' && this.#parts.model.abilities.styles) {
      const styled = (['short', 'long'] as const).map((style) => ({ ...request, style, beam: WIDEST_BEAM }));
      yield await this.#once(styled, settings, signal);
    } else {
      yield await this.#sized(SIZED.spread, settings, signal);
    }
  }

  /** Sized questions of about this length. None where the model has no sized order. */
  nearLength(length: number, steering: Steering, signal?: AbortSignal): Promise<readonly Question[]> {
    const lengths = SIZED.aroundAsked.map((offset) => length + offset);
    return this.#sized(lengths, { ...DEFAULT_SETTINGS, ...steering }, signal);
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
    const { model, tokenizer, lengths = poissonPrior() } = this.#parts;
    return requestFor(settings, model, tokenizer, lengths);
  }

  #fitting(settings: Settings): Request {
    const request = this.#request(settings);
    if (hasRoom(request)) return request;
    throw new AskError(`The kept words do not fit in ${request.length} tokens. Make it longer, or keep fewer.`);
  }

  #withSamples(request: Request): Request[] {
    return this.#parts.twoSentences ? [request, ...samplesOf(request, request.seed, 1)] : [request];
  }

  async #sized(lengths: readonly number[], settings: Settings, signal?: AbortSignal): Promise<readonly Question[]> {
    const { abilities, limits } = this.#parts.model;
    if (!abilities.sized) return [];
    const possible = new Set(lengths.map((length) => clampLength(length, Math.min(LONGEST, limits.question))));
    const requests = [...possible].map((length) => this.#request({ ...settings, length, beam: SIZED.beam }));
    return this.#once(requests.filter(hasRoom), settings, signal);
  }

  async #once(requests: readonly Request[], steering: Steering, signal?: AbortSignal): Promise<readonly Question[]> {
    return this.#searched.get(keyOf(requests, steering)) ?? this.#write(requests, steering, signal);
  }

  /** The requests' questions as one list, which is remembered for `#once`. */
  async #write(requests: readonly Request[], steering: Steering, signal?: AbortSignal): Promise<readonly Question[]> {
    const group = requests.flatMap((request) => this.#withSamples(request));
    const [questions = []] = await this.#decode([group], steering, signal);
    this.#searched.set(keyOf(requests, steering), questions);
    return questions;
  }

  /** One list of questions for each group of requests. */
  async #decode(
    groups: readonly Request[][],
    { opening, keep }: Steering,
    signal?: AbortSignal,
  ): Promise<Question[][]> {
    const requests = groups.flat();
    const written = await this.#parts.decoder.decode(requests, [opening ?? '', ...keep], signal);
    // The thesis's HLSQG, which predicts no length, keeps its beam's own order.
    const scored = written.map((questions, i) =>
      requests[i]?.order === 'free' && this.#parts.lengths ? questions.map(withLengthBonus) : questions,
    );
    return groups.map((group) => distinct(scored.splice(0, group.length).flat()));
  }
}
