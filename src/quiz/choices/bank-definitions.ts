/** Proposes the bank's definitions for an answer that is one, and the terms whose definitions are like the question. */

import { conjugated, inNumber } from '../../english/inflection.ts';
import { keyWords, shareIn, stem } from '../../english/words.ts';
import type { Features } from '../../model/feed-forward.ts';
import { dot } from '../meanings.ts';
import { ARTICLE, type Candidate, nameLike, termLike, UNEVEN, unevenness } from './candidate.ts';
import { isCapital } from './find-sets.ts';
import { LONGEST_TERM } from './forms.ts';
import type { Entry } from './phrase-bank.ts';
import { kindAskedFor, kindOf } from './question-kind.ts';
import { areOfOneSort, definesPlural, mayDefineToo } from './rival-definitions.ts';
import { OWNER, type Setting, STORY } from './setting.ts';
import { definitionOfAnswer, termDefined } from './statements.ts';
import { keyOf } from './term-bank.ts';

/** So many entries are looked at closely, for so many definitions or terms. */
const [SHORTLIST, DEFINITIONS, TERMS] = [36, 12, 8];

interface Wanted {
  readonly term: string;
  readonly definition: string;
  readonly kind: string;
}

/** The entries of other terms, the most alike first. */
function entriesLike(setting: Setting, { term, definition, kind }: Wanted): { entry: Entry; origin: Features }[] {
  const { meanings, phrases, topic, bank } = setting;
  const [named, described] = [meanings.vector(term), meanings.vector(definition)];
  const siblings = bank.confusable.holding(keyOf(term)).flatMap(({ members }) => members.map(({ key }) => key));
  const drift = meanings.mean([term, definition, setting.own.sentence.text]).map((value, i) => value + (topic[i] ?? 0));
  return phrases.entries
    .filter((entry) => areOfOneSort(setting, kind, entry.kind))
    .map((entry) => ({ entry, near: dot(entry.field, drift) + Number(siblings.includes(entry.key)) }))
    .sort((a, b) => b.near - a.near)
    .slice(0, SHORTLIST)
    .map(({ entry }) => {
      const origin = {
        termsAlike: 3 * dot(meanings.vector(entry.term.core), named),
        termsOverlap: shareIn(keyWords(entry.term.core), keyWords(term)),
        termsSiblings: Number(siblings.includes(entry.key)),
        termInText: Number(setting.isInText(entry.key)),
        definitionsAlike: 3 * dot(meanings.vector(entry.definition), described),
        definitionsOverlap: 2 * shareIn(keyWords(entry.definition), keyWords(definition)),
        kindsAlike: 2 * meanings.closeness(entry.kind, kind),
        kindsSame: Number(stem(entry.kind) === stem(kind)),
        fieldTopic: 4 * dot(entry.field, topic),
        fieldAnswer: 4 * dot(entry.field, described),
      };
      const { termsAlike, termsSiblings, definitionsAlike, kindsAlike, fieldTopic } = origin;
      return { entry, origin, score: termsAlike / 2 + termsSiblings + definitionsAlike + kindsAlike / 2 + fieldTopic };
    })
    .sort((a, b) => b.score - a.score);
}

/** "Taxes that fall on imports" for "a tax that falls on imports". Nothing where more would have to change. */
function inPlural({ definition, kind }: Entry): string | undefined {
  const [, opening, relative = '', verb = '', rest = ''] =
    new RegExp(`^an? ((?:\\S+ ){0,2}?${kind})(?:( (?:that|who) )(\\w+))?( .*)$`).exec(definition) ?? [];
  if (!opening || /\b(?:its?|his|her|and|or|whose|that|who|which)\b/.test(rest)) return undefined;
  const agreed = { is: 'are', has: 'have' }[verb] ?? (verb.endsWith('s') ? conjugated(verb, 'present', 'plain') : verb);
  return agreed === undefined ? undefined : inNumber(opening, true) + relative + agreed + rest;
}

export function bankDefinitions(setting: Setting, question: string): Candidate[] {
  const { answer, form, lead } = setting;
  const term = termDefined(setting, question);
  if (!term || lead || (form !== 'noun' && form !== 'list')) return [];
  const kind = kindOf(answer.core);
  const plural = definesPlural(setting.written);
  const found = entriesLike(setting, { term, definition: answer.core, kind }).flatMap(({ entry, origin }) => {
    const isPlural = definesPlural(entry.definition);
    const whole = isPlural === plural ? entry.definition : plural ? inPlural(entry) : undefined;
    if (!whole || mayDefineToo(setting, term, entry.term.core, entry.definition)) return [];
    const core = whole.replace(ARTICLE, '');
    const text = /^(?:an?|the)$/.test(answer.before?.lower ?? '') ? core : whole;
    if (unevenness(setting, text.length) > Math.log(UNEVEN)) return [];
    return [
      {
        text,
        core,
        defines: entry.key,
        origin: { 'source=bankDefinition': 1, ...origin, inflected: Number(isPlural !== plural) },
      },
    ];
  });
  return found.slice(0, DEFINITIONS);
}

export function bankTerms(setting: Setting, question: string): Candidate[] {
  const { answer, form, own, lead, story } = setting;
  const sort = setting.sortOf(answer);
  const isTerm = form === 'noun' && answer.words.length <= LONGEST_TERM && (!sort || sort === 'name');
  const hasSets = setting.bank.confusable.holding(setting.key).length > 1;
  if (!isTerm || hasSets || OWNER.test(lead) || story > STORY) return [];
  const defined = definitionOfAnswer(setting);
  const definition = defined ?? (question || own.sentence.text);
  const kind = kindAskedFor(question) ?? kindOf(defined ?? answer.core);
  return entriesLike(setting, { term: answer.core, definition, kind })
    .filter(({ entry }) => isCapital(entry.term.core) === (sort === 'name'))
    .slice(0, TERMS)
    .map(({ entry, origin }) => (sort ? nameLike : termLike)(setting, entry.term, { 'source=bankTerm': 1, ...origin }));
}
