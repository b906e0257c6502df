/** How close two phrases are in meaning, by the model's own word embeddings. */

import { isSmallWord } from '../english/words.ts';
import type { Model } from '../model/model.ts';
import { wordsOf } from '../text/english.ts';
import { Tokenizer } from '../text/tokenizer.ts';

/** All embeddings lean one way. Their mean is taken from every so many, and subtracted. */
const SAMPLE_STEP = 37;
const REMEMBERED = 5000;

function addTo(sum: Float32Array, vector: Float32Array, weight: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + weight * (vector[i] ?? 0);
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

export class Meanings {
  readonly #model: Model;
  readonly #tokenizer: Tokenizer;
  readonly #mean: Float32Array;
  readonly #vectors = new Map<string, Float32Array>();

  constructor(model: Model) {
    this.#model = model;
    this.#tokenizer = new Tokenizer(model.vocabulary);
    this.#mean = new Float32Array(model.embedding(0).length);
    const samples = Math.floor(model.vocabulary.length / SAMPLE_STEP);
    for (let i = 0; i < samples; i++) addTo(this.#mean, model.embedding(i * SAMPLE_STEP), 1 / samples);
  }

  /** A cosine: about 0 for unrelated words, 0.2 to 0.5 for things of one kind, and more for near synonyms. */
  closeness(a: string, b: string): number {
    return dot(this.#vector(a), this.#vector(b));
  }

  /** From 0 for the commonest words to 1 for those that the vocabulary lacks. It lists its words by frequency. */
  rarity(word: string): number {
    const [piece = 0, second] = this.#piecesOf(word);
    if (second !== undefined) return 1;
    const firstWord = 2000;
    return Math.max(0, Math.log(piece / firstWord) / Math.log(this.#tokenizer.vocabulary.length / firstWord));
  }

  /** The pieces of its singular, where the vocabulary has that whole. */
  #piecesOf(word: string): number[] {
    const forms = [
      word.replace(/ies$/, 'y').replace(/(?<=...)(?<![sui])s$/, ''),
      word.replace(/(?<=...)es$/, ''),
      word,
    ];
    const encoded = forms.map((form) => this.#tokenizer.encode(form));
    return encoded.find((pieces) => pieces.length === 1) ?? encoded[0] ?? [];
  }

  #vector(text: string): Float32Array {
    const known = this.#vectors.get(text);
    if (known) return known;
    const sum = new Float32Array(this.#mean.length);
    for (const word of wordsOf(text).filter((each) => !isSmallWord(each))) {
      const pieces = this.#piecesOf(word);
      // The pieces of a rare word say little, and its ending least: all plurals would look alike.
      pieces.forEach((piece, i) => {
        const weight = pieces.length === 1 ? 1 : i === 0 ? 0.6 : 0.25;
        addTo(sum, this.#model.embedding(piece), weight);
        addTo(sum, this.#mean, -weight);
      });
    }
    const length = Math.sqrt(dot(sum, sum)) || 1;
    const vector = sum.map((value) => value / length);
    if (this.#vectors.size > REMEMBERED) this.#vectors.clear();
    this.#vectors.set(text, vector);
    return vector;
  }
}

const opened = new WeakMap<Model, Meanings>();

export function meaningsOf(model: Model): Meanings {
  const meanings = opened.get(model) ?? new Meanings(model);
  opened.set(model, meanings);
  return meanings;
}
