/** What makes a generated question unfit for a quiz, though the model may be sure of it and can answer it. */

import { AUXILIARIES, QUESTION_WORDS } from '../../text/english.ts';
import type { Phrase } from './phrases.ts';
import { type Sentence, tag } from './tagged.ts';
import { keyWords, mentions, shareIn } from './words.ts';

/** Words that a question may bring of its own, to say what sort of answer it wants. */
const ASKING_WORDS = new Set(
  keyWords(`name call known term word type kind sort form example year century date time long often far happen
  country city state place continent person group thing process use part mean refer describe amount number percentage`),
);
const NEGATION = /\b(?:not|never|no|cannot|nor|without)\b|n['’]t\b/i;

/** Whether a student who reads only this would not know who or what is meant. */
export function leansOnContext({ words }: Sentence): boolean {
  const firstNoun = words.findIndex(({ part }) => part === 'noun' || part === 'name');
  return words.some(({ lower, text }, i) => {
    if (/^(?:he|she|it|they|him|them|this|these|here|my|me)(?:['’]s)?$/.test(lower) || text === 'I') return true;
    if (lower === 'such') return words[i + 1]?.lower !== 'as';
    return /^(?:his|her|its|their|those)$/.test(lower) && (firstNoun < 0 || i < firstNoun);
  });
}

function asksForAnotherSort(question: string, { sort, core, plural }: Phrase): boolean {
  const isDate = sort === 'number' && /\b\d{3,4}s?\b|centur/.test(core);
  if (/\bhow (?:many|much|long|old|far)\b/i.test(question)) return sort !== 'number';
  if (/^when\b|\b(?:what|which) (?:year|century|decade|date)\b/i.test(question))
    return !isDate && sort !== 'name' && sort !== 'clause';
  if (/^who(?:m|se)?\b/i.test(question))
    return sort === 'number' || (sort === 'term' && !plural && !/(?:er|or|ist|an|ent)$/.test(core));
  if (/^where\b/i.test(question)) return sort === 'number' || sort === 'person';
  if (/^(?:why|how)\b/i.test(question)) return sort !== 'clause' && sort !== 'action' && sort !== 'term';
  return false;
}

function isUngrammatical({ words }: Sentence): boolean {
  const last = words.at(-1);
  if (!last || last.part === 'determiner' || /^(?:and|or|but|that|which|than|its|their|his|her)$/.test(last.lower))
    return true;
  if (!words.some(({ part, lower }) => part === 'verb' || AUXILIARIES.has(lower))) return true;
  if (!words.some(({ lower }) => QUESTION_WORDS.has(lower))) return true;
  // "Did" needs a bare verb after it.
  const does = words.findIndex(({ lower }) => /^(?:do|does|did)$/.test(lower));
  const verbs = words.slice(does + 1).filter(({ part, tags }) => part === 'verb' && !tags.has('Gerund'));
  return (
    does >= 0 &&
    verbs.length > 0 &&
    verbs.every(({ tags, lower }) => tags.has('PastTense') || /^(?:is|are)$/.test(lower))
  );
}

function stutters(asked: readonly string[], source: readonly string[]): boolean {
  const count = (words: readonly string[], word: string): number => words.filter((each) => each === word).length;
  return asked.some((word) => count(asked, word) > Math.max(1, count(source, word)));
}

/** The first fault that rules a question out. `source` is the text of the sentence or sentences that it draws on. */
export function faultOf(question: string, answer: Phrase, source: string): string | undefined {
  const [asked, known] = [keyWords(question), keyWords(source)];
  const own = keyWords(answer.core);
  const telling = own.length > 1 && answer.sort === 'term' ? own.slice(0, -1) : own;
  const tagged = tag(question);
  if (leansOnContext(tagged)) return 'leans on its context';
  if (mentions(question, answer.core) || shareIn(telling, asked) >= 0.5) return 'shows its answer';
  if (asked.filter((word) => known.includes(word)).length < 2) return 'too vague';
  if (asksForAnotherSort(question, answer)) return 'asks for another sort of answer';
  if (isUngrammatical(tagged)) return 'ungrammatical';
  if (stutters(asked, known)) return 'repeats itself';
  if (NEGATION.test(question) && !NEGATION.test(source)) return 'adds a negation';
  return undefined;
}

/**
 * How far a question strays from its source, from 0 up. A small model's mistakes are mostly words that the sentence
 * does not have, and words of the sentence that are joined in a new way.
 */
export function drift(question: string, source: string): number {
  const [asked, known] = [keyWords(question), keyWords(source)];
  const foreign = asked.filter((word) => !known.includes(word) && !ASKING_WORDS.has(word));
  const copied = asked.filter((word) => known.includes(word));
  const pairs = new Set(known.map((word, i) => `${known[i - 1]} ${word}`));
  const jumps = copied.filter((word, i) => i > 0 && !pairs.has(`${copied[i - 1]} ${word}`));
  return foreign.length + 0.5 * jumps.length;
}
