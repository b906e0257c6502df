/** Proposes the bank's reasons, purposes and actions that are nearest in meaning to the question and the text. */

import { conjugated } from '../../english/inflection.ts';
import { keyWords, shareIn, stem } from '../../english/words.ts';
import { wordsOf } from '../../text/english.ts';
import { dot } from '../meanings.ts';
import { ARTICLE, type Candidate, UNEVEN, unevenness } from './candidate.ts';
import { isInPast, isVerbForm } from './forms.ts';
import type { PhraseSet, PhraseSort } from './phrase-bank.ts';
import { type Pronoun, pronounFor, pronounIn, withPronoun } from './pronouns.ts';
import { OWNER, type Setting } from './setting.ts';
import { termDefined } from './statements.ts';

/** So many sets are searched, for so many phrases. */
const [SETS, MOST] = [16, 20];
/** The answer's sentence may say what a phrase does, if it has this share of its words. */
const SAID = 0.6;
const CAUSE = /\b(?:because of|due to|caused by|led to|leads? to|result(?:s|ed)? (?:of|in|from))$/i;

/** Those that could stand in the answer's place, the likeliest first. */
function sortsFor({ form, lead, answer, own }: Setting): PhraseSort[] {
  if (OWNER.test(lead)) return [];
  if (form === 'clause') {
    const past = isInPast(answer.words) ?? isInPast(own.sentence.words);
    return past ? ['past reason', 'past result'] : ['reason', 'result'];
  }
  if (!isVerbForm(form)) return CAUSE.test(lead || own.sentence.text.slice(0, answer.start).trim()) ? ['cause'] : [];
  const opener = lead.split(' ').at(-1) || answer.before?.lower;
  if (opener === 'to') return ['purpose', 'action'];
  return opener === 'by' ? ['means', 'action'] : ['action', 'means', 'purpose'];
}

function worded({ form }: Setting, sort: PhraseSort, member: string, pronoun: Pronoun): string | undefined {
  // "Farmers lost their land" and "split light into its colors" have an owner of their own.
  const hasOwnSubject = !pronounIn(member.split(' ', isVerbForm(form) ? 3 : 1).join(' '));
  const phrase =
    hasOwnSubject && pronounIn(member) !== 'he' ? member : withPronoun(member, pronoun, sort.startsWith('past'));
  if (!phrase || !isVerbForm(form)) return phrase;
  const [first = '', ...rest] = phrase.split(' ');
  const verb = conjugated(first, sort === 'means' ? 'gerund' : 'plain', form);
  return verb && [verb, ...rest].join(' ');
}

export function bankPhrases(setting: Setting, question: string): Candidate[] {
  const { answer, own, meanings, phrases, topic } = setting;
  const sorts = answer.words.length > 1 ? sortsFor(setting) : [];
  // A reason or an action does not say what a term is.
  if (sorts.length === 0 || (!setting.lead && termDefined(setting, question))) return [];
  const pronoun = pronounFor(setting, question);
  const [asked, answered] = [meanings.vector(question || own.sentence.text), meanings.vector(answer.core)];
  const measure = (set: PhraseSet) => {
    const fit = {
      setTopic: dot(set.vector, topic),
      setAsked: dot(set.vector, asked),
      setAnswer: dot(set.vector, answered),
      setLabel: dot(set.label, asked),
    };
    const total = 1.5 * fit.setTopic + fit.setAsked + fit.setAnswer + fit.setLabel / 2;
    return { set, fit, total: total - (set.sort === sorts[0] ? 0 : 0.1) };
  };
  const sets = phrases
    .setsAbout(topic)
    .filter(({ sort }) => sorts.includes(sort))
    .map(measure)
    .sort((a, b) => b.total - a.total);
  const scored = sets.slice(0, SETS).flatMap(({ set, fit, total }, rank) =>
    set.members.flatMap((member) => {
      const text = worded(setting, set.sort, member, pronoun);
      if (!text || unevenness(setting, text.length) > Math.log(UNEVEN)) return [];
      if (shareIn(keyWords(member), own.stems) >= SAID) return [];
      const vector = meanings.vector(member);
      const origin = {
        'source=bankPhrase': 1,
        [`phrase=${set.sort}`]: 1,
        [`pronouns=${pronounIn(member)}/${pronoun}`]: 1,
        ...Object.fromEntries(Object.entries(fit).map(([name, cosine]) => [name, 4 * cosine])),
        likeliestSort: Number(set.sort === sorts[0]),
        setRank: Math.log1p(rank) / 2,
        setAnswerMost: 3 * Math.max(...set.members.map((other) => dot(meanings.vector(other), answered))),
        [`subject=${set.subject}`]: 1,
        phraseTopic: 5 * dot(vector, topic),
        phraseAsked: 4 * dot(vector, asked),
        phraseAnswer: 4 * dot(vector, answered),
        phraseRarity: Math.max(
          ...wordsOf(member).map((word) => (setting.isInText(stem(word)) ? 0 : meanings.rarity(word))),
        ),
      };
      const likeness = dot(vector, topic) + dot(vector, asked) / 2 + Math.min(dot(vector, answered), 0.4) / 2;
      const score = total + likeness - unevenness(setting, text.length) / 3;
      return [{ score, candidate: { text, core: text.replace(ARTICLE, ''), origin } }];
    }),
  );
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST)
    .map(({ candidate }) => candidate);
}
