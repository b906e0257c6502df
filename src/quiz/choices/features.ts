/** What the judge sees of a choice: its form, its meaning, its place in the term bank and what the text says of it. */

import { listsIn } from '../../english/lists.ts';
import type { Phrase } from '../../english/phrases.ts';
import { isSmallWord, keyWords, shareIn, stem } from '../../english/words.ts';
import type { Features } from '../../model/feed-forward.ts';
import { wordsOf } from '../../text/english.ts';
import { dot } from '../meanings.ts';
import { type Candidate, sourceOf } from './candidate.ts';
import { isInPast } from './forms.ts';
import { cueOf } from './long-phrases.ts';
import { type Pronoun, pronounFor, pronounIn } from './pronouns.ts';
import { kindAskedFor, questionType } from './question-kind.ts';
import type { NearSentence, Setting } from './setting.ts';
import { termDefined } from './statements.ts';
import { headOf, keyOf, type TermSet } from './term-bank.ts';

/** Cosines are small, and the network learns best from values of about unit size. */
const COSINE = 3;
const PRONOUN = /^(?:he|she|it|they|we|you|i|him|them|his|her|its|their|our|your|my|this|these|those|such|other)$/;
const CONTRAST = /\b(?:unlike|whereas|while|but|instead|rather|contrast|versus|not|than)\b/i;

const most = (values: readonly number[]): number => Math.max(0, ...values);
const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

const triples = (text: string): string[] => Array.from(text.slice(2), (_, at) => text.slice(at, at + 3));

/** A term that the text defines is a thing of its own, and no loose wording of another. */
function isDefined({ key, sentences }: Wording): boolean {
  const defines = (noun: Phrase): boolean =>
    cueOf(noun) === 'called' ||
    (!noun.before && /^(?: (?:is|are|refers?|means|occurs?)\b| ?[:—–])/.test(noun.sentence.text.slice(noun.end)));
  return sentences.some(({ nouns }) => nouns.some((noun) => keyOf(noun.core) === key && defines(noun)));
}

/** A wording, with all that is looked up about it. */
function describe({ meanings, bank, near }: Setting, text: string, core: string) {
  const words = wordsOf(text);
  const content = words.filter((word) => !isSmallWord(word));
  const [key, head] = [keyOf(core), headOf(core)];
  const sets = bank.confusable.holding(key);
  const headSets = bank.confusable.holding(stem(head));
  return {
    text,
    words,
    content,
    stems: content.map(stem),
    key,
    head,
    sets,
    headSets,
    labels: [...sets, ...headSets].map(({ label }) => label).join(' '),
    vector: meanings.vector(core),
    sentences: near.filter((sentence) => sentence.key.includes(` ${key} `)),
  };
}
type Wording = ReturnType<typeof describe>;

interface Context {
  readonly setting: Setting;
  readonly answer: Wording;
  readonly question: Wording;
  readonly type: string;
  readonly kind: string;
  readonly pronoun: Pronoun;
  /** The stems that the question takes from the answer's sentence, or all of that sentence if there is no question. */
  readonly asked: readonly string[];
  readonly siblings: ReadonlySet<string>;
  readonly siblingVector: Float32Array;
}

function formFeatures({ answer, setting, pronoun }: Context, choice: Wording): Features {
  const opening = ({ words: [first = ''] }: Wording): string => (isSmallWord(first) ? first : '');
  const capital = ({ text }: Wording): boolean => /\p{Lu}/u.test(text);
  const ratio = Math.log(choice.text.length / answer.text.length);
  const small = choice.words.filter(isSmallWord);
  return {
    [`opening=${opening(answer)}/${opening(choice)}`]: 1,
    [`capitals=${capital(answer)}/${capital(choice)}`]: 1,
    longer: 2 * Math.max(0, ratio),
    shorter: 2 * Math.max(0, -ratio),
    words: Math.log(choice.words.length),
    sameCount: Number(choice.content.length === answer.content.length),
    sameHead: Number(stem(choice.head) === stem(answer.head)),
    sameFirst: Number(choice.content[0] === answer.content[0]),
    sameSuffix: Number(choice.head.slice(-3) === answer.head.slice(-3)),
    sameRoot: Number(
      choice.content.some((a) => answer.content.some((b) => a !== b && a.slice(0, 5) === b.slice(0, 5))),
    ),
    sameSmallWords: shareIn(small, answer.words),
    strangePronoun: Number(choice.words.some((word) => PRONOUN.test(word) && !answer.words.includes(word))),
    otherPronoun: Number((pronounIn(choice.text) ?? pronoun) !== pronoun),
    sameOpening: Number(choice.words[0] === answer.words[0]),
    hasDigit: Number(/\d/.test(choice.text) !== /\d/.test(answer.text)),
    sameLetters: shareIn(triples(choice.key), triples(answer.key)),
    hasComma: Number(choice.text.includes(',')),
    rarity: most(choice.content.map((word) => setting.meanings.rarity(word))),
    headRarity: setting.meanings.rarity(choice.head),
  };
}

