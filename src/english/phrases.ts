/** Says what sort of thing a run of a sentence's words is: a person, a place, a number, a term or a clause. */

import { type Span, textAt } from '../text/span.ts';
import { isNominal } from './grammar.ts';
import type { Article, Naming } from './naming.ts';
import { figureIn } from './numbers.ts';
import { looksPlural } from './plurals.ts';
import type { Sentence, Word } from './tagged.ts';

export type Sort = 'person' | 'place' | 'name' | 'number' | 'term' | 'quality' | 'action' | 'clause';

/** Its span is a range of its sentence's `text`. */
export interface Phrase extends Span, Naming {
  readonly sentence: Sentence;
  readonly sort: Sort;
  /** What opens it and would open its wrong choices too: "in", "by", "because". */
  readonly lead: string;
  /** The words of `core`. */
  readonly words: readonly Word[];
  /** The word that says what it is: "tube" in "a sealed tube of glass", or an action's verb. */
  readonly head: Word;
  /** The words of the sentence on either side of it. */
  readonly before: Word | undefined;
  readonly after: Word | undefined;
}

const PLACE_NOUN =
  /\b(?:River|Lake|Sea|Ocean|Islands?|Isles?|Mount(?:ains?)?|Valley|Bay|Gulf|Cape|Sound|Strait|Desert|Coast|Canyon|City|County|Plains?)\b/;
const THING_NOUN =
  /\b(?:Act|War|Treaty|Company|Empire|Party|Plan|Doctrine|Law|Passage|Revolution|Congress|Parliament|University|Church|Union|Age|Convention)s?\b/;
export const TITLE =
  /^(?:Mrs?|Ms|Miss|Dr|Sir|Lord|Lady|King|Queen|Prince|Princess|Uncle|Aunt|Judge|President|General|Captain|Saint)\b/;
export const ERA = /^(?:BCE?|CE|AD)$/;
const ROUGH = /^(?:over|under|about|around|nearly|almost|roughly|approximately|early|late|mid)$/;

export const isName = ({ sort }: Phrase): boolean => sort === 'person' || sort === 'place' || sort === 'name';

function sortOfName(core: string, words: readonly Word[], article: Article, before: Word | undefined): Sort {
  if (THING_NOUN.test(core)) return 'name';
  if (PLACE_NOUN.test(core)) return 'place';
  if (TITLE.test(core)) return 'person';
  if (words.at(-1)?.tags.has('Place') || /^(?:in|at|near)$/.test(before?.lower ?? '')) return 'place';
  if (article || /\p{Lu}{2}/u.test(core) || words.some((word) => word.tags.has('Demonym'))) return 'name';
  const acts = before?.mark !== '' || before.part !== 'preposition';
  return acts || words.some((word) => word.tags.has('Person')) ? 'person' : 'name';
}

function sortOf(core: string, words: readonly Word[], head: Word, article: Article, before: Word | undefined): Sort {
  const [first] = words;
  if (first?.part === 'verb' && !article) return 'action';
  if (words.some((word) => word.part === 'verb' && !word.tags.has('Gerund')) && words.length > 2) return 'clause';
  const counted = words.slice(0, 3).some((word) => word.part === 'number' || /\bcentur/.test(word.lower));
  const dated =
    head.part !== 'name' ||
    head.tags.has('Month') ||
    ERA.test(head.text) ||
    /^(?:°?[CFK]|Celsius|Fahrenheit)$/.test(head.text);
  if (counted && dated && figureIn(core) && !/^(?:first|second|one) (?!centur)/.test(core)) return 'number';
  if (head.part === 'name') return sortOfName(core, words, article, before);
  return words.every((word) => !isNominal(word)) && !article ? 'quality' : 'term';
}

/** Describes any run of a sentence's words, from `from` up to `to`. */
export function phraseOf(sentence: Sentence, from: number, to: number): Phrase | undefined {
  const all = sentence.words.slice(from, to);
  const leads = (word: Word): boolean =>
    word.lower === 'because' || (word.part === 'preposition' && !ROUGH.test(word.lower));
  const leadLength = Math.max(
    0,
    all.findIndex((word) => !leads(word)),
  );
  const opening = all.length > leadLength + 1 ? (all[leadLength]?.lower ?? '') : '';
  const article = opening === 'the' ? 'the' : /^an?$/.test(opening) ? 'a' : '';
  const words = all.slice(leadLength + (article ? 1 : 0));
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last) return undefined;
  const written = textAt(sentence.text, { start: first.start, end: last.end }).normalize('NFC');
  const opensSentence = first === sentence.words[0] && first.part !== 'name';
  const core = opensSentence ? written.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase()) : written;
  const head =
    first.part === 'verb' && !article ? first : (words[words.findIndex((w) => w.part === 'preposition') - 1] ?? last);
  const before = sentence.words[from - 1];
  const lead = all.slice(0, leadLength);
  const sort = sortOf(core, words, head, article, lead.at(-1) ?? before);
  const plural = sort === 'term' && isPlural(head);
  const span = { start: all[0]?.start ?? first.start, end: last.end };
  const around = { before, after: sentence.words[to] };
  return {
    ...span,
    ...around,
    sentence,
    sort,
    lead: lead.map((w) => w.lower).join(' '),
    article,
    core,
    plural,
    words,
    head,
  };
}

function isPlural(head: Word): boolean {
  return looksPlural(head.lower) || (head.tags.has('Plural') && !head.lower.endsWith('s'));
}
