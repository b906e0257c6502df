/** What a name stands for in this text: a person, a place or something else. */

import { type Phrase, TITLE } from '../../english/phrases.ts';
import { keyWords, stem } from '../../english/words.ts';
import { isOrdinaryWord } from '../../text/casing.ts';
import { headOf, keyOf, type TermBank, type TermSet } from './term-bank.ts';

export type NameSort = 'person' | 'place' | 'name';

const LOCATED = /\b(?:in|at|near|(?:city|town|village|port|island|state|coast|palace|kingdom)s? of) $/i;

const isTitled = (name: string): boolean => TITLE.test(name) && name.includes(' ');

/** The longest form in which the text gives a person's name: "Rachel Wilson" for "Wilson". */
export function fullName(name: Phrase, names: readonly Phrase[]): Phrase {
  const isLonger = (other: Phrase): boolean => other.sort === 'person' && other.core.endsWith(` ${name.core}`);
  return (!name.article && names.find(isLonger)) || name;
}

export const surnameOf = (name: string): string => name.replace(/^.* (?=\p{Lu}\p{Ll}{2})/u, '');

/** "Slow Food" is no person, whatever it does in its sentence. */
function actsAsPerson({ words, before, after, sort, core }: Phrase): boolean {
  if (sort !== 'person' || /\d/.test(core) || (before?.lower === 'the' && !isTitled(core))) return false;
  if (isTitled(core) || words.some(({ tags }) => tags.has('FirstName'))) return true;
  const isSubject = words.at(-1)?.mark === '' && (after?.part === 'verb' || after?.part === 'adverb');
  const speaks = /^(?:said|says|asked|asks|told|tells)$/.test(before?.lower ?? '');
  return (isSubject || speaks || words.length > 1) && !words.every(({ lower }) => isOrdinaryWord(lower));
}

/** A phrase's own sort goes by one mention, and this by all in `names` and the bank. "The King" is a role, and no name. */
export function sortByMentions(name: Phrase, names: readonly Phrase[], bank: TermBank): NameSort | undefined {
  const { core } = fullName(name, names);
  const mentions = [name, ...names.filter((other) => other.core === name.core || other.core === core)];
  const sets = bank.confusable.withStems(keyWords(core));
  // "Mars" is a god among gods, and a place among planets.
  const company = ({ label, members }: TermSet): number =>
    members.filter((member) => names.some((other) => other.core === member.core)).length +
    Number(mentions.some(({ sentence }) => keyWords(sentence.text).includes(stem(headOf(label)))));
  const listed = sets
    .filter(({ members }) => members.some((member) => member.core === core))
    .sort((a, b) => company(b) - company(a))
    .map(({ sort }) => sort);
  const located = mentions.some(({ sentence, start }) => LOCATED.test(sentence.text.slice(0, start)));
  const inText = located && !name.article ? 'place' : mentions.some(actsAsPerson) ? 'person' : undefined;
  if (inText === 'place' && listed.includes(inText)) return inText;
  const known = listed.find((sort) => sort === 'person' || sort === 'place' || sort === 'name');
  const isRole =
    !known &&
    (name.article !== '' || name.before?.lower === 'the') &&
    bank.confusable.holding(keyOf(core)).some(({ sort }) => sort === 'role');
  if (isRole) return undefined;
  const isSurname =
    !name.article &&
    !isOrdinaryWord(core.toLowerCase()) &&
    sets.some(({ sort, members }) => sort === 'person' && members.some((member) => surnameOf(member.core) === core));
  return known ?? inText ?? (name.sort === 'place' ? 'place' : isSurname ? 'person' : 'name');
}