function meaningFeatures({ setting, answer, question, kind, siblingVector }: Context, choice: Wording): Features {
  const { meanings, topic, own, bank } = setting;
  const matches = (from: Wording, to: Wording): number[] =>
    from.content.map((word) => most(to.content.map((other) => meanings.closeness(word, other))));
  const unshared = (from: Wording, to: Wording): string =>
    from.content.filter((word) => !to.stems.includes(stem(word))).join(' ');
  const [ours, theirs] = [matches(choice, answer), matches(answer, choice)];
  const whole = dot(choice.vector, answer.vector);
  const cosines = {
    whole,
    near: Math.max(0, whole - 0.4),
    heads: meanings.closeness(choice.head, answer.head),
    firsts: meanings.closeness(choice.content[0] ?? '', answer.content[0] ?? ''),
    differences: meanings.closeness(unshared(choice, answer), unshared(answer, choice)),
    bestMatch: most(ours.filter((match) => match < 0.99)),
    ourMatches: mean(ours),
    theirMatches: mean(theirs),
    question: dot(choice.vector, question.vector),
    kind: meanings.closeness(choice.head, kind),
    kindWhole: dot(choice.vector, meanings.vector(kind)),
    sentence: dot(choice.vector, meanings.vector(own.sentence.text)),
    topic: dot(choice.vector, topic),
    siblings: dot(choice.vector, siblingVector),
  };
  const withSynonyms = choice.stems.flatMap((word) => bank.namesFor(word));
  return {
    ...Object.fromEntries(Object.entries(cosines).map(([name, cosine]) => [`cosine.${name}`, COSINE * cosine])),
    inAnswer: shareIn(choice.stems, answer.stems),
    holdsAnswer: shareIn(answer.stems, choice.stems),
    holdsSynonyms: shareIn(answer.stems, withSynonyms) - shareIn(answer.stems, choice.stems),
    inQuestion: shareIn(choice.stems, question.stems),
    headInQuestion: Number(question.stems.includes(stem(choice.head))),
  };
}

function bankFeatures({ setting, answer, kind, type, siblings }: Context, choice: Wording): Features {
  const shared = (ours: readonly TermSet[], theirs: readonly TermSet[]): number =>
    Math.log1p(ours.filter((set) => theirs.includes(set)).length);
  const isLabel = ({ head }: Wording, { sets }: Wording): number =>
    Number(sets.some(({ label }) => stem(headOf(label)) === stem(head)));
  const sortOf = ({ sets, headSets }: Wording): string => (sets[0] ?? headSets[0])?.sort ?? 'none';
  const { glossaries } = setting.bank;
  const theirSiblings = choice.sets.flatMap(({ members }) => members.map(({ key }) => key));
  return {
    sets: Math.log1p(choice.sets.length),
    sharedSets: shared(choice.sets, answer.sets),
    sharedHeadSets: choice.head === answer.head ? 0 : shared(choice.headSets, answer.headSets),
    sharedSiblings: Math.log1p(theirSiblings.filter((key) => siblings.has(key)).length) / 2,
    inGlossary: Number(glossaries.holding(choice.key).length > 0),
    sharedGlossaries: shared(glossaries.holding(choice.key), glossaries.holding(answer.key)),
    isClass: isLabel(choice, answer),
    isExample: isLabel(answer, choice),
    isOfKind: Number(choice.sets.some(({ label }) => keyWords(label).includes(stem(kind)))),
    'cosine.labels': COSINE * setting.meanings.closeness(choice.labels, answer.labels),
    'cosine.labelKind': COSINE * setting.meanings.closeness(choice.labels, kind),
    [`sorts=${sortOf(answer)}/${sortOf(choice)}`]: 1,
    [`askedSort=${type}/${sortOf(choice)}`]: 1,
  };
}

