/** Finds the terms that a text defines, and ranks them. */

import { isSmallWord, keyWords, mentions, stemKey } from '../../english/words.ts';
import { contains, overlaps, type Span } from '../../text/span.ts';
import { findUnreadable, type StructuredText } from '../../text/structure.ts';
import { definitionsIn } from './defining-sentences.ts';
import type { Definition } from './definition.ts';
import { glossaryLines } from './glossary-lines.ts';

const FEWEST_KEY_WORDS = 2;
const MOST_WORDS = 35;
const WORTH = { emphasised: 2, name: -1.5 };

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

/** Best first, and each term once. `sentences` are those of the text's prose. */
export function findDefinitions(passage: StructuredText, sentences: readonly Span[]): Definition[] {
  const { text, structure } = passage;
  const lines = glossaryLines(passage);
  const inProse = sentences
    .filter((sentence) => !lines.some((line) => overlaps(line.sentence, sentence)))
    .flatMap((sentence) =>
      definitionsIn(
        text,
        sentence,
        structure.terms.filter((term) => contains(sentence, term)),
      ),
    )
    .filter(isUsable)
    .map(({ span, sentence, score, ...sides }): Definition => {
      const nearby = text.slice(Math.max(0, span.start - 5000), span.end + 5000);
      const term = span.start === sentence.start ? inOwnCase(sides.term, nearby) : sides.term;
      const definition = sides.definition.includes('…') ? sides.definition : inOwnCase(sides.definition, nearby);
      const emphasis = structure.terms.some((marked) => overlaps(marked, span)) ? WORTH.emphasised : 0;
      return {
        term,
        definition,
        span,
        sentence,
        score: score + emphasis + (/^\p{Lu}\p{Ll}/u.test(term) ? WORTH.name : 0),
      };
    });
  const seen = new Set<string>();
  const isNew = (side: string): boolean => seen.size < seen.add(stemKey(side)).size;
  return [...lines, ...inProse]
    .filter(({ definition, score }) => score >= 0 && findUnreadable(definition).length === 0)
    .sort((a, b) => b.score - a.score)
    .filter(({ term, definition }) => isNew(term) && isNew(definition));
}
