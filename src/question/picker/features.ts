/** Describes a candidate to the picker's network. After any change here, train it again: see docs/quizzes.md. */

import type { Definitions } from '../../english/definitions/definitions.ts';
import { listsIn } from '../../english/lists.ts';
import type { Phrase } from '../../english/phrases.ts';
import type { Sentence, Word } from '../../english/tagged.ts';
import type { TaggedSentence } from '../../english/tagged-text.ts';
import { isSmallWord, stem, stemKey } from '../../english/words.ts';
import type { Features } from '../../model/feed-forward.ts';
import { isOrdinaryWord } from '../../text/casing.ts';
import { contains, type Span } from '../../text/span.ts';
import type { Candidate } from './candidates.ts';
import type { Mentions } from './mentions.ts';

/** What is known of a candidate's sentence. */
export interface Setting {
  readonly tagged: TaggedSentence;
  readonly definitions: Definitions;
  readonly mentions: Mentions;
  /** The sentence's number in its paragraph, from 0. */
  readonly place: number;
  readonly isListItem: boolean;
}

/** A text that defines a term does so in one of the first few sentences that have it. */
const FIRST_MENTIONS = 4;
const TAGS = ['Plural', 'Person', 'Place', 'Year', 'Gerund', 'PastTense', 'Uncountable', 'Demonym', 'Money', 'Acronym'];
const CUES = {
  names: /\b(?:called|known as|termed|referred to as)\b/,
  defines: /\b(?:refers? to|means|defined as|(?:is|are) (?:an?|the))\b/,
  example: /\b(?:[Ff]or (?:example|instance)|such as|e\.g)\b/,
  hedges: /\b(?:would|could|might|may|perhaps|[Ii]f)\b/,
  personal: /\b(?:I|[Ww]e|[Yy]ou|your|our)\b/,
  quotes: /["“”]/,
  brackets: /\(/,
  colon: /[:;—]/,
  figures: /\d/,
  past: /\b(?:was|were|had|did|said)\b/,
};

/** 0, 1, 2, 3, 4, 6, 8, 11, 16 and so on, so that each size has weights of its own. */
function size(count: number): number {
  return count < 4 ? count : Math.round(2 ** (Math.floor(2 * Math.log2(count)) / 2));
}

const wordKey = (word: Word | undefined): string => (word ? stem(word.lower).replace(/\d+/g, '0') : '');
const verbsIn = (words: readonly Word[]): number => words.filter(({ part }) => part === 'verb').length;

function wording({ sort, article, lead, plural, words, head }: Phrase): string[] {
  const unusual = words.filter(({ lower, part }) => part !== 'name' && !isSmallWord(lower) && !isOrdinaryWord(lower));
  return [
    `sort=${sort} ${article} ${plural}`,
    `lead=${lead}`,
    `parts=${words.length > 4 ? 'many' : words.map(({ part }) => part).join()}`,
    `letters=${size(head.text.length)}`,
    `unusual=${size(unusual.length)}`,
    `ending=${head.lower.slice(-3)}`,
    `${words.length > 1 ? 'head' : 'alone'}=${wordKey(head)}`,
    ...(words.length > 1 ? [`first=${wordKey(words[0])}`, `first ending=${words[0]?.lower.slice(-2)}`] : []),
    ...TAGS.filter((tag) => head.tags.has(tag)).map((tag) => `head is ${tag}`),
  ];
}

function surroundings(phrase: Phrase, { tagged: { sentence, nouns } }: Setting): string[] {
  const { words, text } = sentence;
  const [earlier, later] = [
    words.filter(({ end }) => end <= phrase.start),
    words.filter(({ start }) => start >= phrase.end),
  ];
  const [left, right] = [earlier.at(-1), later[0]];
  const [leftMark, rightMark] = [left?.mark ?? 'start', phrase.words.at(-1)?.mark];
  const opening = text.slice(0, phrase.start);
  return [
    `left=${left?.lower}`,
    `left 2=${earlier.at(-2)?.lower}`,
    `right=${right?.lower}`,
    `right 2=${later[1]?.lower}`,
    `marks=${leftMark} ${rightMark}`,
    `left parts=${earlier.at(-2)?.part} ${left?.part} ${leftMark}`,
    `right parts=${rightMark} ${right?.part} ${later[1]?.part}`,
    `words before=${size(earlier.length)}`,
    `words after=${size(later.length)}`,
    `verbs=${Math.min(3, verbsIn(earlier))} ${Math.min(3, verbsIn(later))}`,
    `verbs inside=${Math.min(3, verbsIn(phrase.words))}`,
    `commas inside=${Math.min(2, phrase.core.split(',').length - 1)}`,
    `in brackets=${opening.split('(').length > opening.split(')').length}`,
    `in list=${listsIn(nouns).some((list) => list.some((member) => contains(member, phrase)))}`,
    `after example=${CUES.example.test(opening)}`,
    `after pronoun=${earlier.some(({ part, lower }) => part === 'pronoun' || /^th(?:is|ese)$/.test(lower))}`,
  ];
}

function sentenceForm({ words, text }: Sentence): string[] {
  return [
    `sentence words=${size(words.length)}`,
    `sentence commas=${size(text.split(',').length - 1)}`,
    `sentence names=${size(words.filter(({ part }) => part === 'name').length)}`,
    `opens=${words[0]?.lower}`,
    ...Object.entries(CUES).flatMap(([cue, pattern]) => (pattern.test(text) ? `sentence ${cue}` : [])),
  ];
}

/** How the text treats a term: whether it defines it here, and how often it comes back. */
function treatment(term: Phrase, { definitions, mentions }: Setting): string[] {
  const key = stemKey(term.core);
  const { before, after, share, sentences } = mentions.around(term.sentence.span, key);
  const head = term.words.length > 1 ? mentions.around(term.sentence.span, stemKey(term.head.text)) : undefined;
  const definedIn = (spans: readonly Span[]): number | undefined =>
    spans.flatMap((span) => definitions.in(span)).find((each) => stemKey(each.term) === key)?.score;
  const several = Math.min(2, term.words.length);
  return [
    `defined=${definedIn([term.sentence.span])}`,
    `defined nearby=${definedIn(sentences.slice(0, FIRST_MENTIONS))}`,
    `opens sentences=${several} ${size(sentences.filter((sentence) => mentions.opens(sentence, key)).length)}`,
    `capital=${several} ${/^\p{Lu}/u.test(term.core)} ${term.before === undefined} ${isOrdinaryWord(term.head.lower)}`,
    `mentions before=${several} ${size(before)}`,
    `mentions after=${several} ${size(after)}`,
    `mentions share=${size(Math.round(20 * share))}`,
    `head mentions=${head && size(head.before + head.after - before - after)}`,
  ];
}

export function featuresOf({ phrase, role, rule, defines }: Candidate, setting: Setting): Features {
  const term = role === 'noun' ? phrase : defines;
  const names = [
    `role=${role} ${size(phrase.words.length)}`,
    `rule=${role} ${rule}`,
    `place=${Math.min(3, setting.place)} ${setting.isListItem}`,
    ...wording(phrase),
    ...surroundings(phrase, setting),
    ...sentenceForm(phrase.sentence),
    ...(term ? treatment(term, setting) : []),
    ...(defines
      ? [`defines=${defines.sort} ${defines.article} ${!defines.before}`, `defined head=${wordKey(defines.head)}`]
      : []),
  ];
  return Object.fromEntries(names.map((name) => [name, 1]));
}

/** A value that training seldom saw, such as a rare word, becomes "?". That it is rare says much of a term. */
export function withUnknowns(features: Features, isKnown: (name: string) => boolean): Features {
  return Object.fromEntries(Object.keys(features).map((name) => [isKnown(name) ? name : name.replace(/=.*/, '=?'), 1]));
}