function textFeatures({ setting, answer, asked }: Context, choice: Wording): Features {
  const { own, near } = setting;
  const together = choice.sentences.filter((sentence) => answer.sentences.includes(sentence));
  const isListed = ({ nouns }: NearSentence): boolean =>
    listsIn(nouns).some((list) => [answer, choice].every(({ key }) => list.some(({ core }) => keyOf(core) === key)));
  const distances = choice.sentences.map((sentence) => Math.abs(near.indexOf(sentence) - near.indexOf(own)));
  const inOwn = choice.sentences.includes(own);
  const fresh = choice.stems.filter((word) => !answer.stems.includes(word));
  const neighbours = near.slice(Math.max(0, near.indexOf(own) - 1), near.indexOf(own) + 2);
  return {
    mentions: Math.log1p(choice.sentences.length),
    nearness: most(distances.map((distance) => 1 / (1 + distance / 2))),
    defined: Number(isDefined(choice)),
    inOwn: Number(inOwn),
    contrasted: Number(inOwn && CONTRAST.test(own.sentence.text)),
    wordsInOwn: shareIn(fresh, own.stems),
    wordsBeside: shareIn(
      fresh,
      neighbours.flatMap(({ stems }) => [...stems]),
    ),
    wordsInText: mean(fresh.map((word) => Number(near.some(({ stems }) => stems.has(word))))),
    together: Math.log1p(together.filter((sentence) => sentence !== own).length),
    listed: Number(together.some(isListed)),
    support: 2 * most(choice.sentences.map((sentence) => (sentence === own ? 0 : shareIn(asked, sentence.stems)))),
  };
}

/** How a phrase from the text stands in its sentence, beside how the answer stands in its own. */
function mentionFeatures({ setting, question, type }: Context, mention: Phrase): Features {
  const { answer, meanings, own, near, bank } = setting;
  const subjectOf = ({ sentence, start }: Phrase): string =>
    near.find((each) => each.sentence === sentence)?.nouns.find(({ end }) => end <= start)?.core ?? '';
  const verbBefore = ({ sentence, start }: Phrase): string =>
    sentence.words.findLast(({ part, end }) => part === 'verb' && end <= start)?.lower ?? '';
  const [subject, ownSubject] = [subjectOf(mention), subjectOf(answer)];
  const parts = ({ words }: Phrase): string[] => words.map(({ part }) => part);
  const share = (phrase: Phrase, part: string): number =>
    parts(phrase).filter((each) => each === part).length / phrase.words.length;
  const follower = ({ words, after }: Phrase): string =>
    words.at(-1)?.mark ? 'mark' : after && isSmallWord(after.lower) ? after.lower : (after?.part ?? 'mark');
  const sentence = meanings.vector(mention.sentence.text);
  const opening = keyWords(mention.sentence.text.slice(0, mention.start));
  return {
    [`cue=${cueOf(mention)}`]: 1,
    [`askedCue=${type}/${cueOf(mention)}`]: 1,
    [`follower=${follower(mention)}`]: 1,
    [`first=${mention.words[0]?.part}`]: 1,
    [`second=${mention.words[1]?.part}`]: 1,
    [`last=${mention.words.at(-1)?.part}`]: 1,
    otherTense: Number(isInPast(mention.words) !== isInPast(answer.words)),
    sameCue: Number(cueOf(mention) === cueOf(answer)),
    sameBefore: Number(mention.before?.lower === answer.before?.lower),
    sameAfter: Number(follower(mention) === follower(answer)),
    sameParts: Number(parts(mention).slice(0, 3).join() === parts(answer).slice(0, 3).join()),
    otherParts: ['name', 'number', 'verb', 'pronoun', 'preposition'].reduce(
      (sum, part) => sum + Math.abs(share(mention, part) - share(answer, part)),
      0,
    ),
    subjectAsked: shareIn(keyWords(subject), question.stems),
    subjectSiblings: Number(
      bank.confusable
        .holding(keyOf(subject))
        .some(({ members }) => members.some(({ key }) => key === keyOf(ownSubject))),
    ),
    subjectsSame: Number(keyOf(subject) === keyOf(ownSubject)),
    subjectOpens: Number(subject !== '' && opening.length <= keyWords(subject).length + 1),
    hasName: Number(
      mention.words.some(
        ({ part, lower }) => part === 'name' && !question.words.includes(lower) && !own.stems.has(stem(lower)),
      ),
    ),
    'cosine.subjects': COSINE * meanings.closeness(subject, ownSubject),
    'cosine.verbs': COSINE * meanings.closeness(verbBefore(mention), verbBefore(answer)),
    'cosine.verbAsked': COSINE * dot(meanings.vector(verbBefore(mention)), question.vector),
    verbs: 3 * share(mention, 'verb'),
    openingAsked: shareIn(opening, question.stems),
    'cosine.sentences': COSINE * dot(sentence, meanings.vector(own.sentence.text)),
    'cosine.sentenceAsked': COSINE * dot(sentence, question.vector),
  };
}

