/** What a question asks for, as far as its opening words tell. */

import { isSmallWord } from '../../english/words.ts';
import { wordsOf } from '../../text/english.ts';

const CLASSIFIER = /^(?:(?:an?|the|any|one of) )?(?:(?:type|kind|sort|form)s? of )?/i;
const NAMES = /^what (?:is|are|was|were) (?:the (?:name|term) (?:for|of|given to) (.+)|(.+) (?:called|known as)\?)/i;

/** The noun that says what a description is of: "tax" in "a high tax paid on imports". */
export function kindOf(description: string): string {
  const words = wordsOf(description.replace(CLASSIFIER, '').replace(/\S+-\S+ (?=\w{4})/g, ''));
  const end = words.findIndex((word, at) => at > 0 && (isSmallWord(word) || /...(?:ed|ing)$|^made$/.test(word)));
  return words.at(end < 0 ? -1 : end - 1) ?? '';
}

/** "Hormone" in "Which hormone lowers blood sugar?", and in "What is the hormone that lowers it called?". */
export function kindAskedFor(question: string): string | undefined {
  const [, named, called] = NAMES.exec(question) ?? [];
  if (named ?? called) return kindOf(named ?? called ?? '');
  const rest = /\b(?:what|which) (?:(?:type|kind|sort|form)s? of |two |three )?(.+)/i.exec(question)?.[1];
  const [first, second, third] = wordsOf(rest ?? '');
  if (!first || isSmallWord(first)) return undefined;
  // A second noun is told from a verb by the auxiliary or the verb after it.
  const isCompound =
    second && !isSmallWord(second) && !/(?:s|ed)$/.test(second) && /(?:s|ed|did|do|can)$/.test(third ?? '');
  return isCompound ? second : first;
}

const TYPES: readonly (readonly [string, RegExp])[] = [
  ['none', /^\s*$|_{3}/],
  ['who', /^(?:\w+ )?whom?\b/i],
  ['why', /^why\b/i],
  ['where', /^where\b/i],
  ['when', /^when\b/i],
  ['amount', /^how (?:many|much|long|far|old|often)\b/i],
  ['how', /^how\b/i],
  ['called', /\b(?:called|known as|term|name)\b/i],
  ['happens', /\bhappen/i],
  ['does', /^what (?:d\w+|can|will) .*\bdo\b/i],
  ['definition', /^what (?:is|are) (?:an? |the )?(?:\S+ ){0,2}\S+\?|\bmeans?\b/i],
  ['object', /^what (?:do|does|did|can|has|have|had|will)\b/i],
  ['is', /^what (?:is|are|was|were)\b/i],
];

export function questionType(question: string): string {
  const type = TYPES.find(([, pattern]) => pattern.test(question));
  return type?.[0] ?? (kindAskedFor(question) ? 'which' : 'what');
}

/** "Osmosis" in "What is osmosis?" and "What does osmosis mean?". */
export function termAskedAbout(question: string): string | undefined {
  const asks =
    /^(?:what|who) (?:(?:is|are|was|were) (?:meant by )?|(?:does|did|do) (?=.* (?:mean|refer to)\?))(?:an? |the (?:term )?)?((?:[^ ]+ ){0,3}?[^ ]+?)(?: mean| refer to| defined as)?\?$/i;
  const term = asks.exec(question)?.[1];
  return term && !isSmallWord(wordsOf(term).at(-1) ?? '') && !/ (?:called|known as)$/.test(term) ? term : undefined;
}
