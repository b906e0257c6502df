/** Cuts a text into as many sections as there are questions, and reads each only as far as its answers are needed. */

import type { Span } from '../text/span.ts';
import type { Answer } from './answers.ts';

/** A long section is read about this many characters at a time, from its middle on. */
const CHUNK = 900;

export type FindAnswers = (sentences: readonly Span[]) => Promise<Answer[]>;

function chunksOf(sentences: readonly Span[]): Span[][] {
  const chunks: Span[][] = [];
  for (const sentence of sentences) {
    const chunk = chunks.at(-1);
    if (chunk?.[0] && sentence.end - chunk[0].start <= CHUNK) chunk.push(sentence);
    else chunks.push([sentence]);
  }
  const middle = Math.floor((chunks.length - 1) / 2);
  return [...chunks.slice(middle), ...chunks.slice(0, middle).reverse()];
}

export class Section implements Span {
  readonly start: number;
  readonly end: number;
  readonly #chunks: Span[][];
  readonly #find: FindAnswers;
  #answers: Answer[] = [];
  #taken = 0;

  constructor(sentences: readonly Span[], find: FindAnswers) {
    this.start = sentences[0]?.start ?? 0;
    this.end = sentences.at(-1)?.end ?? 0;
    this.#chunks = chunksOf(sentences);
    this.#find = find;
  }

  /** The best answer not yet given out that `isOpen` allows. Every few answers, another chunk's join the choice. */
  async next(isOpen: (answer: Answer) => boolean): Promise<Answer | undefined> {
    this.#answers = this.#answers.filter(isOpen);
    const isDue = this.#taken++ % 3 === 0;
    // A few empty chunks in a row mean a table or a list of names, and the rest would be the same.
    for (let read = 0; read < 4 && (!this.#answers.length || (isDue && read === 0)); read++) {
      const chunk = this.#chunks.shift();
      if (chunk) this.#answers.push(...(await this.#find(chunk)).filter(isOpen));
    }
    return this.#answers.sort((a, b) => b.worth - a.worth).shift();
  }
}

/** Sections with equal numbers of sentences, in order. */
export function sectionsOf(sentences: readonly Span[], count: number, find: FindAnswers): Section[] {
  const parts = Math.min(count, sentences.length);
  const edge = (part: number): number => Math.round((part * sentences.length) / parts);
  return Array.from({ length: parts }, (_, part) => new Section(sentences.slice(edge(part), edge(part + 1)), find));
}