/** Does the work for one question once, and gives the function that describes each of its choices. */
export function featuresFor(setting: Setting, asking: string): (candidate: Candidate) => Features {
  const { meanings, own, form, lead } = setting;
  const { core, article } = setting.answer;
  const answer = describe(setting, article ? `${article} ${core}` : core, core);
  const question = describe(setting, asking, asking);
  const [type, kind] = [questionType(asking), kindAskedFor(asking) ?? ''];
  const members = (answer.sets.length > 0 ? answer.sets : answer.headSets).flatMap((set) => set.members);
  const context: Context = {
    setting,
    answer,
    question,
    type,
    kind,
    pronoun: pronounFor(setting, asking),
    asked: asking ? question.stems : [...own.stems],
    siblings: new Set(members.map(({ key }) => key)),
    siblingVector: meanings.mean(members.map((member) => member.core)),
  };
  const shape = setting.sortOf(setting.answer) ?? (form === 'noun' && answer.words.length > 4 ? 'description' : form);
  const ofAnswer = {
    [`type=${type}`]: 1,
    [`shape=${shape}`]: 1,
    [`lead=${lead.split(' ')[0]}`]: 1,
    [`answerCue=${cueOf(setting.answer)}`]: 1,
    answerWords: Math.log(answer.words.length || 1),
    answerRarity: most(answer.content.map((word) => meanings.rarity(word))),
    answerSets: Math.log1p(answer.sets.length),
    answerMentions: Math.log1p(answer.sentences.length),
    answerDefined: Number(isDefined(answer)),
    explainsTerm: Number(termDefined(setting, asking) !== undefined),
    answerInQuestion: shareIn(answer.stems, question.stems),
    questionWords: Math.log1p(question.stems.length) / 2,
    hasKind: Number(kind !== ''),
    kindInAnswer: Number(answer.stems.includes(stem(kind))),
    story: setting.story * 2,
    textSize: Math.log(setting.near.length) / 3,
    'cosine.answerAsked': COSINE * dot(answer.vector, question.vector),
    'cosine.answerKind': COSINE * meanings.closeness(answer.head, kind),
    'cosine.answerTopic': COSINE * dot(answer.vector, setting.topic),
  };
  return ({ text, core, mention, origin }) => {
    const choice = describe(setting, text, core);
    return Object.assign(
      { [`${shape}/${sourceOf(origin)}`]: 1 },
      ofAnswer,
      origin,
      formFeatures(context, choice),
      meaningFeatures(context, choice),
      bankFeatures(context, choice),
      textFeatures(context, choice),
      mention && mentionFeatures(context, mention),
    );
  };
}
