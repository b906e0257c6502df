/** What a text says that its terms are: definitions, and list items under a subject. */

import { Definitions } from '../../english/definitions/definitions.ts';
import type { Sentence } from '../../english/tagged.ts';
import type { TaggedText } from '../../english/tagged-text.ts';
import { keyWords, shareIn } from '../../english/words.ts';
import { textAt } from '../../text/span.ts';
import { termAskedAbout } from './question-kind.ts';
import type { Setting } from './setting.ts';
import { keyOf } from './term-bank.ts';

/** A pattern that scores less finds a sentence about a term, and not its definition. */
const SURE = 1.5;
const DEFINES = /^["”’]?(?: \([^()]*\))?(?:,? (?:which )?(?:is|are|was|were|means|refers? to)|, or|,|:| ?[—–(]) ?$/;

export interface Statement {
  readonly term: string;
  readonly text: string;
  readonly isItem: boolean;
}

const found = new WeakMap<TaggedText, Definitions>();

export function statementsIn(tagged: TaggedText, { span, text, words: [first] }: Sentence): Statement[] {
  const definitions = found.get(tagged) ?? new Definitions(tagged);
  found.set(tagged, definitions);
  const defined = definitions.in(span).filter(({ score }) => score >= SURE);
  if (defined.length > 0) return defined.map(({ term, definition }) => ({ term, text: definition, isItem: false }));
  const subject = tagged.parsed.subjectOf(span);
  if (!subject || !first) return [];
  const whole = (first.part === 'name' ? first.text : first.lower) + text.slice(first.end).replace(/[.;,]$/, '');
  return [{ term: textAt(tagged.text, subject), text: whole, isItem: true }];
}

/** The term that the answer explains: by the text's definitions, by the question, or by the noun just before it. */
export function termDefined({ tagged, answer, own }: Setting, question: string): string | undefined {
  if (answer.words.length < 3) return undefined;
  const words = keyWords(answer.core);
  const isAnswer = ({ text }: Statement): boolean =>
    shareIn(words, keyWords(text)) > 0.8 && shareIn(keyWords(text), words) > 0.4;
  const stated = statementsIn(tagged, own.sentence).find(isAnswer)?.term;
  if (stated || question) return stated ?? termAskedAbout(question);
  return own.nouns.find(({ end }) => DEFINES.test(own.sentence.text.slice(end, answer.start)))?.core;
}

/** For an answer that is a term. */
export function definitionOfAnswer({ tagged, near, key }: Setting): string | undefined {
  const statements = near.flatMap(({ sentence }) => statementsIn(tagged, sentence));
  return statements.find(({ term, isItem }) => !isItem && keyOf(term) === key)?.text;
}
