/** What it costs to cut a sentence at a word, and to join two cuts: nothing between phrases, and much inside one. */

import { isNominal, isPossessive, OPENS_CLAUSE } from '../../english/grammar.ts';
import type { Word } from '../../english/tagged.ts';
import { AUXILIARIES } from '../../text/english.ts';

export const NEGATES = /^(?:not|never|no|nor|cannot)$|n['’]t$/;

/** "The region" for "this region" leaves the student to guess which. */
const POINTS_BACK = /^(?:this|these|such)$/;

export const isMainVerb = (word: Word | undefined): boolean => word?.part === 'verb' && !AUXILIARIES.has(word.lower);

/** A sentence's words, with the range of them that is the answer. */
export interface Source {
  readonly words: readonly Word[];
  readonly from: number;
  readonly to: number;
}

/** Of stopping after this word. */
export function cutAfter({ words, from }: Source, at: number): number {
  const [word, next] = [words[at], words[at + 1]];
  if (!word || !next || at + 1 === from || (at + 2 === from && next.part === 'preposition')) return 0;
  if (isPossessive(word)) return 1.5;
  const listGoesOn = isNominal(next) || (next.lower === 'and' && isNominal(words[at + 2]));
  if (word.mark) return word.mark === ',' && isNominal(word) && listGoesOn ? 0.5 : 0;
  if (word.part === 'adjective') return next.part === 'preposition' ? 0.6 : next.part === 'other' ? 0.2 : 1.5;
  if (isNominal(word) || word.part === 'number') {
    if (isNominal(next)) return 1.1;
    if (/^(?:of|than|as)$/.test(next.lower)) return 0.9;
    if (next.part === 'verb') return 0.7;
    return OPENS_CLAUSE.test(next.lower) ? 0.4 : 0.2;
  }
  if (isMainVerb(word))
    return next.part === 'preposition' || next.part === 'adverb' ? 0.5 : /^(?:and|but)$/.test(next.lower) ? 0 : 1.2;
  return word.part === 'adverb' && next.part !== 'verb' && next.part !== 'adjective' ? 0.3 : 1.5;
}

/** Of starting at this word. An object, taken alone, is easily made the subject of the wrong verb. */
export function cutBefore({ words }: Source, at: number): number {
  const word = words[at];
  if (!word || word.part === 'preposition' || word.part === 'verb') return 0;
  let start = at;
  const joins = (before: Word | undefined): boolean =>
    before?.mark === '' && /^(?:noun|name|adjective|determiner|number)$/.test(before.part);
  while (joins(words[start - 1])) start--;
  const dropsNoun = words.slice(start, at).some(isNominal);
  const governor = words[start - 1]?.mark ? undefined : words[start - 1];
  const dropsPointer = POINTS_BACK.test(words[at - 1]?.lower ?? '');
  return (
    (dropsNoun || dropsPointer ? 0.35 : 0) + (governor?.part === 'preposition' ? 0.8 : isMainVerb(governor) ? 0.6 : 0)
  );
}

function canBeLeftOut(word: Word): number | undefined {
  if (NEGATES.test(word.lower)) return undefined;
  if (word.part === 'adjective' || /^(?:his|her|its|their)$/.test(word.lower)) return 0.1;
  if (isPossessive(word)) return 0.3;
  if (AUXILIARIES.has(word.lower) || /^(?:that|which|who|also|then|thus|however|therefore)$/.test(word.lower)) return 0;
  if (POINTS_BACK.test(word.lower)) return 0.4;
  if (word.part === 'determiner') return /^(?:an?|the)$/.test(word.lower) ? 0.15 : 0.03;
  return word.part === 'adverb' ? 0.03 : undefined;
}

/** Of going from one word straight on to another. */
export function join(source: Source, last: number, next: number): number {
  const { words, from, to } = source;
  if (words.slice(last, next).some(({ mark }) => /[;:—]|--/.test(mark))) return cutAfter(source, last) + 1;
  if (next === last + 1) return 0;
  const cuts = cutAfter(source, last) + cutBefore(source, next);
  const lands = words[next]?.part;
  if (next <= last) return cuts + (lands === 'preposition' ? 0.3 : 0.9);
  const isAnswer = (at: number): boolean => at >= from - (words[from - 1]?.part === 'preposition' ? 1 : 0) && at < to;
  const skipped = words.slice(last + 1, next).filter((_, i) => !isAnswer(last + 1 + i));
  const costs = skipped.map(canBeLeftOut);
  if (costs.every((cost) => cost !== undefined)) return costs.reduce((sum, cost) => sum + cost, 0);
  if (words[last]?.mark.endsWith('(') && words[next - 1]?.mark.startsWith(')')) return 0;
  const pronoun = skipped.findLast((word) => canBeLeftOut(word) === undefined)?.lower ?? '';
  if (lands === 'verb' && words[last]?.part === 'name' && /^(?:he|she|they)$/.test(pronoun)) return 0.4;
  // A subject that goes on to its own verb has only lost what stood between them.
  const crossesClause = skipped.some((word) => word.part === 'verb');
  if (lands === 'verb' && !crossesClause) return 0.1 + (skipped[0]?.lower === 'of' ? 0.3 : cuts);
  return cuts + (crossesClause ? 0.7 : 0.2) + (lands === 'verb' || lands === 'preposition' ? 0 : 0.5);
}
