/** Picks a text's terms for a matching question or a vocabulary sheet. It needs the tagger, but not the model. */

import { LEANS_BACK } from '../../english/definitions/definition.ts';
import { TaggedText } from '../../english/tagged-text.ts';
import { keyWords, mentions, shareIn, stemKey } from '../../english/words.ts';
import { Picker } from '../../question/picker/picker.ts';
import { ParsedText } from '../../text/parsed-text.ts';
import { overlaps, type Span, textAt } from '../../text/span.ts';
import { findUnreadable } from '../../text/structure.ts';
import { clozeOf } from '../../worksheet/cloze.ts';
import type { Source } from '../../worksheet/passages.ts';
import { GAP, type Pair } from '../../worksheet/worksheet.ts';
import type { QuizScope } from '../collector.ts';
import { rankedDefinitions } from '../key-terms.ts';

export interface TermsRequest extends QuizScope {
  readonly passage: Source;
  readonly count: number;
  /** Terms that are on the worksheet already. */
  readonly known: readonly string[];
}

export interface Term extends Pair {
  /** Where the text defines it, if it does. */
  readonly span: Span | undefined;
  /** A sentence with a gap for it, and where it stands in that one. */
  readonly blank: { readonly cloze: string; readonly span?: Span };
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
function useOf({ term, definition }: Pair, text: string, sentences: Iterable<Span>): Use | undefined {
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

/**
 * The teacher's terms that have a meaning, their own or else the text's, and then the surest others: `count` in all.
 * They are in the text's order, and any that it does not define come last.
 */
export function findTerms(request: TermsRequest): Term[] {
  const { passage, count, known, sections, terms = [], excludedTerms = [] } = request;
  const { text, structure } = passage;
  const tagged = new TaggedText(new ParsedText(text, undefined, structure), sections);
  const defined = rankedDefinitions(new Picker(tagged))
    .filter(({ span }) => sections?.some((section) => overlaps(section, span)) ?? true)
    .map((inText) => ({ term: inText.term, definition: inText.definition, inText }));
  const byKey = new Map(defined.map(({ term, inText }) => [stemKey(term), inText]));
  const own = terms.map(({ term, definition }) => {
    const inText = byKey.get(stemKey(term));
    // The text's form of the word is the one that fits the gap in its sentence.
    return { term: inText?.term ?? term, definition: definition || (inText?.definition ?? ''), inText };
  });
  const taken = new Set([...known, ...excludedTerms].map(stemKey));
  const chosen = [...own, ...defined]
    .filter(({ term, definition }) => definition && taken.size < taken.add(stemKey(term)).size)
    .slice(0, count)
    .sort((a, b) => (a.inText?.span.start ?? text.length) - (b.inText?.span.start ?? text.length));
  const definesOne = (sentence: Span): boolean =>
    chosen.some(({ inText }) => inText && overlaps(inText.sentence, sentence));
  const free = new Set(tagged.spans.filter((sentence) => !definesOne(sentence)));
  return chosen.map(({ inText, ...pair }) => {
    const use = useOf(pair, text, free);
    if (use) free.delete(use.sentence);
    const defining = inText && { cloze: clozeOf(text, inText.sentence, inText.span), span: inText.span };
    return { ...pair, span: inText?.span, blank: use?.blank ?? defining ?? { cloze: `${GAP}: ${pair.definition}` } };
  });
}
