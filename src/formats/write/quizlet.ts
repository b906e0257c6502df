/** Text to paste into Quizlet: a tab between the sides, a line for each card. It has no quoting. */

import { type Item, promptOf } from '../../worksheet/worksheet.ts';
import { answerKeyOf, letteredChoices, oneLine, unmarkable, type Writer } from './writer.ts';

export const writer: Writer = {
  objection: unmarkable,
  write: ({ items }) => items.map(card).join(''),
};

function card(item: Item): string {
  const front = [promptOf(item), ...letteredChoices(item)].map(oneLine).join('  ');
  return `${front}\t${oneLine(answerKeyOf(item))}\n`;
}
