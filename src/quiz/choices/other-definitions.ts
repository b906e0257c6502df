/** Proposes what the text says of its other terms, for an answer that is a term's definition or a whole list item. */

import { Definitions } from '../../english/definitions/definitions.ts';
import { conjugated } from '../../english/inflection.ts';
import type { Sentence } from '../../english/tagged.ts';
import type { TaggedText } from '../../english/tagged-text.ts';
import { keyWords, shareIn } from '../../english/words.ts';
import { textAt } from '../../text/span.ts';
import type { Candidate } from './candidate.ts';
import { type Form, formOf, isVerbForm } from './forms.ts';
import type { Setting } from './setting.ts';
import { keyOf } from './term-bank.ts';

/** A pattern that scores less finds a sentence about a term, and not its definition. */
const SURE = 1.5;
/** A choice has from 1 / UNEVEN to UNEVEN times the answer's characters. */
const UNEVEN = 2.2;

interface Statement {
  readonly term: string;
  readonly text: string;
  readonly isItem: boolean;
}

const found = new WeakMap<TaggedText, Definitions>();

function statementsIn(tagged: TaggedText, { span, text, words: [first] }: Sentence): Statement[] {
  const definitions = found.get(tagged) ?? new Definitions(tagged);
  found.set(tagged, definitions);
  const defined = definitions.in(span).filter(({ score }) => score >= SURE);
  if (defined.length > 0) return defined.map(({ term, definition }) => ({ term, text: definition, isItem: false }));
  const subject = tagged.parsed.subjectOf(span);
  if (!subject || !first) return [];
  const whole = (first.part === 'name' ? first.text : first.lower) + text.slice(first.end).replace(/[.;,]$/, '');
  return [{ term: textAt(tagged.text, subject), text: whole, isItem: true }];
}

/** "Contain DNA" for "contains DNA". Nothing where more than its verb's ending would have to change. */
function inForm(text: string, from: Form, to: Form): string | undefined {
  if (from === to) return text;
  const [first = '', ...rest] = text.split(' ');
  const verb = isVerbForm(from) && isVerbForm(to) && !rest.includes('and') && conjugated(first, from, to);
  return verb ? [verb, ...rest].join(' ') : undefined;
}

export function otherDefinitions({ tagged, answer, lead, own, near, meanings, bank, form }: Setting): Candidate[] {
  const words = keyWords(answer.core);
  if (answer.words.length < 3) return [];
  const isAnswer = ({ text }: Statement): boolean =>
    shareIn(words, keyWords(text)) > 0.8 && shareIn(keyWords(text), words) > 0.4;
  const ours = statementsIn(tagged, own.sentence).find(isAnswer);
  if (!ours) return [];
  const opening = lead ? `${lead} ` : '';
  const siblings = bank.confusable.holding(keyOf(ours.term)).flatMap(({ members }) => members.map(({ key }) => key));
  return near.flatMap(({ sentence }) =>
    statementsIn(tagged, sentence).flatMap(({ term, text: whole, isItem }) => {
      const said = whole.slice(opening.length);
      const isEven = Math.abs(Math.log(said.length / (answer.end - answer.start))) < Math.log(UNEVEN);
      if (keyOf(term) === keyOf(ours.term) || !whole.startsWith(opening) || !isEven) return [];
      const text = isItem ? inForm(said, formOf(sentence.words), form) : said;
      if (!text) return [];
      const origin = {
        'source=definition': 1,
        termsAlike: 3 * meanings.closeness(term, ours.term),
        termsOverlap: shareIn(keyWords(term), keyWords(ours.term)),
        termsSiblings: Number(siblings.includes(keyOf(term))),
      };
      return [{ text, core: text.replace(/^(?:an?|the) /, ''), origin }];
    }),
  );
}
