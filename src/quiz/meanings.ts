/** How close two phrases are in meaning, by the model's own word embeddings. */

import { isSmallWord } from '../english/words.ts';
import type { Model } from '../model/model.ts';
import { wordsOf } from '../text/english.ts';
import { Tokenizer } from '../text/tokenizer.ts';
import { memoize } from './memoize.ts';

/** All embeddings lean one way. Their mean is taken from every so many, and subtracted. */
const SAMPLE_STEP = 37;

function addTo(sum: Float32Array, vector: Float32Array, weight: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + weight * (vector[i] ?? 0);
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

function toUnitLength(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] = (vector[i] ?? 0) / length;
  return vector;
}

export class Meanings {
  readonly #model: Model;
  readonly #tokenizer: Tokenizer;
  readonly #mean: Float32Array;

  constructor(model: Model) {
    this.#model = model;
    this.#tokenizer = new Tokenizer(model.vocabulary);
    this.#mean = new Float32Array(model.embedding(0).length);
    const samples = Math.floor(model.vocabulary.length / SAMPLE_STEP);
    for (let i = 0; i < samples; i++) addTo(this.#mean, model.embedding(i * SAMPLE_STEP), 1 / samples);
  }

  /** A cosine: about 0 for unrelated words, 0.2 to 0.5 for things of one kind, and more for near synonyms. */
  closeness(a: string, b: string): number {
    return dot(this.vector(a), this.vector(b));
  }

  /** From 0 for the commonest words to 1 for those that the vocabulary lacks. It lists its words by frequency. */
  rarity(word: string): number {
    const [piece = 0, second] = this.#piecesOf(word);
    if (second !== undefined) return 1;
    const firstWord = 2000;
    return Math.max(0, Math.log(piece / firstWord) / Math.log(this.#tokenizer.vocabulary.length / firstWord));
  }

  /** Of unit length, or all zeros for a text of small words only. */
  readonly vector = memoize((text): Float32Array => {
    const words = wordsOf(text).filter((word) => !isSmallWord(word));
    return this.#direction(words.map(this.#wordVector));
  });

  /** The direction of several texts together, each counting the same. */
  mean(texts: readonly string[]): Float32Array {
    return this.#direction(texts.map((text) => this.vector(text)));
  }

  #direction(vectors: readonly Float32Array[]): Float32Array {
    const sum = new Float32Array(this.#mean.length);
    for (const vector of vectors) addTo(sum, vector, 1);
    return toUnitLength(sum);
  }

  /** The pieces of its singular, where the vocabulary has that whole. */
  readonly #piecesOf = memoize((word): number[] => {
    const singular = word.replace(/ies$/, 'y').replace(/(?<=...)(?<![sui])s$/, '');
    const forms = new Set([singular, word.replace(/(?<=...)es$/, ''), word]);
    const encoded = [...forms].map((form) => this.#tokenizer.split(form).map(({ piece }) => piece));
    return encoded.find((pieces) => pieces.length === 1) ?? encoded[0] ?? [];
  });

  readonly #wordVector = memoize((word): Float32Array => {
    const sum = new Float32Array(this.#mean.length);
    const pieces = this.#piecesOf(word);
    // The pieces of a rare word say little, and its ending least: all plurals would look alike.
    pieces.forEach((piece, i) => {
      const weight = pieces.length === 1 ? 1 : i === 0 ? 0.6 : 0.25;
      addTo(sum, this.#model.embedding(piece), weight);
      addTo(sum, this.#mean, -weight);
    });
    return sum;
  });
}

const opened = new WeakMap<Model, Meanings>();

export function meaningsOf(model: Model): Meanings {
  const meanings = opened.get(model) ?? new Meanings(model);
  opened.set(model, meanings);
  return meanings;
}
