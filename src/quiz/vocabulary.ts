/** Makes matching questions, or a whole vocabulary sheet, from the terms that a text defines. It needs no model. */

import { shuffled } from '../decode/random.ts';
import { proseSentences } from '../english/prose.ts';
import { keyWords, mentions, shareIn, stemKey } from '../english/words.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { overlaps, type Span, textAt } from '../text/span.ts';
import { findUnreadable, NO_STRUCTURE } from '../text/structure.ts';
import { clozeOf } from '../worksheet/cloze.ts';
import type { Editor } from '../worksheet/editor.ts';
import { seededBy } from '../worksheet/letters.ts';
import type { Source } from '../worksheet/passages.ts';
import { EMPTY_ITEM, EMPTY_SECTION, isItem, newId } from '../worksheet/worksheet.ts';
import { type Definition, findDefinitions, LEANS_BACK } from './definitions.ts';

export interface VocabularyRequest {
  /** `vocabulary` adds a glossary page, and blanks to fill from a word bank. */
  readonly kind: 'matching' | 'vocabulary';
  /** Of terms. */
  readonly count: number;
}

export function isVocabulary(kind: string): kind is VocabularyRequest['kind'] {
  return kind === 'matching' || kind === 'vocabulary';
}

/** More than this in one question is a search and no longer a test of meaning. */
const PAIRS_PER_QUESTION = 8;
const LONGEST_BLANK = 35;
/** The share of a definition's words that another sentence must have, for its gap to take only that term. */
const TELLING_SHARE = 0.25;

const NO_TERMS =
  'The text defines fewer than two new terms. Askwright looks for sentences such as “A delta is…”, lines such as “Delta: …”, and terms in bold.';

function inEvenGroups<Value>(values: readonly Value[], most: number): Value[][] {
  const count = Math.ceil(values.length / most);
  const edge = (group: number): number => Math.round((group * values.length) / count);
  return Array.from({ length: count }, (_, group) => values.slice(edge(group), edge(group + 1)));
}

interface Use {
  readonly span: Span;
  readonly cloze: string;
}

/** A sentence that uses the term and says enough to tell it by, or else the one that defines it. */
function useOf({ term, definition, span, sentence }: Definition, text: string, sentences: readonly Span[]): Use {
  const meaning = keyWords(definition);
  const uses = sentences.flatMap((other) => {
    const words = textAt(text, other);
    const at = words.toLowerCase().indexOf(term.toLowerCase());
    const isWhole = at >= 0 && !/[\p{L}\p{N}-]/u.test(words.charAt(at - 1) + words.charAt(at + term.length));
    if (!isWhole || overlaps(other, sentence) || words.split(' ').length > LONGEST_BLANK) return [];
    const place = { start: other.start + at, end: other.start + at + term.length };
    const cloze = clozeOf(text, other, place);
    const standsAlone = !LEANS_BACK.test(cloze) && !mentions(cloze, term) && findUnreadable(cloze).length === 0;
    const share = shareIn(meaning, keyWords(cloze));
    return standsAlone && share >= TELLING_SHARE ? [{ span: place, cloze, share }] : [];
  });
  return uses.sort((a, b) => b.share - a.share)[0] ?? { span, cloze: clozeOf(text, sentence, span) };
}

function addBlanks(editor: Editor, passage: Source, terms: readonly Definition[], batch: string): void {
  const sentences = proseSentences(new ParsedText(passage.text));
  const taken = new Set(terms.map(({ sentence }) => sentence.start));
  const instructions = 'Complete each sentence with a term from the word bank.';
  editor.addSection({ ...EMPTY_SECTION, title: 'Use the terms', instructions, wordBank: true }, { batch });
  // In the text's order they would follow the matching question's.
  for (const definition of shuffled(terms, seededBy(terms.map(({ term }) => term).join()))) {
    const free = sentences.filter(({ start }) => !taken.has(start));
    const { span, cloze } = useOf(definition, passage.text, free);
    taken.add(free.find((sentence) => overlaps(sentence, span))?.start ?? -1);
    const answer = definition.term;
    const generated = { answer, accepted: [], cloze, wrong: [] };
    editor.add(
      { ...EMPTY_ITEM, kind: 'blank', answer, generated, status: 'generated' },
      { origin: { passage, answer: span }, batch },
    );
  }
}

/** It is one step to undo. Gives how many terms it took, and lines that say why that is fewer than were asked for. */
export function addVocabulary(
  editor: Editor,
  passage: Source,
  { kind, count }: VocabularyRequest,
): { made: number; notes: string[] } {
  const known = new Set(
    editor.sheet.items
      .filter(isItem)
      .flatMap(({ kind, pairs }) => (kind === 'matching' ? pairs : []))
      .map(({ term }) => stemKey(term)),
  );
  const terms = findDefinitions(passage.text, passage.structure ?? NO_STRUCTURE)
    .filter(({ term }) => !known.has(stemKey(term)))
    .slice(0, Math.max(2, count))
    .sort((a, b) => a.span.start - b.span.start);
  if (terms.length < 2) return { made: 0, notes: [NO_TERMS] };

  const batch = newId();
  if (kind === 'vocabulary') {
    editor.setDetails({ glossary: true }, batch);
    editor.addSection({ ...EMPTY_SECTION, title: 'Match the terms' }, { batch });
  }
  for (const group of inEvenGroups(terms, PAIRS_PER_QUESTION)) {
    const pairs = group.map(({ term, definition }) => ({ term, definition }));
    const origin = group[0] && { passage, answer: group[0].span };
    editor.add({ ...EMPTY_ITEM, kind: 'matching', pairs, status: 'generated' }, { origin, batch });
  }
  if (kind === 'vocabulary') addBlanks(editor, passage, terms, batch);
  const shortfall = `Found ${terms.length} of ${count} terms: the text defines no more.`;
  return { made: terms.length, notes: terms.length < count ? [shortfall] : [] };
}
