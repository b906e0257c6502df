/** How often the sentences around a place use a phrase. It needs no tagger. */

import { stemKey } from '../../english/words.ts';
import { tidy } from '../../text/clean.ts';
import { overlapping, type Span, textAt } from '../../text/span.ts';

/** In characters on each side: about a textbook's section. */
const REACH = 5000;

/** Each counts sentences, and leaves out the phrase's own. */
export interface MentionCounts {
  readonly before: number;
  readonly after: number;
  /** Of all the sentences nearby. */
  readonly share: number;
  /** The sentences themselves. */
  readonly sentences: readonly Span[];
}

export class Mentions {
  readonly #text: string;
  readonly #sentences: readonly Span[];
  readonly #keys = new Map<number, string>();

  constructor(text: string, sentences: readonly Span[]) {
    this.#text = text;
    this.#sentences = sentences;
  }

  /** `key` is a `stemKey`. */
  has(sentence: Span, key: string): boolean {
    return this.#keyOf(sentence).includes(` ${key} `);
  }

  opens(sentence: Span, key: string): boolean {
    return this.#keyOf(sentence).startsWith(` ${key} `);
  }

  #keyOf(sentence: Span): string {
    const words = this.#keys.get(sentence.start) ?? ` ${stemKey(tidy(textAt(this.#text, sentence)))} `;
    this.#keys.set(sentence.start, words);
    return words;
  }

  around(own: Span, key: string): MentionCounts {
    const near = overlapping(this.#sentences, { start: own.start - REACH, end: own.end + REACH });
    const using = near.filter((sentence) => sentence.start !== own.start && this.has(sentence, key));
    const before = using.filter(({ start }) => start < own.start).length;
    return { before, after: using.length - before, share: using.length / Math.max(1, near.length), sentences: using };
  }
}
