/** Where wrong choices come from. Each source offers candidates in the answer's form, scored by how well they would fool. */

import { verbPhrases } from '../../english/chunks.ts';
import { FAMILIES, type Family, familiesOf, type Member } from '../../english/families.ts';
import { inFormOf, type Naming, withArticle } from '../../english/naming.ts';
import type { Phrase } from '../../english/phrases.ts';
import { inflected } from '../../english/tagged.ts';
import type { TaggedSentence } from '../../english/tagged-text.ts';
import { isVague } from '../../english/vague.ts';
import { keyWords, shareIn, stem, stemKey } from '../../english/words.ts';
import type { Meanings } from '../meanings.ts';
import { listsIn, sameThing } from './also-right.ts';

/** A candidate that scores less would fool nobody. */
const PLAUSIBLE = 0.24;
/** The score of one that is known to be of the answer's kind. */
export const SAME_KIND = 0.7;
const LIKE_KIND = 0.4;
const IN_THE_TEXT = 0.1;
/** Two nouns that are closer than this may be one thing in two words, unless a list sets them apart. */
const SYNONYMS = 0.48;

export interface Candidate {
  readonly text: string;
  /** What it is known by, when it is compared with the answer and the question. */
  readonly core: string;
  readonly score: number;
}

export interface Setting {
  readonly answer: Phrase;
  readonly near: readonly TaggedSentence[];
  readonly meanings: Meanings;
}

const isProper = ({ sort }: Phrase): boolean => sort === 'person' || sort === 'place' || sort === 'name';

const bySurname = ({ sort, words, head }: Phrase): boolean =>
  sort === 'person' && words.length === 1 && !head.tags.has('FirstName');

function offer({ answer }: Setting, naming: Naming, score: number): Candidate[] {
  const { core } = naming;
  if (score < PLAUSIBLE) return [];
  if (answer.sort !== 'term') {
    // A name keeps its own article, except where the highlight left the answer's out.
    const article = !answer.article && answer.before?.lower === 'the' ? '' : naming.article;
    const unlike = Boolean(article) !== Boolean(answer.article);
    return [{ core, text: withArticle(article, core), score: score - (unlike ? 0.15 : 0) }];
  }
  const text = inFormOf(answer, naming);
  if (text) return [{ core, text, score }];
  // Among "oxygen", "heat" and "light", "enzymes" is no giveaway.
  const standsBare = !answer.article && (naming.plural || !naming.article);
  return standsBare ? [{ core, text: core, score: score - 0.12 }] : [];
}

/** A member under the name that is most like the answer's: "Darwin" for "Mendel", "the Pacific" for "the Atlantic". */
function namedLike(answer: Phrase, member: Member): Naming {
  const { length } = answer.words;
  if (bySurname(answer)) return { ...member, core: member.core.replace(/^.* /, '') };
  const shorter = member.names.find((name) => member.core.startsWith(name) && name.split(' ').length === length);
  const counted = answer.sort === 'term' && answer.article === 'a' && member.article === 'the';
  // "The French" for "the Portuguese".
  const isPeople = answer.sort === 'name' && answer.head.tags.has('Demonym') && !member.article;
  return { ...member, core: shorter ?? member.core, article: counted || isPeople ? answer.article : member.article };
}

/** A person who is in no family is matched to the families whose titles, such as "poet", the text uses. */
function familiesByRole({ sort, sentence, start, end }: Phrase): Family[] {
  const around = keyWords(sentence.text.slice(Math.max(0, start - 40), end + 40));
  return sort === 'person' ? FAMILIES.filter(({ roles }) => roles.some((role) => around.includes(role))) : [];
}

function fromFamilies(setting: Setting): Candidate[] {
  const { answer, near, meanings } = setting;
  const inText = new Set(near.flatMap(({ nouns }) => nouns.map(({ core }) => stemKey(core))));
  const isInText = (member: Member): boolean => member.keys.some((key) => inText.has(key));
  const own = familiesOf(answer.core);
  return (own.length ? own : familiesByRole(answer)).flatMap(({ members }) => {
    // A word may be in several families. The text's other words tell which is meant.
    const meant = (own.length ? SAME_KIND : LIKE_KIND) + 0.05 * members.filter(isInText).length;
    return members.flatMap((member, place) => {
      const familiar = (isInText(member) ? IN_THE_TEXT : 0) - 0.01 * place;
      return offer(
        setting,
        namedLike(answer, member),
        meant + familiar + meanings.closeness(answer.core, member.core) / 4,
      );
    });
  });
}

/** The answer with one word changed for another of its family: "the western coast", "protein molecules". */
function withOneWordChanged(setting: Setting): Candidate[] {
  const { answer, meanings } = setting;
  if (answer.sort !== 'term' || answer.words.length < 2 || familiesOf(answer.core).length) return [];
  const written = answer.core.split(' ');
  const noun = answer.head.lower;
  return written.slice(0, -1).flatMap((word, at) =>
    familiesOf(word).flatMap(({ sort, members }) =>
      members.flatMap(({ core: name, plural }) => {
        if (name.includes(' ') || sameThing(name, word) || word.toLowerCase() === noun) return [];
        // Not every member goes with the noun: "chemical conductivity" is a thing that "chemical appearance" is not.
        const goesWith = meanings.closeness(name, noun) - meanings.closeness(word, noun);
        const score = (sort === 'term' ? 0.2 : 0.35) + (meanings.closeness(word, name) + goesWith) / 2;
        const core = written.with(at, plural ? inflected(name, false) : name).join(' ');
        return offer(setting, { ...answer, core }, score);
      }),
    ),
  );
}

