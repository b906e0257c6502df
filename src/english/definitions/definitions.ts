/** Finds the terms that a text defines. */

import { neighbourhood } from '../../text/paragraphs.ts';
import { overlapping, overlaps, type Span, textAt } from '../../text/span.ts';
import { findUnreadable } from '../../text/structure.ts';
import type { TaggedText } from '../tagged-text.ts';
import { isSmallWord, keyWords, mentions } from '../words.ts';
import { definitionsIn } from './defining-sentences.ts';
import type { Definition } from './definition.ts';
import { glossaryLines } from './glossary-lines.ts';

const FEWEST_KEY_WORDS = 2;
const MOST_WORDS = 35;

/** A capital that only opened a sentence would set its term apart from the others. */
function inOwnCase(words: string, text: string): string {
  const [first = '', ...others] = words.split(' ');
  const lower = first.toLowerCase();
  const isName =
    others.slice(0, 2).some((word) => /^\p{Lu}/u.test(word)) ||
    new RegExp(`[\\p{Ll},] ${first.replace(/\P{L}.*/u, '')}(?!\\p{L})`, 'u').test(text);
  const isPlain = /^\p{Lu}\P{Lu}*$/u.test(first) && (isSmallWord(lower) || (!isName && first.length > 1));
  return isPlain ? lower + words.slice(first.length) : words;
}

function isUsable({ term, definition }: Definition): boolean {
  const isInformative = keyWords(definition).length >= FEWEST_KEY_WORDS && definition.split(' ').length <= MOST_WORDS;
  return isInformative && !mentions(definition, term);
}

function inOwnCases(found: Definition, text: string): Definition {
  const { term, definition, span, sentence } = found;
  const nearby = textAt(text, neighbourhood(text, span, 5000));
  return {
    ...found,
    term: span.start === sentence.start ? inOwnCase(term, nearby) : term,
    definition: definition.includes('…') ? definition : inOwnCase(definition, nearby),
  };
}

export class Definitions {
  /** Those of the form "Term: meaning", in order. They need not be prose. */
  readonly lines: readonly Definition[];
  readonly #tagged: TaggedText;
  readonly #lineSpans: readonly (Span & { readonly line: Definition })[];
  readonly #known = new Map<number, readonly Definition[]>();

  constructor(tagged: TaggedText) {
    this.#tagged = tagged;
    this.lines = glossaryLines(tagged.parsed).filter(({ definition }) => findUnreadable(definition).length === 0);
    this.#lineSpans = this.lines.map((line) => ({ ...line.sentence, line }));
  }

  /** Those whose term stands in this sentence. */
  in(sentence: Span): readonly Definition[] {
    const [listed] = overlapping(this.#lineSpans, sentence);
    if (listed) return overlaps(listed.line.span, sentence) ? [listed.line] : [];
    const found =
      this.#known.get(sentence.start) ??
      definitionsIn(this.#tagged, sentence)
        .filter(isUsable)
        .map((each) => inOwnCases(each, this.#tagged.text));
    this.#known.set(sentence.start, found);
    return found;
  }

  all(): Definition[] {
    return [...new Set([...this.lines, ...this.#tagged.spans.flatMap((sentence) => this.in(sentence))])];
  }
}
