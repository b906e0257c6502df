/** How multiple-choice questions are put before a rater: under their whole text, for two letters each. */

import type { Layout, Rubric } from '../blind-list.ts';
import { readText } from '../usable/json-lines.ts';
import type { Item } from './systems.ts';
import type { QuizText } from './texts.ts';

const TEXTS_PER_FILE = 8;

const HOW_TO_ANSWER = `Rate every numbered question below, with both letters. Write its number and the two letters, such as 1UC 2gs 3Ur,
and nothing else.`;

export const RUBRIC: Rubric<Item> = {
  key: ({ passage, question, answer, wrong }) => JSON.stringify([passage, question, answer, wrong.toSorted()]),
  letters: ['Ugfavt', 'nrsC'],
};

/** Each file holds its own instructions. */
export async function layoutFor(texts: readonly QuizText[]): Promise<Layout<Item>> {
  const contents = new Map(texts.map(({ id, contents }) => [id, contents.trim()]));
  return {
    preface: `${await readText('data/rating.md')}\n${HOW_TO_ANSWER}\n\n`,
    fileCount: (items) => Math.ceil(new Set(items.map(({ passage }) => passage)).size / TEXTS_PER_FILE),
    lines: (items, number) => [
      `PASSAGE\n${contents.get(items[0].passage)}\n\nQUESTIONS`,
      ...items.flatMap((item) => [
        `${number(item)} ${item.question}`,
        `  ANSWER ${item.answer}`,
        `  WRONG ${item.wrong.toSorted().join(' | ')}`,
      ]),
    ],
  };
}
