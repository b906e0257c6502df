/** Proposes the text's own terms, names and adjectives. */

import { joinedByOf } from '../../english/chunks.ts';
import type { Phrase } from '../../english/phrases.ts';
import { isVague } from '../../english/vague.ts';
import { isSmallWord } from '../../english/words.ts';
import { type Candidate, nameLike, termLike } from './candidate.ts';
import { LONGEST_TERM } from './forms.ts';
import { fullName } from './names.ts';
import type { Setting } from './setting.ts';
import { headOf } from './term-bank.ts';

const MOST = 20;

function nounsIn({ near }: Setting): Phrase[] {
  return near.flatMap(({ nouns }) =>
    nouns.flatMap((phrase, i) => {
      const next = nouns[i + 1];
      const joined = next && joinedByOf(phrase, next);
      return joined ? [phrase, joined] : [phrase];
    }),
  );
}

function nounLike(setting: Setting, mention: Phrase): Candidate {
  const { answer, names } = setting;
  const sort = setting.sortOf(answer);
  const origin = { 'source=text': 1 };
  if (!sort) return { ...termLike(setting, mention, origin), mention };
  const whole = fullName(mention, names);
  const bySurname = sort === 'person' && fullName(answer, names) !== answer;
  return { ...nameLike(setting, bySurname ? { ...whole, core: whole.head.text } : whole, origin), mention };
}

/** Each wording once, and only those that are most like the answer. */
function closest<Found extends { core: string }>({ answer, meanings }: Setting, found: readonly Found[]): Found[] {
  return [...new Map(found.toReversed().map((each) => [each.core, each])).values()]
    .map((each) => ({
      each,
      likeness: meanings.closeness(answer.core, each.core) + meanings.rarity(headOf(each.core)) / 8,
    }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST)
    .map(({ each }) => each);
}

export function fromText(setting: Setting): Candidate[] {
  const { answer, form, near } = setting;
  if (form === 'quality') {
    const words = near.flatMap(({ sentence }) => sentence.words);
    const alike = words.filter(({ part, lower }) => part === answer.head.part && !isSmallWord(lower));
    return closest(
      setting,
      alike.map(({ lower }) => ({ core: lower, text: lower, origin: { 'source=text': 1 } })),
    );
  }
  if (form !== 'noun' || answer.words.length > LONGEST_TERM) return [];
  const sort = setting.sortOf(answer);
  const alike = nounsIn(setting).filter(
    (noun) => noun.sort !== 'number' && setting.sortOf(noun) === sort && !isVague(noun),
  );
  return closest(setting, alike).map((mention) => nounLike(setting, mention));
}
