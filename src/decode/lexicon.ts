/**
 * The whole words that a question may hold, as runs of pieces. A partly filled question is sound if its open slots
 * can still be filled so that such words tile it. That one test serves every order, and rules out both a word cut
 * short to fit the length and pieces joined into a word that does not exist.
 */

import { QUESTION_MARK, SEP, UNK } from '../text/pieces.ts';
import { CONTRACTIONS } from '../text/spelling.ts';
import type { Token, Tokenizer } from '../text/tokenizer.ts';
import { piecesOf, wordsIn } from '../text/window.ts';
import { OPEN } from './hypothesis.ts';

type Word = readonly number[];

/** These are part of a word ("U.S.", "$3.5", "long-term") or they end the question. They never stand alone in it. */
const NEVER_ALONE = /^[.?!;'`/%°\p{Pd}\p{Sc}]$/u;
/** Words and signs with no space between them that may be copied as one: 1,200-kg, $3.5, 40%, 5°C. */
const COMPOUND = /^\p{Sc}?[^\p{Pd}\p{Sc}/%°]+(?:[\p{Pd}/°]\p{Sc}?[^\p{Pd}\p{Sc}/%°]+)*[%°]?$/u;
const PART_OF_COMPOUND = /^[\p{L}\p{N}\p{Pd}\p{Sc}/%°]/u;
const LONGEST_COMPOUND = 9;

export class Lexicon {
  readonly #base: Lexicon | undefined;
  readonly #singles = new Set<number>();
  /** For each piece, the longer words that hold it, and where. */
  readonly #within = new Map<number, { word: Word; at: number }[]>();

  constructor(words: Iterable<Word>, base?: Lexicon) {
    this.#base = base;
    for (const word of words) {
      if (word.some((piece) => piece === UNK || piece === SEP || piece === QUESTION_MARK)) continue;
      word.forEach((piece, at) => {
        if (word.length === 1) this.#singles.add(piece);
        else this.#within.set(piece, [...(this.#within.get(piece) ?? []), { word, at }]);
      });
    }
  }

  #isWord(piece: number): boolean {
    return this.#singles.has(piece) || (this.#base ? this.#base.#isWord(piece) : false);
  }

  #holding(piece: number): { word: Word; at: number }[] {
    return [...(this.#within.get(piece) ?? []), ...(this.#base ? this.#base.#holding(piece) : [])];
  }

  /** The pieces of every word that holds one of those of `pieces` that cannot stand alone. */
  completing(pieces: readonly number[]): number[] {
    const parts = [...new Set(pieces)].filter((piece) => !this.#isWord(piece));
    return [...new Set(parts.flatMap((piece) => this.#holding(piece).flatMap(({ word }) => word)))];
  }

  /** The longer words that could stand over a filled slot, each with the slot that it would start at. */
  #over(slots: readonly number[], slot: number): { word: Word; start: number }[] {
    return this.#holding(slots[slot] ?? OPEN)
      .map(({ word, at }) => ({ word, start: slot - at }))
      .filter(({ word, start }) => word.every((own, i) => slots[start + i] === own || slots[start + i] === OPEN));
  }

  /** The slots with the pieces filled in that every way of finishing their words agrees on. */
  implied(slots: readonly number[]): number[] {
    const all = [...slots];
    slots.forEach((piece, slot) => {
      const [first, ...others] = this.#isWord(piece) ? [] : this.#over(all, slot);
      first?.word.forEach((own, i) => {
        if (others.every(({ word, start }) => word[first.start + i - start] === own)) all[first.start + i] = own;
      });
    });
    return all;
  }

  /** Whether whole words can cover all of `slots`. An open slot takes any piece. */
  tiles(slots: readonly number[]): boolean {
    const ends = slots.map((piece, slot) => (piece === OPEN || this.#isWord(piece) ? [slot + 1] : []));
    slots.forEach((_, slot) => {
      for (const { word, start } of this.#over(slots, slot)) ends[start]?.push(start + word.length);
    });
    const reached = new Set([0]);
    ends.forEach((after, start) => {
      if (reached.has(start)) for (const end of after) reached.add(end);
    });
    return reached.has(slots.length);
  }
}

/** The words that a model may write without copying them. With no list, that is every one-piece word. */
export function listedWords(tokenizer: Tokenizer, words: readonly string[] | undefined): Word[] {
  const listed = words ?? tokenizer.vocabulary.filter((piece) => !/^##|^\[.+\]$/.test(piece));
  const plain = listed.filter((word) => !NEVER_ALONE.test(word) && !CONTRACTIONS.has(word));
  return [...plain, ...Array.from(CONTRACTIONS, (ending) => `'${ending}`)].map((word) => tokenizer.encode(word));
}

/** Words joined where they must be copied together: 1,200 and 3.5 and O'Brien. */
function units(tokens: readonly Token[]): Token[][] {
  const joined: Token[][] = [];
  const words = wordsIn(tokens);
  const joins = (i: number): boolean => {
    const [before, mark, after] = [words[i - 1]?.at(-1), words[i]?.[0], words[i + 1]?.[0]];
    if (!before || !mark || !after || mark.spaced || after.spaced) return false;
    const around = before.text.slice(-1) + mark.text + after.text.slice(0, 1);
    const inName = /^\p{L}['’]\p{L}$/u.test(around) && after.text.toLowerCase() !== 's';
    return inName || /^\d[.,:]\d$|^\p{L}\.\p{L}$/u.test(around);
  };
  words.forEach((word, i) => {
    if (joins(i) || joins(i - 1)) joined.at(-1)?.push(...word);
    else joined.push([...word]);
  });
  return joined;
}

function compoundsFrom(all: readonly Token[][], first: number): Word[] {
  const ahead = all.slice(first, first + LONGEST_COMPOUND);
  const gap = ahead.findIndex(([token], i) => !PART_OF_COMPOUND.test(token?.text ?? '') || (i > 0 && token?.spaced));
  return ahead
    .slice(0, gap < 0 ? undefined : gap)
    .map((_, last) => ahead.slice(0, last + 1).flat())
    .slice(1)
    .filter((tokens) => COMPOUND.test(tokens.map((token) => token.text).join('')))
    .map(piecesOf);
}

/** The words that can be copied from a window. `endsSentence` tells a full stop from the dot of "Dr." */
export function copyableWords(
  tokenizer: Tokenizer,
  tokens: readonly Token[],
  endsSentence: (token: Token) => boolean,
): Word[] {
  const all = units(tokens);
  const simple = all.flatMap((unit, i) => {
    const [word, next] = [piecesOf(unit), all[i + 1]?.[0]];
    const text = word.map((piece) => tokenizer.vocabulary[piece]).join('');
    const isEnding = CONTRACTIONS.has(text) && /^['’]$/.test(all[i - 1]?.[0]?.text ?? '') && !unit[0]?.spaced;
    if (NEVER_ALONE.test(text) || isEnding) return [];
    if (!next || next.spaced) return [word];
    if (next.text === '.' && (!endsSentence(next) || /\p{L}\.\p{L}$/u.test(text))) return [[...word, next.piece]];
    const owns = /^['’]$/.test(next.text) && text.endsWith('s') && all[i + 2]?.[0]?.spaced;
    return owns ? [word, [...word, next.piece]] : [word];
  });
  return [...simple, ...all.flatMap((_, first) => compoundsFrom(all, first))];
}
