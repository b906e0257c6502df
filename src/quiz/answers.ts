/** Chooses what to ask about: whole phrases that a teacher would call key terms, names, dates and figures. */

import { joinedByOf, verbPhrases } from '../english/chunks.ts';
import { familiesOf } from '../english/families.ts';
import { type Phrase, phraseOf } from '../english/phrases.ts';
import type { Sentence, Word } from '../english/tagged.ts';
import type { TaggedSentence } from '../english/tagged-text.ts';
import { isVague, WRAPPER } from '../english/vague.ts';
import { mentions, stemKey } from '../english/words.ts';
import type { Suggestion } from '../question/question.ts';
import { overlaps, type Span } from '../text/span.ts';
import { listsIn } from './choices/also-right.ts';
import { WRONG_CHOICES, wrongChoices } from './choices/wrong-choices.ts';
import type { ItemSource } from './item.ts';

export interface Answer {
  readonly phrase: Phrase;
  /** In the original text. */
  readonly span: Span;
  /** Higher is better. Below 0 it is not worth a question. */
  readonly worth: number;
}

const LONGEST_ANSWER = 6;
const NAMED_BY = /(?:\b(?:called|known as|termed|named|the term)|:) ["“‘]?$/;
const DEFINED_BY = /^["”’]? (?:(?:is|are) (?:an?|the|what)\b|refers? to|means)/;
const LEANS_BACK = /^(?:he|she|it|they|this|these|those|such|his|her|its|their)$/;

/** How much the phrase itself is worth knowing. */
function weight(phrase: Phrase, { meanings }: ItemSource): number {
  const { sort, sentence, words, head, core } = phrase;
  const [before, after] = [sentence.text.slice(0, phrase.start), sentence.text.slice(phrase.end)];
  const defined = NAMED_BY.test(before) || (before === '' && DEFINED_BY.test(after));
  if (sort === 'number') return 1.3;
  if (sort === 'action' || sort === 'clause') return 1.2;
  if (sort !== 'term') return 1.2 + (defined ? 0.5 : 0) + (sort === 'person' ? 0.2 : 0);
  const rarity = Math.max(meanings.rarity(head.lower), ...words.map(({ lower }) => 0.8 * meanings.rarity(lower)));
  return rarity + (defined ? 1 : 0) + (familiesOf(core).length ? 0.5 : 0) + (words.length === 2 ? 0.15 : 0);
}

/** How much its place in the sentence stands in the way of a question with one right answer. */
function awkwardness(phrase: Phrase, { nouns, sentence }: TaggedSentence): number {
  const { before, after, sort } = phrase;
  const [opening, rest] = [sentence.text.slice(0, phrase.start), sentence.text.slice(phrase.end)];
  const touches = (mark: string | undefined): boolean => mark === '';
  const costs: [boolean, number][] = [
    [listsIn(nouns).some((list) => list.includes(phrase)), 1.5],
    [/\b(?:and|or) $/.test(opening) || /^,? (?:and|or) /.test(rest), 0.4],
    [/\b(?:such as|like|including|includes?) $/.test(opening), 0.6],
    [sort !== 'number' && rest.startsWith(' of '), 1.5],
    [opening.endsWith(' of ') && !WRAPPER.test(opening.split(' ').at(-3) ?? ''), 0.45],
    // The model words its best questions about a sentence's subject.
    [after?.part === 'verb' && !sentence.words.some((word) => word.part === 'verb' && word.end < phrase.start), -0.3],
    [opening.split('(').length > opening.split(')').length, 1.6],
    [touches(before?.mark) && /^(?:this|these|those|such|other|another|no|same|each)$/.test(before?.lower ?? ''), 1.5],
    [
      touches(before?.mark) &&
        /^(?:noun|adjective|number|adverb|name)$/.test(before?.part ?? '') &&
        !phrase.article &&
        sort !== 'person',
      0.5,
    ],
    [sort === 'number' && /^(?:over|than|under)$/.test(before?.lower ?? ''), 0.4],
    [sort === 'term' && /^ (?:that|which|who) /.test(rest), 0.3],
    [after?.part === 'name' && rest.startsWith(' '), 1],
    [sentence.words.slice(0, 3).some(({ lower }) => LEANS_BACK.test(lower)), 0.4],
    [/\b(?:not|never|no|nor)\b|n['’]t/.test(opening), 0.4],
    [mentions(`${opening} . ${rest}`, phrase.core), 1],
  ];
  return costs.reduce(
    (sum, [applies, cost]) => sum + (applies ? cost : 0),
    Math.max(0, sentence.words.length - 20) / 60,
  );
}

/** A term that comes back is a key term. One that is in most sentences is the topic, which other questions must name. */
function prominence(phrase: Phrase, near: readonly TaggedSentence[]): number {
  const key = ` ${stemKey(phrase.core)} `;
  const count = near.filter(({ sentence }) => ` ${stemKey(sentence.text)} `.includes(key)).length;
  return count > 2 && count > 0.35 * near.length ? -0.9 : count > 1 ? 0.15 : 0;
}

/** Why and how: "because the soil was thin", "by limiting their voice", and the aim in "the aim was to amend it". */
function reasonsIn(sentence: Sentence): Phrase[] {
  return verbPhrases(sentence).flatMap((phrase) => {
    const opening = sentence.text.slice(0, phrase.start);
    const how = opening.endsWith(' by ') && phrase.head.tags.has('Gerund');
    if (!how && !/ (?:because|(?:is|was|order) to) $/.test(opening)) return [];
    const at = (word: Word | undefined): number => (word ? sentence.words.indexOf(word) : sentence.words.length);
    return phraseOf(sentence, at(phrase.before), at(phrase.after)) ?? [];
  });
}

function phrasesOf({ nouns, sentence }: TaggedSentence): Phrase[] {
  const joined = nouns.flatMap((phrase, i) => {
    const next = nouns[i + 1];
    return (next && !isVague(next) && joinedByOf(phrase, next)) || [];
  });
  const named = [...nouns, ...joined].filter((phrase) => phrase.words.length <= LONGEST_ANSWER);
  return [...named, ...reasonsIn(sentence)].filter((phrase) => !isVague(phrase));
}

/** The answers in some sentences, best first. `choiceWeight` is how much it matters that they have wrong choices. */
export function answersIn(
  sentences: readonly Span[],
  suggestions: readonly Suggestion[],
  choiceWeight: number,
  source: ItemSource,
): Answer[] {
  const { tagged, meanings } = source;
  const answers = sentences.flatMap((sentence) => {
    const [own, near] = [tagged.tagSentence(sentence), tagged.near(sentence)];
    return phrasesOf(own).flatMap((phrase) => {
      const span = phrase.sentence.source(phrase);
      const suggested = suggestions.find((suggestion) => overlaps(suggestion, span))?.score ?? 0;
      const worth = weight(phrase, source) - awkwardness(phrase, own) + prominence(phrase, near) + Math.sqrt(suggested);
      if (worth <= 0) return [];
      const wrong = choiceWeight ? wrongChoices(phrase.core, '', { answer: phrase, near, meanings }) : [];
      const weakest = wrong[WRONG_CHOICES - 1]?.score ?? -0.5;
      return [{ phrase, span, worth: worth + choiceWeight * Math.min(weakest, 0.7) }];
    });
  });
  return answers.sort((a, b) => b.worth - a.worth);
}
