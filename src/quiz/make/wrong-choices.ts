/** Picks the wrong choices for an answer. Each source offers candidates with a score, and the best safe ones are kept. */

import { alsoRight, listsIn, sameThing } from './also-right.ts';
import { FAMILIES, familiesOf, type Member } from './families.ts';
import type { Parsed } from './lesson.ts';
import type { Meanings } from './meanings.ts';
import { inFormOf, type Naming, withArticle } from './naming.ts';
import { type Phrase, verbPhrases } from './phrases.ts';
import { isVague } from './vague.ts';
import { capitalised, keyOf, keyWords, shareIn, stem } from './words.ts';
import { wrongNumbers } from './wrong-numbers.ts';

export const WRONG_CHOICES = 3;

/** A candidate that scores less would fool nobody. */
const PLAUSIBLE = 0.2;
/** Two nouns that are closer than this may be one thing in two words, unless a list sets them apart. */
const SYNONYMS = 0.55;
const SAME_KIND = 0.7;
const IN_THE_TEXT = 0.15;

export interface WrongChoice {
  readonly text: string;
  /** From `PLAUSIBLE` up. Over `SAME_KIND`, it is known to be of the answer's kind. */
  readonly score: number;
}

interface Candidate extends WrongChoice {
  /** What it is known by, when it is compared with the answer and the question. */
  readonly core: string;
}

interface Setting {
  readonly answer: Phrase;
  readonly near: readonly Parsed[];
  readonly meanings: Meanings;
}

const isProper = ({ sort }: Phrase): boolean => sort === 'person' || sort === 'place' || sort === 'name';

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
  return !answer.article && (naming.plural || !naming.article) ? [{ core, text: core, score: score - 0.12 }] : [];
}

function fromFamilies(setting: Setting): Candidate[] {
  const { answer, near, meanings } = setting;
  const inText = new Set(near.flatMap(({ nouns }) => nouns.map(({ core }) => keyOf(core))));
  const isInText = (member: Member): boolean => member.keys.some((key) => inText.has(key));
  const surnameOnly = answer.sort === 'person' && answer.words.length === 1;
  return familiesOf(answer.core).flatMap(({ members }) =>
    members.flatMap((member) => {
      const core = surnameOnly ? member.core.replace(/^.* /, '') : member.core;
      // A word may be in several families. The text's other words tell which is meant.
      const meant = 0.05 * members.filter(isInText).length + (isInText(member) ? IN_THE_TEXT : 0);
      return offer(setting, { ...member, core }, SAME_KIND + meant + meanings.closeness(answer.core, core) / 4);
    }),
  );
}

/** "The western coast" for "the eastern coast". */
function withOtherQuality(setting: Setting): Candidate[] {
  const { answer, meanings } = setting;
  const [first, second] = answer.words;
  if (!first || !second || answer.sort !== 'term') return [];
  const quality = answer.core.slice(0, first.text.length);
  return familiesOf(quality)
    .filter(({ sort }) => sort === 'quality')
    .flatMap(({ members }) => members.filter(({ core }) => !sameThing(core, quality)))
    .flatMap(({ core }) => {
      const score = SAME_KIND + meanings.closeness(quality, core) / 4;
      return offer(setting, { ...answer, core: core + answer.core.slice(quality.length) }, score);
    });
}

function nounsFromText(setting: Setting): Candidate[] {
  const { answer, near, meanings } = setting;
  const siblings = near
    .flatMap(({ nouns }) => listsIn(nouns))
    .filter((list) => list.some(({ core }) => keyOf(core) === keyOf(answer.core)))
    .flat();
  const sameSort = near.flatMap(({ nouns }) => nouns).filter((phrase) => phrase.sort === answer.sort);
  return sameSort.flatMap((phrase) => {
    const whole = meanings.closeness(answer.core, phrase.core);
    if (isProper(answer)) return offer(setting, phrase, (answer.sort === 'name' ? 0.15 : 0.5) + whole);
    if (isVague(phrase)) return [];
    if (siblings.includes(phrase)) return offer(setting, phrase, SAME_KIND + whole / 4);
    const heads = meanings.closeness(answer.head.lower, phrase.head.lower);
    // "Federal government" and "national government" are one thing, and nothing here can tell that.
    if (heads > SYNONYMS || stem(answer.head.lower) === stem(phrase.head.lower)) return [];
    const uneven = 0.03 * Math.abs(answer.words.length - phrase.words.length);
    return offer(setting, phrase, (heads + whole) / 2 + IN_THE_TEXT / 2 - uneven);
  });
}

