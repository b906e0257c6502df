/** The grammatical form of an answer or a choice. A choice in another form would stand out. */

import { isNominal, OPENS_CLAUSE } from '../../english/grammar.ts';
import { conjugated, type VerbForm } from '../../english/inflection.ts';
import type { Word } from '../../english/tagged.ts';
import { AUXILIARIES } from '../../text/english.ts';

export type Form = 'number' | 'noun' | 'list' | 'quality' | 'clause' | VerbForm;

/** In words. A longer noun phrase is a description, and gets no bare term as a choice. */
export const LONGEST_TERM = 5;

export const isVerbForm = (form: Form): form is VerbForm => /^(?:plain|present|past|gerund)$/.test(form);

export function verbFormOf({ tags, lower }: Word): VerbForm {
  if (lower.endsWith('ing') && !tags.has('Infinitive')) return 'gerund';
  if (tags.has('PastTense') || tags.has('Participle')) return 'past';
  return /[^s]s$/.test(lower) ? 'present' : 'plain';
}

export const isPastVerb = (word: string): boolean => (conjugated(word, 'past', 'plain') ?? word) !== word;

/** By its first verb. Nothing for a phrase that has none. */
export function isInPast(words: readonly Word[]): boolean | undefined {
  const verb = words.find(
    (word) => AUXILIARIES.has(word.lower) || (word.part === 'verb' && !word.lower.endsWith('ing')),
  );
  return verb && (/^(?:was|were|had|did|could|would)/.test(verb.lower) || verb.tags.has('PastTense'));
}

/** The places of the verbs that have a subject. One after "that", "to" or "and" belongs to a part, or shares a subject. */
export function mainVerbs(words: readonly Word[]): number[] {
  let opened = 0;
  return words.flatMap((word, at) => {
    if (OPENS_CLAUSE.test(word.lower)) opened++;
    const before = words
      .slice(0, at)
      .findLast(({ part, lower }) => part !== 'adverb' && !/^(?:not|no|longer)$/.test(lower));
    const isAuxiliary = AUXILIARIES.has(word.lower) && !/^be(?:en|ing)?$/.test(word.lower);
    if (!before || !(isAuxiliary || (word.part === 'verb' && verbFormOf(word) !== 'gerund'))) return [];
    if (before.part === 'verb' || AUXILIARIES.has(before.lower) || /^(?:to|and|or|but)$/.test(before.lower)) return [];
    // "A force exerted by the wall".
    const describes =
      /(?:ed|en|wn|made|found)$/.test(word.lower) &&
      words[at + 1]?.part === 'preposition' &&
      words[at + 1]?.lower !== 'to' &&
      before.part === 'noun';
    if (!isAuxiliary && (describes || /^(?:determiner|preposition)$/.test(before.part))) return [];
    return opened-- > 0 ? [] : [at];
  });
}

/** `words` are those after any opening preposition or "because". Numbers are told by their phrase's sort. */
export function formOf(words: readonly Word[]): Form {
  const first = words.find(({ part }) => part !== 'adverb');
  if (first?.part === 'verb') return verbFormOf(first);
  if (mainVerbs(words).length > 0) return 'clause';
  if (!words.some((word) => isNominal(word) || word.part === 'determiner')) return 'quality';
  const joint = words.findIndex(({ lower }) => lower === 'and' || lower === 'or');
  const isList = isNominal(words[joint - 1]) && !words.slice(0, joint).some(({ part }) => part === 'preposition');
  return isList ? 'list' : 'noun';
}
