/** Finds the runs of a sentence's words that could be an answer or a wrong choice. */

import { isNominal, isPossessive } from './grammar.ts';
import { ERA, type Phrase, phraseOf } from './phrases.ts';
import type { Sentence, Word } from './tagged.ts';
import { isSmallWord } from './words.ts';

const NAME_JOINTS = /^(?:of|the|du|de|da|del|la|von|van|bin|ibn)$/;
const UNIT = /^(?:percent|centur(?:y|ies)|square|cubic|degrees)$/;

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

/** Whether a date or a quantity that has come as far as `last` goes on with `next`. */
function continuesNumber(last: Word, next: Word, further: Word | undefined): boolean {
  if (next.tags.has('Month') || /^(?:square|cubic|per|degrees)$/.test(last.lower)) return isNominal(next);
  if (next.lower === 'per') return last.part !== 'number';
  if (last.part !== 'number') return next.part === 'number';
  if (/^(?:to|or|and)$/.test(next.lower)) return further?.part === 'number';
  if (/^(?:1\d|20)\d\ds?$/.test(last.text)) return ERA.test(next.text);
  const isUnit = next.tags.has('Unit') || next.tags.has('Duration') || UNIT.test(next.lower) || ERA.test(next.text);
  return isUnit || next.part === 'number';
}

/** Where a date or a quantity that starts at `from` ends: "July 4, 1776", "3.5 million square miles". */
function endOfNumber(words: readonly Word[], from: number): number {
  for (let to = from + 1; ; to++) {
    const [last, next] = [words[to - 1], words[to]];
    if (!last || !next) return to;
    const isYearOfDate = words[from]?.tags.has('Month') && last.mark === ',' && /^\d{4}$/.test(next.text);
    if (!isYearOfDate && (last.mark || !continuesNumber(last, next, words[to + 1]))) return to;
  }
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
