/** What makes a generated question unfit for a quiz, though the model may be sure of it and can answer it. */

import { hasBarePronoun } from '../../english/grammar.ts';
import { PEOPLE_NOUN, type Phrase } from '../../english/phrases.ts';
import type { Sentence } from '../../english/tagged.ts';
import { keyWords, mentions, shareIn } from '../../english/words.ts';
import { AUXILIARIES, QUESTION_WORDS } from '../../text/english.ts';

const CLUMSY = [
  /^(?:where|when)\b.* (?:in|at|on|of|into|during|by|with)\?$/i,
  /^in what\b.* in\?$/i,
  /\bname\b.*\b(?:called|known as)\?$/i,
  / (?:where|when)\?$/i,
  /^what (?:(?:is|was) to|called) /i,
];
const NEGATION = /\b(?:not|never|no|cannot|nor|without)\b|n['’]t\b/i;

function asksForAnotherSort(question: string, { sort, core, plural }: Phrase): boolean {
  const isDate = sort === 'number' && /\b\d{3,4}s?\b|centur/.test(core);
  if (/\bhow (?:many|much|long|old|far)\b/i.test(question)) return sort !== 'number';
  if (/^when\b|\b(?:what|which) (?:year|century|decade|date)\b/i.test(question))
    return !isDate && sort !== 'name' && sort !== 'clause';
  if (/^who(?:m|se)?\b/i.test(question))
    return sort === 'number' || (sort === 'term' && !plural && !PEOPLE_NOUN.test(core));
  if (/^where\b/i.test(question)) return sort === 'number' || sort === 'person';
  if (/^(?:why|how|what happen)/i.test(question)) return sort !== 'clause' && sort !== 'action' && sort !== 'quality';
  return false;
}

function isUngrammatical({ text, words }: Sentence): boolean {
  const last = words.at(-1);
  if (!last || last.part === 'determiner' || /^(?:and|or|but|that|which|than)$/.test(last.lower)) return true;
  if (!words.some(({ part, lower }) => part === 'verb' || AUXILIARIES.has(lower))) return true;
  if (!words.some(({ lower }) => QUESTION_WORDS.has(lower))) return true;
  const unclosed = ['()', '“”'].some(([open = '', close = '']) => text.includes(open) !== text.includes(close));
  return CLUMSY.some((pattern) => pattern.test(text)) || unclosed;
}

function stutters(asked: readonly string[], source: readonly string[]): boolean {
  const count = (words: readonly string[], word: string): number => words.filter((each) => each === word).length;
  return asked.some((word) => count(asked, word) > Math.max(1, count(source, word)));
}

/** The first fault that rules a question out. `source` is the text of the sentence or sentences that it draws on. */
export function faultOf(tagged: Sentence, answer: Phrase, source: string): string | undefined {
  const question = tagged.text;
  const [asked, known] = [keyWords(question), keyWords(source)];
  const own = keyWords(answer.core);
  const telling = own.length > 1 && answer.sort !== 'person' && answer.sort !== 'number' ? own.slice(0, -1) : own;

  if (hasBarePronoun(tagged)) return 'leans on its context';
  if (mentions(question, answer.core) || shareIn(telling, asked) >= 0.5) return 'shows its answer';
  // "What is an external force?" asks for a definition, whatever the answer is.
  const fewest = /^what (?:is|are) (?!the )/i.test(question) ? 3 : 2;
  if (asked.filter((word) => known.includes(word)).length < fewest) return 'too vague';
  if (asksForAnotherSort(question, answer)) return 'asks for another sort of answer';
  if (isUngrammatical(tagged)) return 'ungrammatical';
  if (stutters(asked, known)) return 'repeats itself';
  if (NEGATION.test(question) && !NEGATION.test(source)) return 'adds a negation';
  return undefined;
}
