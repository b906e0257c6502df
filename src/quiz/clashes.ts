/** Whether two questions can stand on one sheet. */

import { isSameThing } from '../english/same-thing.ts';
import { keyWords, mentions, shareIn } from '../english/words.ts';
import { type ItemContent, promptOf } from '../worksheet/worksheet.ts';

/** Two questions that share this much of their words ask the same thing. */
const NEAR_DUPLICATE = 0.7;

function namesOf({ answer, accepted }: Pick<ItemContent, 'answer' | 'accepted'>): string[] {
  return [answer, ...accepted].filter((name) => name.trim());
}

/** Whether a question on the sheet already has this answer in any words, or shows it. */
export function answerIsTaken(
  answer: Pick<ItemContent, 'answer' | 'accepted'>,
  sheet: readonly ItemContent[],
): boolean {
  return namesOf(answer).some((name) =>
    sheet.some((item) => mentions(promptOf(item), name) || namesOf(item).some((other) => isSameThing(other, name))),
  );
}

/** Whether a question, or a sentence with a gap, shows the answer of one on the sheet or nearly repeats it. */
export function promptClashes(prompt: string, sheet: readonly ItemContent[]): boolean {
  const words = keyWords(prompt);
  return sheet.some((item) => {
    const others = keyWords(promptOf(item));
    const shares = [shareIn(words, others), shareIn(others, words)];
    const holdsTheOther = Math.max(...shares) === 1 && Math.min(words.length, others.length) > 3;
    const repeats = Math.min(...shares) >= NEAR_DUPLICATE || holdsTheOther;
    return repeats || namesOf(item).some((name) => mentions(prompt, name));
  });
}