/** For an answer that no family holds: the members that are closest to it, or to what the text calls it. */
function fromOtherFamilies(setting: Setting): Candidate[] {
  const { answer, meanings } = setting;
  if (familiesOf(answer.core).length) return [];
  const likeness = (member: Member): number =>
    (meanings.closeness(answer.head.lower, member.core) + meanings.closeness(answer.core, member.core)) / 2;
  return FAMILIES.filter(({ sort }) => sort === answer.sort && sort !== 'person').flatMap(({ members }) => {
    const fit = members.reduce((sum, member) => sum + likeness(member), 0) / members.length;
    const distinct = members.filter((member) => likeness(member) < SYNONYMS || isProper(answer));
    return distinct.flatMap((member) => offer(setting, member, (fit + likeness(member)) / 2 - 0.03));
  });
}

function verbForm({ head, sort }: Phrase): string {
  if (sort === 'clause') return sort;
  return head.tags.has('Gerund')
    ? 'doing'
    : head.tags.has('PastTense')
      ? 'did'
      : head.tags.has('Infinitive')
        ? 'do'
        : 'does';
}

function clausesFromText({ answer, near, meanings }: Setting): Candidate[] {
  return near
    .flatMap(({ sentence }) => verbPhrases(sentence))
    .filter((phrase) => verbForm(phrase) === verbForm(answer))
    .filter(({ core }) => shareIn(keyWords(core), keyWords(answer.core)) < 0.5)
    .map(({ article, core, words }) => {
      const uneven = 0.1 * Math.abs(Math.log(words.length / answer.words.length));
      const unclear = words.some((word) => word.part === 'pronoun' || /^th(?:is|ese)$/.test(word.lower)) ? 0.15 : 0;
      const score = 0.25 + meanings.closeness(answer.core, core) / 3 - uneven - unclear;
      return { core, text: withArticle(article, core), score };
    });
}

function qualitiesFromText({ answer, near, meanings }: Setting): Candidate[] {
  return near
    .flatMap(({ sentence }) => sentence.words.filter((word) => word.part === answer.head.part))
    .map(({ lower }) => ({ core: lower, text: lower, score: meanings.closeness(answer.core, lower) }))
    .filter(({ score }) => score < SYNONYMS);
}

function candidatesFor(setting: Setting): Candidate[] {
  const { sort } = setting.answer;
  if (sort === 'action' || sort === 'clause') return clausesFromText(setting);
  if (sort === 'quality') return [...fromFamilies(setting), ...qualitiesFromText(setting)];
  return [fromFamilies, withOtherQuality, nounsFromText, fromOtherFamilies].flatMap((source) => source(setting));
}

/** With the answer's opening words and its capitals. */
function dressed(choice: string, answer: Phrase, written: string): string {
  const whole = answer.lead ? `${answer.lead} ${choice}` : choice;
  if (!/\p{Ll}/u.test(answer.sentence.text)) return whole.toUpperCase();
  const ownCapital = !answer.lead && !answer.article && /^\p{Lu}/u.test(answer.core);
  return /^\p{Lu}/u.test(written) && (!ownCapital || answer.sort === 'term') ? capitalised(whole) : whole;
}

/** Up to three, best first. `written` is the answer as the student will see it. */
export function wrongChoices(written: string, question: string, setting: Setting): WrongChoice[] {
  const { answer, near } = setting;
  if (answer.sort === 'number') {
    const numbers = wrongNumbers(written, answer, question, near);
    return numbers.slice(0, WRONG_CHOICES).map((text) => ({ text, score: SAME_KIND }));
  }
  const isRight = alsoRight(answer, question, near);
  const plausible = candidatesFor(setting).filter(({ score }) => score >= PLAUSIBLE);
  const kept: Candidate[] = [];
  for (const candidate of plausible.sort((a, b) => b.score - a.score)) {
    if (!isRight(candidate.core) && !kept.some(({ core }) => sameThing(core, candidate.core))) kept.push(candidate);
    if (kept.length === WRONG_CHOICES) break;
  }
  return kept.map(({ text, score }) => ({ text: dressed(text, answer, written), score }));
}
