/** The other ways in which a student might rightly write a short answer. */

import { withArticle } from '../english/naming.ts';
import { respelled } from '../english/numbers.ts';
import type { Phrase } from '../english/phrases.ts';
import { textAt } from '../text/span.ts';
import { spellings } from '../worksheet/spellings.ts';

/** What the words mean stays the same without their preposition and article, or with the article. */
function wordings(phrase: Phrase): string[] {
  const { core, article, sort, sentence, words, before } = phrase;
  const found = [withArticle(article, core), core];
  if (!article && !phrase.lead && /^(?:an?|the)$/.test(before?.lower ?? '')) found.push(`${before?.lower} ${core}`);
  else if (sort === 'term' && (article === 'a' || phrase.plural)) found.push(`the ${core}`);
  if (sort === 'person' && words.length > 1 && words.every((word) => word.part === 'name'))
    found.push(phrase.head.text);
  const abbreviation = /^ \((\p{Lu}{2,6})\)/u.exec(sentence.text.slice(phrase.end))?.[1];
  if (abbreviation) found.push(abbreviation);
  const pair = words.length === 3 && words[1]?.lower === 'and' ? core.split(' and ') : undefined;
  if (pair) found.push(pair.toReversed().join(' and '));
  return found;
}

/** Never the answer itself, nor one that differs only in its capitals. */
export function variantsOf(answer: string, phrase: Phrase | undefined): string[] {
  // A highlight of part of a word's span, such as "Earth" in "Earth's", is not the phrase that was found for it.
  const whole = phrase && textAt(phrase.sentence.text, phrase).normalize('NFC') === answer ? phrase : undefined;
  const found = [answer, ...(whole ? wordings(whole) : [])];
  if (whole?.sort === 'number') found.push(...found.flatMap((wording) => respelled(wording) ?? []));
  const distinct = new Map<string, string>();
  for (const variant of found.flatMap(spellings)) {
    if (!distinct.has(variant.toLowerCase())) distinct.set(variant.toLowerCase(), variant);
  }
  return [...distinct.values()].slice(1);
}
