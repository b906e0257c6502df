/** Whether another term's definition can stand beside the right one. */

import { looksPlural } from '../../english/plurals.ts';
import { keyWords, mentions, shareIn } from '../../english/words.ts';
import { mayBeSame } from './also-right.ts';
import { kindOf } from './question-kind.ts';
import type { Setting } from './setting.ts';

/** Terms that open with so many of the same letters are forms of one word, as "monotheism" and "monotheistic" are. */
const SAME_ROOT = 8;
/** Two definitions say the same where this share of the words after their kind are in the other. */
const SAME_WORDS = 0.5;

export const definesPlural = (definition: string): boolean =>
  !/^an? /i.test(definition) && looksPlural(kindOf(definition));

/** Whether two nouns name the same sort of thing. */
export function areOfOneSort({ phrases }: Setting, kind: string, other: string): boolean {
  return phrases.categoriesOf(kind).some((category) => phrases.categoriesOf(other).includes(category));
}

/** It may if the terms are one, if either is defined by the other, or if the two definitions have most words in common. */
export function mayDefineToo({ answer, bank }: Setting, asked: string, term: string, definition: string): boolean {
  const isOneWord = !`${asked}${term}`.includes(' ') && asked.slice(0, SAME_ROOT) === term.slice(0, SAME_ROOT);
  if (asked && (isOneWord || mayBeSame(term, asked, bank) || mentions(definition, asked))) return true;
  const [ours = [], theirs = []] = [answer.core, definition].map((text) => keyWords(text.replace(kindOf(text), '')));
  return mentions(answer.core, term) || Math.min(shareIn(ours, theirs), shareIn(theirs, ours)) >= SAME_WORDS;
}
