/** What a question asks for, as far as its opening words tell. */

import { isSmallWord } from '../../english/words.ts';
import { wordsOf } from '../../text/english.ts';

/** "Hormone" in "Which hormone lowers blood sugar?". */
export function kindAskedFor(question: string): string | undefined {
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
