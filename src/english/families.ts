/** Looks an answer up among the sets of things of one kind. */

import { NAMES, PEOPLE, PLACES, QUALITIES, TERMS } from './family-lists.ts';
import { type Article, type Naming, splitArticle } from './naming.ts';
import { keyWords, stemKey } from './words.ts';

export interface Member extends Naming {
  /** All of its names, without their articles. */
  readonly names: readonly string[];
  readonly keys: readonly string[];
}

export interface Family {
  readonly sort: 'person' | 'place' | 'name' | 'term' | 'quality';
  readonly members: readonly Member[];
  /** What a text calls such a person. */
  readonly roles: readonly string[];
}

const PLURAL = /(?:[^siuca]s|(?<!t)ics|bacteria|fungi|mitochondria)$/;
const UNCOUNTED = /^(?:physics|economics|diabetes|plate tectonics)$/;

function memberOf(names: string, sort: Family['sort']): Member {
  const cores = names.split('/').map((name) => splitArticle(name)[1]);
  const [article, core]: [Article, string] = splitArticle(names.split('/')[0] ?? '');
  const plural = sort === 'term' && PLURAL.test(core) && !UNCOUNTED.test(core);
  const surnames = sort === 'person' ? cores.map((name) => name.split(' ').at(-1) ?? name) : [];
  return { article, core, plural, names: cores, keys: [...cores, ...surnames].map(stemKey) };
}

function parse(lines: string, sort: Family['sort']): Family[] {
  return lines
    .trim()
    .split('\n')
    .map((line) => {
      const [members = '', roles] = line.split(': ').reverse();
      return { sort, roles: keyWords(roles ?? ''), members: members.split(', ').map((names) => memberOf(names, sort)) };
    });
}

export const FAMILIES: readonly Family[] = [
  ...parse(PEOPLE, 'person'),
  ...parse(PLACES, 'place'),
  ...parse(NAMES, 'name'),
  ...parse(TERMS, 'term'),
  ...parse(QUALITIES, 'quality'),
];

const BY_KEY = new Map<string, { family: Family; member: Member }[]>();
for (const family of FAMILIES) {
  for (const member of family.members) {
    for (const key of new Set(member.keys)) BY_KEY.set(key, [...(BY_KEY.get(key) ?? []), { family, member }]);
  }
}

/** A capital must agree, so that "mercury" is no planet and "turkey" no country. */
function entriesOf(core: string): { family: Family; member: Member }[] {
  const capital = (text: string): boolean => /^\p{Lu}/u.test(text);
  return (BY_KEY.get(stemKey(core)) ?? []).filter(({ family, member }) =>
    family.sort === 'quality' ? member.names.includes(core) : capital(member.core) === capital(core),
  );
}

export function familiesOf(core: string): Family[] {
  return entriesOf(core).map(({ family }) => family);
}

/** The keys of every known name for the same thing, its own among them. */
export function namesFor(core: string): string[] {
  return [stemKey(core), ...entriesOf(core).flatMap(({ member }) => member.keys)];
}
