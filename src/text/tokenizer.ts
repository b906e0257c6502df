/**
 * BERT's uncased word pieces. The library normalises words and cuts them up; it gives no offsets, so the text is
 * split into words here. It is told of no special tokens, which keeps a passage's "[SEP]" plain text.
 */

import { Tokenizer as Library } from '@huggingface/tokenizers';
import { clean } from './clean.ts';
import { UNK } from './pieces.ts';
import type { Span } from './span.ts';

export interface Token extends Span {
  readonly piece: number;
  /** As the passage spells it. */
  readonly text: string;
  /** A space comes before it, or nothing does. */
  readonly spaced: boolean;
  /** It is not the first piece of its word. */
  readonly continues: boolean;
}

const ALONE = String.raw`\p{P}!-/:-@\[-\x60{-~\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{2ceaf}\u{2f800}-\u{2fa1f}`;
const WORD = new RegExp(`[^\\s${ALONE}]+|[${ALONE}]`, 'gu');
const REMEMBERED_WORDS = 20_000;

export class Tokenizer {
  readonly vocabulary: readonly string[];
  readonly #library: Library;
  readonly #known = new Map<string, number[]>();

  constructor(vocabulary: readonly string[]) {
    this.vocabulary = vocabulary;
    const normalizer = { type: 'BertNormalizer', clean_text: true, lowercase: true };
    const vocab = Object.fromEntries(vocabulary.map((piece, id) => [piece, id]));
    const model = { type: 'WordPiece', unk_token: '[UNK]', continuing_subword_prefix: '##', vocab };
    const pre_tokenizer = { type: 'BertPreTokenizer' };
    const parts = { normalizer, pre_tokenizer, model, post_processor: null, decoder: null, added_tokens: [] };
    this.#library = new Library(parts, {});
  }

  /** The pieces of a text after clean-up. */
  encode(text: string): number[] {
    return this.tokenize(text).map((token) => token.piece);
  }

  /** Cleans the text up first. Offsets are into the text as given. */
  tokenize(text: string, within?: Span): Token[] {
    const cleaned = clean(text, within);
    // The training data has straight quotes. The swap keeps every offset, and the spelling stays as it was.
    const straight = cleaned.text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
    return this.split(straight).map((token) => ({
      ...token,
      ...cleaned.source(token),
      text: token.text && cleaned.text.slice(token.start, token.end),
    }));
  }

  /** The tokens that Python's `tokenizers` gives, with no clean-up. */
  split(text: string): Token[] {
    const tokens: Token[] = [];
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const pieces = this.#pieces(word);
      const cuts = [...this.#cuts(word, pieces), word.length];
      pieces.forEach((piece, i) => {
        // Pieces that share a character, as the letters of a Korean syllable do, all cover it. The last one spells it.
        const [from = 0, to = word.length] = cuts.slice(i);
        const [start, end] = [index + from, index + (cuts.find((cut) => cut > from) ?? to)];
        const spaced = i === 0 && !/\S/.test(text[index - 1] ?? '');
        tokens.push({ piece, start, end, text: word.slice(from, to), spaced, continues: i > 0 });
      });
    }
    return tokens;
  }

  #pieces(word: string): number[] {
    if (this.#known.size > REMEMBERED_WORDS) this.#known.clear();
    const pieces = this.#known.get(word) ?? this.#library.encode(word, { add_special_tokens: false }).ids;
    this.#known.set(word, pieces);
    return pieces;
  }

  /** Where in the word each piece begins. An accent stays with its letter. */
  #cuts(word: string, pieces: readonly number[]): number[] {
    if (pieces.length < 2 || pieces.includes(UNK)) return [0];
    const origins: number[] = [];
    for (const { 0: character, index } of word.matchAll(/./gsu)) {
      const normalised: string = this.#library.normalizer?.normalize(character) ?? character;
      origins.push(...Array<number>(normalised.length).fill(index));
    }
    let at = 0;
    return pieces.map((piece) => {
      const cut = origins[at] ?? word.length;
      at += (this.vocabulary[piece] ?? '').replace(/^##/, '').length;
      return cut;
    });
  }
}
