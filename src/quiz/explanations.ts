/** Tells the questions that ask why, how or what something means from those that ask for a fact. */

import { keyWords } from '../english/words.ts';
import type { Answer } from '../question/picker/picker.ts';
import type { Attempt } from './sheet.ts';

const ASKS_REASON = /^(?:why|how(?! (?:many|much|long|often|far|old)))\b|\b(?:purpose|reason|aim|goal)\b| for\?$/i;

/** Before a question is written. */
export const mayExplain = ({ role }: Answer): boolean => role === 'definition' || role === 'reason';

/** A question asks for a meaning if it holds the term and at most one more word, such as "mean". */
export function explains({ answer: { role, key }, item: { question } }: Attempt): boolean {
  if (role === 'reason') return ASKS_REASON.test(question);
  const words = keyWords(question);
  return (
    role === 'definition' &&
    key.split(' ').every((word) => words.includes(word)) &&
    words.length <= key.split(' ').length + 1
  );
}