/** "Veins" and "arteries" for "narrow capillaries". */
function fromFamilyOfHead(setting: Setting): Candidate[] {
  const { answer, meanings } = setting;
  if (answer.sort !== 'term' || familiesOf(answer.core).length) return [];
  const rest = / of .*/.exec(answer.core)?.[0] ?? '';
  return familiesOf(answer.head.lower)
    .flatMap(({ members }) => members)
    .flatMap((member) => offer(setting, member, 0.2 + meanings.closeness(answer.core, member.core) / 2))
    .map((candidate) => ({ ...candidate, text: candidate.text + rest }));
}

function nounsFromText(setting: Setting): Candidate[] {
  const { answer, near, meanings } = setting;
  const siblings = near
    .flatMap(({ nouns }) => listsIn(nouns))
    .filter((list) => list.some(({ core }) => stemKey(core) === stemKey(answer.core)))
    .flat();
  const sameSort = near.flatMap(({ nouns }) => nouns).filter((phrase) => phrase.sort === answer.sort);
  return sameSort.flatMap((phrase) => {
    const whole = meanings.closeness(answer.core, phrase.core);
    if (isProper(answer))
      return offer(
        setting,
        bySurname(answer) && !phrase.head.tags.has('FirstName') ? { ...phrase, core: phrase.head.text } : phrase,
        whole / 2 + (answer.sort === 'name' ? 0.12 : 0.5),
      );
    if (isVague(phrase)) return [];
    if (siblings.includes(phrase)) return offer(setting, phrase, SAME_KIND + whole / 4);
    const heads = meanings.closeness(answer.head.lower, phrase.head.lower);
    // "Federal government" and "national government" are one thing, and nothing here can tell that.
    if (
      Math.max(heads, whole) > SYNONYMS ||
      stem(answer.head.lower).slice(0, 4) === stem(phrase.head.lower).slice(0, 4)
    )
      return [];
    const uneven = 0.03 * Math.abs(answer.words.length - phrase.words.length);
    return offer(setting, phrase, (heads + whole) / 2 + IN_THE_TEXT - uneven);
  });
}

/** For an answer that no family holds: the members of those that are closest to it as a whole. */
function fromOtherFamilies(setting: Setting): Candidate[] {
  const { answer, meanings } = setting;
  if (familiesOf(answer.core).length || answer.sort === 'person') return [];
  const likeness = (member: Member): number =>
    (meanings.closeness(answer.head.lower, member.core) + meanings.closeness(answer.core, member.core)) / 2;
  return FAMILIES.filter(({ sort }) => sort === answer.sort).flatMap(({ members }) => {
    const fit = members.reduce((sum, member) => sum + likeness(member), 0) / members.length;
    const distinct = members.filter((member) => likeness(member) < SYNONYMS || isProper(answer));
    return distinct.flatMap((member) => offer(setting, member, 0.7 * fit + 0.3 * likeness(member)));
  });
}

function verbForm({ head, sort }: Phrase): string | undefined {
  return sort === 'clause' ? sort : ['Gerund', 'PastTense', 'Infinitive'].find((form) => head.tags.has(form));
}

function clausesFromText({ answer, near, meanings }: Setting): Candidate[] {
  return near
    .flatMap(({ sentence }) => verbPhrases(sentence))
    .filter((phrase) => verbForm(phrase) === verbForm(answer) && phrase.head.lower !== 'including')
    .filter(({ words }) => words.length >= Math.min(3, answer.words.length))
    .filter(({ core }) => shareIn(keyWords(core), keyWords(answer.core)) < 0.5)
    .map(({ article, core, words }) => {
      const uneven = 0.1 * Math.abs(Math.log(words.length / answer.words.length));
      const unclear = words.some((word) => word.part === 'pronoun' || /^th(?:is|ese)$/.test(word.lower)) ? 0.1 : 0;
      const score = 0.32 + meanings.closeness(answer.core, core) / 3 - uneven - unclear;
      return { core, text: withArticle(article, core), score };
    });
}

function qualitiesFromText({ answer, near, meanings }: Setting): Candidate[] {
  return near
    .flatMap(({ sentence }) => sentence.words.filter((word) => word.part === answer.head.part))
    .map(({ lower }) => ({ core: lower, text: lower, score: meanings.closeness(answer.core, lower) }))
    .filter(({ score }) => score < SYNONYMS);
}

/** The plausible ones, best first. Some of them may be right. */
export function candidatesFor(setting: Setting): Candidate[] {
  const { sort } = setting.answer;
  let sources = [fromFamilies, withOneWordChanged, fromFamilyOfHead, nounsFromText, fromOtherFamilies];
  if (sort === 'action' || sort === 'clause') sources = [clausesFromText];
  if (sort === 'quality') sources = [fromFamilies, qualitiesFromText];
  return sources
    .flatMap((source) => source(setting))
    .filter(({ score }) => score >= PLAUSIBLE)
    .sort((a, b) => b.score - a.score);
}
