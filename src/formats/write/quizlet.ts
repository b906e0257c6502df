/** Text to paste into Quizlet: a tab between the sides, a line for each card. It has no quoting. */

import { oneLine } from '../../worksheet/typed-text.ts';
import { type Card, cardsOf, noCard } from './cards.ts';
import type { Writer } from './writer.ts';

export const writer: Writer = {
  dropsSections: true,
  objection: (question, _, options) => noCard(question, options),
  write: ({ questions }) => questions.flatMap(cardsOf).map(line).join(''),
};

function line({ front, back }: Card): string {
  return `${front.map(oneLine).join('  ')}\t${oneLine(back)}\n`;
}
