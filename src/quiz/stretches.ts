/** Cuts a text into as many stretches as there are questions, and reads each only as far as its answers are needed. */

import type { Span } from '../text/span.ts';
import type { Answer } from './answers.ts';

/** A long stretch is read about this many characters at a time, from its middle on. */
const SITE = 900;

export type FindAnswers = (sentences: readonly Span[]) => Promise<Answer[]>;

function sitesOf(sentences: readonly Span[]): Span[][] {
  const sites: Span[][] = [];
  for (const sentence of sentences) {
    const site = sites.at(-1);
    if (site?.[0] && sentence.end - site[0].start <= SITE) site.push(sentence);
    else sites.push([sentence]);
  }
  const middle = Math.floor((sites.length - 1) / 2);
  return [...sites.slice(middle), ...sites.slice(0, middle).reverse()];
}

export class Stretch implements Span {
  readonly start: number;
  readonly end: number;
  readonly #sites: Span[][];
  readonly #find: FindAnswers;
  #answers: Answer[] = [];
  #taken = 0;

  constructor(sentences: readonly Span[], find: FindAnswers) {
    this.start = sentences[0]?.start ?? 0;
    this.end = sentences.at(-1)?.end ?? 0;
    this.#sites = sitesOf(sentences);
    this.#find = find;
  }

  /** The best answer not yet given out that `isOpen` allows. Every few answers, another site's join the choice. */
  async next(isOpen: (answer: Answer) => boolean): Promise<Answer | undefined> {
    this.#answers = this.#answers.filter(isOpen);
    const isDue = this.#taken++ % 3 === 0;
    // A few empty sites in a row mean a table or a list of names, and the rest would be the same.
    for (let read = 0; read < 4 && (!this.#answers.length || (isDue && read === 0)); read++) {
      const site = this.#sites.shift();
      if (site) this.#answers.push(...(await this.#find(site)).filter(isOpen));
    }
    return this.#answers.sort((a, b) => b.worth - a.worth).shift();
  }
}

/** Stretches with equal numbers of sentences, in order. */
export function stretchesOf(sentences: readonly Span[], count: number, find: FindAnswers): Stretch[] {
  const parts = Math.min(count, sentences.length);
  const edge = (part: number): number => Math.round((part * sentences.length) / parts);
  return Array.from({ length: parts }, (_, part) => new Stretch(sentences.slice(edge(part), edge(part + 1)), find));
}
