/** Picks a text's terms for a matching question or a vocabulary sheet. It needs the tagger, but not the model. */

import { type Definition, LEANS_BACK } from '../../english/definitions/definition.ts';
import { TaggedText } from '../../english/tagged-text.ts';
import { keyWords, mentions, shareIn, stemKey } from '../../english/words.ts';
import { Picker } from '../../question/picker/picker.ts';
import { ParsedText } from '../../text/parsed-text.ts';
import { overlaps, type Span, textAt } from '../../text/span.ts';
import { findUnreadable } from '../../text/structure.ts';
import { clozeOf } from '../../worksheet/cloze.ts';
import type { Source } from '../../worksheet/passages.ts';
import type { Pair } from '../../worksheet/worksheet.ts';
import { rankedDefinitions } from '../key-terms.ts';

export interface TermsRequest {
  readonly passage: Source;
  readonly count: number;
  /** Terms that are on the worksheet already. */
  readonly known: readonly string[];
}

export interface Term extends Pair {
  /** Where it is defined. */
  readonly span: Span;
  /** A sentence with a gap for it, and where it stands in that one. */
  readonly blank: { readonly cloze: string; readonly span: Span };
}

const LONGEST_BLANK = 35;
/** The share of a definition's words that another sentence must have, for its gap to take only that term. */
const TELLING_SHARE = 0.25;

interface Use {
  readonly sentence: Span;
  readonly share: number;
  readonly blank: Term['blank'];
}

/** Another sentence that uses the term, and says enough to tell it by. */
function useOf({ term, definition }: Definition, text: string, sentences: Iterable<Span>): Use | undefined {
  const meaning = keyWords(definition);
  const uses = [...sentences].flatMap((sentence) => {
    const words = textAt(text, sentence);
    const at = words.toLowerCase().indexOf(term.toLowerCase());
    const isWhole = at >= 0 && !/[\p{L}\p{N}-]/u.test(words.charAt(at - 1) + words.charAt(at + term.length));
    if (!isWhole || words.split(' ').length > LONGEST_BLANK) return [];
    const span = { start: sentence.start + at, end: sentence.start + at + term.length };
    const cloze = clozeOf(text, sentence, span);
    const standsAlone = !LEANS_BACK.test(cloze) && !mentions(cloze, term) && findUnreadable(cloze).length === 0;
    const share = shareIn(meaning, keyWords(cloze));
    return standsAlone && share >= TELLING_SHARE ? [{ sentence, share, blank: { cloze, span } }] : [];
  });
  return uses.sort((a, b) => b.share - a.share)[0];
}

/** The surest `count` of them, in the text's order. */
export function findTerms({ passage: { text, structure }, count, known }: TermsRequest): Term[] {
  const tagged = new TaggedText(new ParsedText(text, undefined, structure));
  const taken = new Set(known.map(stemKey));
  const chosen = rankedDefinitions(new Picker(tagged))
    .filter(({ term }) => !taken.has(stemKey(term)))
    .slice(0, count)
    .sort((a, b) => a.span.start - b.span.start);
  const free = new Set(tagged.spans.filter((sentence) => !chosen.some((each) => overlaps(each.sentence, sentence))));
  return chosen.map((each) => {
    const { term, definition, span, sentence } = each;
    const use = useOf(each, text, free);
    if (use) free.delete(use.sentence);
    return { term, definition, span, blank: use?.blank ?? { cloze: clozeOf(text, sentence, span), span } };
  });
}
