/** Proposes what the text says of its other terms, for an answer that is a term's definition or a whole list item. */

import { conjugated } from '../../english/inflection.ts';
import { keyWords, shareIn } from '../../english/words.ts';
import { ARTICLE, type Candidate, UNEVEN, unevenness } from './candidate.ts';
import { type Form, formOf, isVerbForm } from './forms.ts';
import { kindOf } from './question-kind.ts';
import { areOfOneSort, definesPlural, mayDefineToo } from './rival-definitions.ts';
import type { Setting } from './setting.ts';
import { statementsIn, termDefined } from './statements.ts';
import { keyOf } from './term-bank.ts';

/** "Contain DNA" for "contains DNA". Nothing where more than its verb's ending would have to change. */
function inForm(text: string, from: Form, to: Form): string | undefined {
  if (from === to) return text;
  const [first = '', ...rest] = text.split(' ');
  const verb = isVerbForm(from) && isVerbForm(to) && !rest.includes('and') && conjugated(first, from, to);
  return verb ? [verb, ...rest].join(' ') : undefined;
}

export function otherDefinitions(setting: Setting, question: string): Candidate[] {
  const { tagged, answer, written, lead, near, meanings, bank, form } = setting;
  const ours = termDefined(setting, question);
  if (!ours) return [];
  const opening = lead ? `${lead} ` : '';
  const siblings = bank.confusable.holding(keyOf(ours)).flatMap(({ members }) => members.map(({ key }) => key));
  const isRival = (term: string, said: string): boolean =>
    !mayDefineToo(setting, ours, term, said) &&
    (form === 'clause' ||
      (areOfOneSort(setting, kindOf(answer.core), kindOf(said)) && definesPlural(said) === definesPlural(written)));
  return near.flatMap(({ sentence }) =>
    statementsIn(tagged, sentence).flatMap(({ term, text: whole, isItem }) => {
      const said = whole.slice(opening.length);
      const isEven = unevenness(setting, said.length) < Math.log(UNEVEN);
      if (keyOf(term) === keyOf(ours) || !whole.startsWith(opening) || !isEven) return [];
      if (!isItem && !isRival(term, said)) return [];
      // The tagger takes "Stays solid" for a noun phrase, so an item must show by its article that it is one.
      if (isItem && form === 'noun' && answer.article && !ARTICLE.test(said)) return [];
      const text = isItem ? inForm(said, formOf(sentence.words), form) : said;
      if (!text) return [];
      const origin = {
        'source=definition': 1,
        termsAlike: 3 * meanings.closeness(term, ours),
        termsOverlap: shareIn(keyWords(term), keyWords(ours)),
        termsSiblings: Number(siblings.includes(keyOf(term))),
      };
      return [{ text, core: text.replace(ARTICLE, ''), defines: isItem ? undefined : keyOf(term), origin }];
    }),
  );
}
