/** Finds the term bank's sets that may hold things of the answer's kind. */

import { keyWords, stem } from '../../english/words.ts';
import { isOrdinaryWord } from '../../text/casing.ts';
import { isVerbForm, LONGEST_TERM } from './forms.ts';
import { fullName, surnameOf } from './names.ts';
import { isFemale } from './pronouns.ts';
import { kindAskedFor, kindOf } from './question-kind.ts';
import type { Setting } from './setting.ts';
import { definitionOfAnswer } from './statements.ts';
import { headOf, keyOf, type Member, type SetSort, type TermSet } from './term-bank.ts';

export const isCapital = (text: string): boolean => /^\p{Lu}\p{Ll}/u.test(text);

/** The sorts of set whose members could stand in the answer's place. */
export function sortsFor(setting: Setting): SetSort[] {
  const { form, answer } = setting;
  if (form === 'clause') return [];
  if (isVerbForm(form)) return ['action'];
  if (form === 'quality') return ['quality'];
  const sort = setting.sortOf(answer);
  return sort ? [sort] : ['term', 'role'];
}

/** The sets that hold the answer itself. A capital must agree, so that "mercury" is no planet. */
function ownSets(setting: Setting): TermSet[] {
  const { answer, bank, key, form } = setting;
  const holding = (capital: boolean, sorts: readonly SetSort[]): TermSet[] =>
    bank.confusable
      .holding(key)
      .filter(
        ({ sort, members }) =>
          sorts.includes(sort) && members.some((each) => each.key === key && isCapital(each.core) === capital),
      );
  const capital = isCapital(answer.core);
  const found = holding(capital, sortsFor(setting));
  if (found.length > 0) return found;
  // A capital proves nothing at the start of a sentence or in "the King", nor does the tagger always know a term.
  const mayBeTerm = !capital || answer.before?.mark !== '' || answer.article !== '' || answer.before.lower === 'the';
  const sorts: SetSort[] = capital || form === 'quality' ? ['term', 'role'] : ['term', 'role', 'quality'];
  const others = [...holding(capital, sorts), ...(capital && mayBeTerm ? holding(false, sorts) : [])];
  // "Disgusted" has the key of "disgust", and is no noun.
  const isSameWord = ({ core }: Member): boolean => core.toLowerCase() === answer.core.toLowerCase();
  return form === 'quality' ? others.filter(({ members }) => members.some(isSameWord)) : others;
}

/** People whom the text calls by their surname alone. A "King" or a "Baker" needs others of the set in the text too. */
function setsBySurname(setting: Setting): TermSet[] {
  const { answer, names, bank } = setting;
  if (setting.sortOf(answer) !== 'person' || answer.article) return [];
  const name = fullName(answer, names).core;
  const surname = surnameOf(name);
  const first = /^(?:President|General|Dr\.?|Sir) \S+$/.test(name) || name === surname ? '' : name.split(' ')[0];
  const isThem = ({ core }: Member): boolean => surnameOf(core) === surname && (!first || core.startsWith(first));
  const isAbout = ({ members }: TermSet): boolean =>
    members.some((member) => !isThem(member) && names.some(({ core }) => surnameOf(core) === surnameOf(member.core)));
  return bank.confusable
    .withStems(keyWords(surname))
    .filter((set) => set.sort === 'person' && set.members.some(isThem))
    .filter((set) => first || !isOrdinaryWord(surname.toLowerCase()) || isAbout(set));
}

/** The nouns that the text puts beside the answer, as "poet" in "the poet Li Bai". */
function kindsBeside({ answer, own }: Setting): string[] {
  return own.nouns
    .filter(({ sort, start, end }) => sort === 'term' && Math.max(start - answer.end, answer.start - end) < 16)
    .map(({ core }) => core);
}

/** First names for a character in a story. */
function firstNames(setting: Setting): TermSet[] {
  const roles = isFemale(setting) ? ['girl', 'woman'] : ['boy', 'man'];
  const sets = setting.answer.words.length === 1 ? roles.flatMap((role) => setting.bank.labelled(role)) : [];
  return sets.filter(({ label }) => roles.includes(label));
}

/** By the way in which they were found, the surest first. */
export function findSets(setting: Setting, question: string): Record<string, TermSet[]> & { own: TermSet[] } {
  const { answer, bank, form, near } = setting;
  const fitting = (sets: readonly TermSet[]): TermSet[] => sets.filter(({ sort }) => sortsFor(setting).includes(sort));
  const withWords = (text: string): TermSet[] => keyWords(text).flatMap((word) => bank.confusable.withStems([word]));
  const withLabels = (kinds: readonly string[]): TermSet[] => fitting(kinds.flatMap((kind) => bank.labelled(kind)));
  const own = [...ownSets(setting), ...setsBySurname(setting)];
  if (form === 'clause') return { own: [] };
  if (isVerbForm(form)) return { own, related: fitting(withWords(`${question} ${answer.core}`)) };
  if (answer.words.length > LONGEST_TERM) return { own };
  const asked = kindAskedFor(question) ?? '';
  // A person's own words say nothing of who they are: a story's King has nothing to do with Martin Luther King.
  if (setting.sortOf(answer) === 'person') {
    return {
      own,
      labelled: withLabels([asked]),
      beside: withLabels(kindsBeside(setting)),
      related: own.length > 0 ? [] : firstNames(setting),
    };
  }
  const head = stem(headOf(answer.core));
  const inText = near.flatMap(({ nouns }) => nouns.flatMap(({ core }) => bank.confusable.holding(keyOf(core))));
  return {
    own,
    head: fitting(bank.confusable.withStems([head])).filter(({ members }) =>
      members.some((member) => member.head === head),
    ),
    labelled: withLabels([asked, answer.core]),
    defined: withLabels([kindOf(definitionOfAnswer(setting) ?? '')]),
    related:
      own.length > 0 || !sortsFor(setting).includes('term') ? [] : fitting([...withWords(answer.core), ...inText]),
  };
}
