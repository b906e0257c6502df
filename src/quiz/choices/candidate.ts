/** A proposed wrong choice, and how it is put into the answer's form so that grammar does not give it away. */

import { isPossessive } from '../../english/grammar.ts';
import { inNumber } from '../../english/inflection.ts';
import { type Naming, withArticle } from '../../english/naming.ts';
import type { Phrase } from '../../english/phrases.ts';
import { capitalised, stem } from '../../english/words.ts';
import type { Features } from '../../model/feed-forward.ts';
import { OWNER, type Setting } from './setting.ts';
import { headOf } from './term-bank.ts';

export interface Candidate {
  /** Without the answer's opening words. */
  readonly text: string;
  /** Without its article too. */
  readonly core: string;
  /** Where the text has it. */
  readonly mention?: Phrase | undefined;
  /** The key of the term that it defines. */
  readonly defines?: string | undefined;
  /** What its source knows of it, for the judge. */
  readonly origin: Features;
}

/** What a candidate's `core` lacks. */
export const ARTICLE = /^(?:an?|the) /;

export const sourceOf = (origin: Features): string =>
  Object.keys(origin).find((name) => name.startsWith('source=')) ?? '';

/** A term with the answer's article and number, as far as English allows: "osmosis" has no plural. */
export function termLike({ answer, lead, bank }: Setting, term: Naming, origin: Features): Candidate {
  const counted = term.plural || term.article === 'a' || bank.isCounted(stem(headOf(term.core)));
  const owned = OWNER.test(lead);
  const determined = owned || answer.article !== '' || /^(?:an?|the)$/.test(answer.before?.lower ?? '');
  // Only the last word is inflected, which is wrong for "law of demand".
  const inflects =
    counted &&
    term.plural !== answer.plural &&
    term.core.toLowerCase().endsWith(headOf(term.core)) &&
    !/(?:ing|[ei]ses|oses)$/.test(term.core);
  const core = inflects && (answer.plural || determined) ? inNumber(term.core, answer.plural) : term.core;
  const plural = core === term.core ? term.plural : answer.plural;
  const wanted = answer.words.some(isPossessive) && !answer.article ? 'the' : answer.article;
  let article = wanted;
  if (wanted === 'a' && (plural || !counted)) article = plural ? '' : term.article;
  if (wanted === 'the' && counted === false) article = term.article;
  // "Through heart" is no English, though a bare "heart" can stand in a list of choices.
  if (wanted === '' && lead !== '' && !owned && !plural && counted) article = term.article || 'the';
  if (/^\S+['’]s /.test(core) && !term.article) article = '';
  const misfit = { otherArticle: Number(article !== answer.article), otherNumber: Number(plural !== answer.plural) };
  const form = { ...misfit, inflected: Number(core !== term.core), [`counted=${counted}`]: 1 };
  const isTitle = answer.sort !== 'term' && /^\p{Lu}\p{Ll}+$/u.test(answer.core) && determined;
  return { core, text: withArticle(article, isTitle ? capitalised(core) : core), origin: { ...origin, ...form } };
}

/** A name keeps its own article, except where the highlight left the answer's out. */
export function nameLike({ answer }: Setting, name: Naming, origin: Features): Candidate {
  const article = !answer.article && answer.before?.lower === 'the' ? '' : name.article;
  const misfit = { otherArticle: Number(article !== answer.article) };
  return { core: name.core, text: withArticle(article, name.core), origin: { ...origin, ...misfit } };
}

/** As the pupil sees it: with the answer's opening words and its capitals. */
export function shown({ written, lead, answer }: Setting, { text }: Candidate): string {
  const whole = lead ? `${lead} ${text}` : text;
  if (!/\p{Ll}/u.test(answer.sentence.text) && /\p{Lu}{4}/u.test(answer.sentence.text)) return whole.toUpperCase();
  const isAbbreviation = /^\p{Lu}{2}/u.test(written);
  const hasOwnCapital = !lead && !answer.article && answer.words[0]?.part === 'name' && answer.sort !== 'term';
  return /^\p{Lu}/u.test(written) && !hasOwnCapital && !isAbbreviation ? capitalised(whole) : whole;
}

/** A long choice has from 1 / UNEVEN to UNEVEN times the answer's characters. */
export const UNEVEN = 1.9;

/** 0 for a choice as long as the answer, and the logarithm of their ratio otherwise. */
export function unevenness({ answer }: Setting, length: number): number {
  return Math.abs(Math.log(length / (answer.end - answer.start)));
}
