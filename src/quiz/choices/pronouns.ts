/** Makes a phrase from the bank speak of whoever the question is about: "she lost her way" for "he lost his way". */

import { conjugated } from '../../english/inflection.ts';
import { AUXILIARIES } from '../../text/english.ts';
import { isPastVerb } from './forms.ts';
import { type Setting, STORY } from './setting.ts';
import { keyOf } from './term-bank.ts';

const PRONOUNS = {
  he: ['he', 'his', 'himself'],
  she: ['she', 'her', 'herself'],
  it: ['it', 'its', 'itself'],
  they: ['they', 'their', 'themselves'],
};
export type Pronoun = keyof typeof PRONOUNS;

const SINGULAR: Readonly<Record<string, string>> = { are: 'is', were: 'was', have: 'has', do: 'does' };
const PLURAL = Object.fromEntries(Object.entries(SINGULAR).map(([plural, singular]) => [singular, plural]));

/** The first that stands for a subject or an owner. A later "it" is mostly an object. */
export function pronounIn(text: string): Pronoun | undefined {
  const word = /^it\b|\b(?:s?he|they|his|her|its|their|(?:him|her|it|them)sel(?:f|ves))\b/.exec(
    text.toLowerCase(),
  )?.[0];
  if (!word && /\bhim\b/.test(text)) return 'he';
  return (Object.keys(PRONOUNS) as Pronoun[]).find((pronoun) => PRONOUNS[pronoun].includes(word ?? ''));
}

/** By the first "he" or "she" from the answer's sentence on. */
export function isFemale({ near, own }: Setting): boolean {
  const onwards = near.slice(near.indexOf(own)).map(({ sentence }) => sentence.text);
  return /^(?:she|her)$/i.test(/\b(?:s?he|her|his|him)\b/i.exec(onwards.join(' '))?.[0] ?? '');
}

/** The answer's own pronoun, or else one for the first thing that the question names. */
export function pronounFor(setting: Setting, question: string): Pronoun {
  const { own, near, written, bank, story } = setting;
  const stated = pronounIn(written) ?? (question ? undefined : pronounIn(own.sentence.words[0]?.lower ?? ''));
  if (stated) return stated;
  const asked = ` ${keyOf(question)} `;
  const [subject = own.nouns[0]] = [own, ...near]
    .flatMap(({ nouns }) => nouns)
    .map((noun) => ({ noun, at: asked.indexOf(` ${keyOf(noun.core)} `) }))
    .filter(({ noun, at }) => at >= 0 && question.toLowerCase().includes(noun.core.toLowerCase()))
    .sort((a, b) => a.at - b.at || b.noun.core.length - a.noun.core.length)
    .map(({ noun }) => noun);
  if (!subject) return 'it';
  const sort = setting.sortOf(subject);
  const isPeople = sort === 'name' && /[^s]s$/.test(subject.core) && !/States$/.test(subject.core);
  if (subject.plural || isPeople || /^\w+ \w+ (?:the )?\w+ and /.test(question)) return 'they';
  const isRole = bank.confusable.holding(keyOf(subject.core)).some((set) => set.sort === 'role');
  if (sort !== 'person' && !isRole && story < STORY) return 'it';
  return isFemale(setting) ? 'she' : 'he';
}

function agreeing(verb: string, plural: boolean, isPast: boolean): string | undefined {
  const irregular = (plural ? PLURAL : SINGULAR)[verb];
  if (irregular || isPast || isPastVerb(verb) || AUXILIARIES.has(verb) || verb === 'cannot') return irregular ?? verb;
  return plural ? conjugated(verb, 'present', 'plain') : conjugated(verb, 'plain', 'present');
}

/** Nothing where that would take more than its pronouns and one verb, or would give a thing what only a person has. */
export function withPronoun(phrase: string, wanted: Pronoun, isPast: boolean): string | undefined {
  const had = pronounIn(phrase);
  if (!had || had === wanted) return phrase;
  const words = phrase.split(' ');
  const [subject, ...others] = words.flatMap((word, at) => (word === had ? [at] : []));
  const isPerson = (pronoun: Pronoun): boolean => pronoun === 'he' || pronoun === 'she';
  if ((isPerson(had) && wanted === 'it') || (had === 'it' && isPerson(wanted))) return undefined;
  const object = { he: 'him', she: 'her', it: 'it', they: 'them' }[wanted];
  const changed = words.map((word) =>
    word === 'him' && had === 'he' ? object : (PRONOUNS[wanted][PRONOUNS[had].indexOf(word)] ?? word),
  );
  if (subject === undefined || (had === 'they') === (wanted === 'they')) return changed.join(' ');
  const verb = agreeing(words[subject + 1] ?? '', wanted === 'they', isPast);
  // "He was a stranger" has no plural so near.
  const isCounted = /^(?:is|was|are|were) (?:an?|the|\w+s)\b/.test(words.slice(subject + 1).join(' '));
  return verb && others.length === 0 && !isCounted ? changed.with(subject + 1, verb).join(' ') : undefined;
}
