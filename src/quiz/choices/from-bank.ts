/** Proposes members of the term bank's sets. */

import { conjugated } from '../../english/inflection.ts';
import { stem } from '../../english/words.ts';
import type { Features } from '../../model/feed-forward.ts';
import { dot } from '../meanings.ts';
import { type Candidate, nameLike, termLike } from './candidate.ts';
import { findSets, isCapital, sortsFor } from './find-sets.ts';
import { isPastVerb, isVerbForm } from './forms.ts';
import { surnameOf } from './names.ts';
import { kindAskedFor } from './question-kind.ts';
import type { Setting } from './setting.ts';
import { headOf, keyOf, type Member, type TermSet } from './term-bank.ts';

/** The most sets that one way of finding them adds, and the most terms that the glossaries add. */
const SETS = 3;
const SETS_BESIDE_OWN = 1;
const GLOSSARY_TERMS = 10;

/** With the answer's form of verb. */
function actionLike({ form }: Setting, { core }: Member, origin: Features): Candidate[] {
  const [first = '', ...rest] = core.split(' ');
  const written = /ing$/.test(first)
    ? 'gerund'
    : /[^s]s$/.test(first)
      ? 'present'
      : isPastVerb(first)
        ? 'past'
        : 'plain';
  const verb = isVerbForm(form) ? conjugated(first, written, form) : undefined;
  const text = [verb, ...rest].join(' ');
  return verb ? [{ core: text, text, origin: { ...origin, conjugated: Number(verb !== first) } }] : [];
}

function memberLike(setting: Setting, { sort }: TermSet, member: Member, origin: Features): Candidate[] {
  const { answer } = setting;
  if (sort === 'action') return actionLike(setting, member, origin);
  if (sort === 'term' || sort === 'role') return [termLike(setting, member, origin)];
  if (sort === 'quality') return [nameLike(setting, { ...member, article: answer.article }, origin)];
  const bySurname = sort === 'person' && answer.words.length === 1 && !/ (?:the|of) /.test(member.core);
  return [nameLike(setting, bySurname ? { ...member, core: surnameOf(member.core) } : member, origin)];
}

function fromSets(setting: Setting, question: string): Candidate[] {
  const { answer, meanings, isInText, topic } = setting;
  const [asked, answered] = [meanings.vector(question), meanings.vector(answer.core)];
  const seen = new Set<TermSet>();
  const sets = findSets(setting, question);
  return Object.entries(sets).flatMap(([source, found]) => {
    const measured = [...new Set(found)]
      .filter((set) => !seen.has(set))
      .map((set) => {
        const vector = meanings.vector(set.wording);
        const fit = { topic: dot(vector, topic), asked: dot(vector, asked), answer: dot(vector, answered) };
        const inText = set.members.filter(({ key }) => key !== setting.key && isInText(key)).length;
        return { set, ...fit, inText, total: 2 * fit.topic + fit.asked + fit.answer + Math.log1p(inText) / 5 };
      })
      .sort((a, b) => b.total - a.total);
    return measured
      .slice(0, source === 'own' || sets.own.length === 0 ? SETS : SETS_BESIDE_OWN)
      .flatMap(({ set, ...fit }, rank) => {
        seen.add(set);
        const ofSet = {
          [`source=${source}`]: 1,
          [`set=${set.sort}`]: 1,
          [`${source}Rank`]: rank / 2,
          [`${source}Topic`]: 2 * fit.topic,
          [`${source}Asked`]: 2 * fit.asked,
          [`${source}Answer`]: 2 * fit.answer,
          behindBest: 3 * ((measured[0]?.total ?? 0) - fit.total),
          setInText: Math.log1p(fit.inText),
          labelInText: Number(isInText(stem(headOf(set.label)))),
          labelAsked: 2 * meanings.closeness(set.label, kindAskedFor(question) ?? question),
        };
        return set.members.flatMap((member, place) => memberLike(setting, set, member, { ...ofSet, place: place / 5 }));
      });
  });
}

/** The terms that are taught beside the answer in a textbook. */
function fromGlossaries(setting: Setting): Candidate[] {
  const { answer, bank, meanings, key } = setting;
  if (!sortsFor(setting).includes('term')) return [];
  return bank.glossaries
    .holding(key)
    .flatMap(({ members }) => members.filter(({ core }) => !isCapital(core)))
    .map((member) => ({ member, closeness: meanings.closeness(answer.core, member.core) }))
    .sort((a, b) => b.closeness - a.closeness)
    .slice(0, GLOSSARY_TERMS)
    .map(({ member }) => termLike(setting, member, { 'source=glossary': 1 }));
}

/** "Mass and speed" for "size and direction": each part gives way to another of its set. */
function listsLike(setting: Setting): Candidate[] {
  const { answer, own, bank } = setting;
  const parts = own.nouns.filter(({ start, end }) => start >= answer.start && end <= answer.end);
  const others = parts.map((part) => {
    const within = { ...setting, answer: part, form: 'noun' as const, key: keyOf(part.core), lead: '' };
    const taken = parts.flatMap(({ core }) => bank.namesFor(keyOf(core)));
    return fromSets(within, '').filter(
      ({ core, origin }) => (origin['source=own'] || origin['source=head']) && !taken.includes(keyOf(core)),
    );
  });
  if (parts.length < 2) return [];
  const joint = / or /.test(answer.core) ? 'or' : 'and';
  return [0, 1, 2, 3].flatMap((turn) => {
    const picked = others.flatMap((each, at) => each[turn * parts.length + at] ?? []);
    const texts = [...new Set(picked.map(({ text }) => text))];
    if (texts.length < parts.length) return [];
    const text = `${texts.slice(0, -1).join(', ')}${/, (?:and|or) /.test(answer.core) ? ',' : ''} ${joint} ${texts.at(-1)}`;
    const ownShare = picked.filter(({ origin }) => origin['source=own']).length / picked.length;
    return [{ core: text, text, origin: { 'source=list': 1, ownShare, place: turn / 3 } }];
  });
}

export function fromBank(setting: Setting, question: string): Candidate[] {
  if (setting.form === 'list') return listsLike(setting);
  return [...fromSets(setting, question), ...fromGlossaries(setting)];
}
