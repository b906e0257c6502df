/** Text to paste into Quizlet: a tab between the sides, a line for each card. It has no quoting. */

import { type Item, promptOf } from '../quiz/worksheet.ts';
import { keyOf, letteredChoices, oneLine, unmarkable, type Writer } from './writer.ts';

export const writer: Writer = {
  objection: unmarkable,
  write: ({ items }) => items.map(card).join(''),
};

function card(item: Item): string {
  const front = [promptOf(item), ...letteredChoices(item)].map(oneLine).join('  ');
  return `${front}\t${oneLine(keyOf(item))}\n`;
}
