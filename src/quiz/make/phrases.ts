/** Finds the stretches of a sentence that could be an answer or a wrong choice, and says what sort each is. */

import { type Span, textAt } from '../../text/span.ts';
import { familiesOf } from './families.ts';
import type { Article, Naming } from './naming.ts';
import { figureIn } from './numbers.ts';
import { isNominal, isPossessive } from './seams.ts';
import type { Sentence, Word } from './tagged.ts';
import { isSmallWord } from './words.ts';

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

const LONGEST_CLAUSE = 12;
const NAME_JOINTS = /^(?:of|the|du|de|da|del|la|von|van|bin|ibn)$/;
const PLACE_NOUN =
  /\b(?:River|Lake|Sea|Ocean|Islands?|Isles?|Mount(?:ains?)?|Valley|Bay|Gulf|Cape|Sound|Strait|Desert|Coast|Canyon|City|County|Plains?)\b/;
const THING_NOUN =
  /\b(?:Act|War|Treaty|Company|Empire|Party|Plan|Doctrine|Law|Passage|Revolution|Congress|Parliament|University|Church|Union|Age|Convention)s?\b/;
const TITLE =
  /^(?:Mrs?|Ms|Miss|Dr|Sir|Lord|Lady|King|Queen|Prince|Princess|Uncle|Aunt|Judge|President|General|Captain|Saint)\b/;
const ROUGH = /^(?:over|under|about|around|nearly|almost|roughly|approximately|early|late|mid)$/;

function sortOfName(core: string, words: readonly Word[], article: Article, before: Word | undefined): Sort {
  const known = familiesOf(core)[0]?.sort;
  if (known) return known === 'quality' && article ? 'name' : known;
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
  const dated = head.part !== 'name' || head.tags.has('Month') || /^(?:BCE?|CE|AD|[CFK])$/.test(head.text);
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
  const plural = sort === 'term' && (familiesOf(core).length ? isListedPlural(core, head) : isPlural(head));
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
  return /[^siu'’]s$/.test(head.lower) && head.lower !== 'gas'
    ? !/ics$/.test(head.lower)
    : head.tags.has('Plural') && !/s$/.test(head.lower);
}

function isListedPlural(core: string, head: Word): boolean {
  const listed = familiesOf(core).flatMap((family) => family.members);
  return listed.find((member) => member.core === core)?.plural ?? isPlural(head);
}

/** Where a name that starts at `from` ends: "Émilie du Châtelet", "Articles of Confederation". */
function endOfName(words: readonly Word[], from: number): number {
  let to = from + 1;
  for (let last = words[from]; last && !last.mark && !isPossessive(last); last = words[to - 1]) {
    const joint = NAME_JOINTS.test(words[to]?.text ?? '') && !words[to]?.mark ? 1 : 0;
    if (words[to + joint]?.part !== 'name') break;
    to += joint + 1;
  }
  return to;
}

/** Where a run of adjectives and nouns that starts at `from` ends. A name after a noun starts afresh. */
function endOfNouns(words: readonly Word[], from: number): number {
  let end = from;
  for (let at = from; ; ) {
    const word = words[at];
    if (!word || !(isNominal(word) || word.part === 'adjective')) return end;
    const afterNoun = end === at && words[at - 1]?.part === 'noun' && end > from;
    if (end > from && (word.part === 'name' || (word.part === 'adjective' && afterNoun))) return end;
    at = word.part === 'name' ? endOfName(words, at) : at + 1;
    const last = words[at - 1] ?? word;
    if (isNominal(last)) end = at;
    if (last.mark || isPossessive(last)) return end;
  }
}

/** Where a date or a quantity that starts at `from` ends: "July 4, 1776", "3.5 million years". */
function endOfNumber(words: readonly Word[], from: number): number {
  let to = from + 1;
  for (let last = words[from]; last; last = words[to++]) {
    const [next, further] = [words[to], words[to + 1]];
    const date = words[from]?.tags.has('Month') && last.mark === ',' && /^\d{4}$/.test(next?.text ?? '');
    if (!next || (last.mark && !date)) break;
    const range = /^(?:to|or|and)$/.test(next.lower) && last.part === 'number' && further?.part === 'number';
    const year = /^(?:1\d|20)\d\ds?$/.test(last.text);
    const unit =
      next.tags.has('Unit') || next.tags.has('Duration') || /^(?:percent|centur(?:y|ies)|BCE?|CE|AD)$/.test(next.text);
    if (
      !(
        range ||
        (next.part === 'number' && !year) ||
        (unit && last.part === 'number' && !year) ||
        next.tags.has('Month')
      )
    )
      break;
  }
  return to;
}

function startsNumber(word: Word, next: Word | undefined): boolean {
  if (word.tags.has('Month')) return next?.part === 'number';
  const ordinal = word.tags.has('Ordinal') && !/centur|^and$/.test(next?.lower ?? '');
  return word.part === 'number' && word.lower !== 'one' && !ordinal;
}

/** Names, numbers and noun phrases, each with its article, in order and with no overlaps. */
export function nounPhrases(sentence: Sentence): Phrase[] {
  const { words } = sentence;
  const found: (Phrase | undefined)[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at];
    const number = word !== undefined && startsNumber(word, words[at + 1]);
    const end = number ? endOfNumber(words, at) : endOfNouns(words, at);
    let from = at;
    const takes = (pattern: RegExp): boolean => !words[from - 1]?.mark && pattern.test(words[from - 1]?.lower ?? '');
    if (number && takes(/^(?:early|late)$/)) from--;
    const counts = number && end === at + 1 && isNominal(words[end]) && !word?.mark;
    if (!counts && takes(/^(?:an?|the)$/)) from--;
    const last = words[end - 1];
    if (end > at && last && !isPossessive(last) && !isSmallWord(last.lower)) found.push(phraseOf(sentence, from, end));
    at = Math.max(end, at + 1);
  }
  return found.filter((phrase) => phrase !== undefined);
}

/** Two neighbours as one phrase, where "of" joins them: "the law of demand". */
export function joinedByOf(first: Phrase, second: Phrase): Phrase | undefined {
  const { sentence } = first;
  if (first.sort !== 'term' || sentence.text.slice(first.end, second.start) !== ' of ') return undefined;
  const from = sentence.words.findIndex((word) => word.start === first.start);
  return phraseOf(sentence, from, sentence.words.findIndex((word) => word.end === second.end) + 1);
}

/** What is done and why: each runs from a verb, a subject or "because" to the next punctuation. */
export function verbPhrases(sentence: Sentence): Phrase[] {
  const { words } = sentence;
  return words.flatMap((word, from) => {
    const before = words[from - 1];
    const opensAction = word.part === 'verb' && !isSmallWord(word.lower);
    const opensClause = !before || before.mark === ',' || /^(?:because|that|when|since|while)$/.test(before.lower);
    const stops = (last: Word, at: number): boolean =>
      at >= from &&
      (last.mark !== '' || /^(?:and|but|or|because|which|while|when)$/.test(words[at + 1]?.lower ?? 'and'));
    const to = words.findIndex(stops) + 1;
    const whole = to - from >= 2 && to - from <= LONGEST_CLAUSE && words[to - 1]?.part !== 'preposition';
    const phrase = whole && (opensAction || opensClause) ? phraseOf(sentence, from, to) : undefined;
    return phrase && !phrase.lead && (phrase.sort === 'action' || phrase.sort === 'clause') ? [phrase] : [];
  });
}
