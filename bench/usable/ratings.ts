/** How questions for highlights are put before a rater: by passage and answer, for one letter each. */

import { snapToWords } from '../../src/text/highlight.ts';
import { textAt } from '../../src/text/span.ts';
import { oneLine } from '../../src/worksheet/typed-text.ts';
import * as blind from '../blind-list.ts';
import { type Highlight, highlightKey, inUtf16, type Passages } from './dev-set.ts';

export interface Item extends Highlight {
  readonly question: string;
}

export type Ratings = blind.Ratings<Item>;

const QUESTIONS_PER_FILE = 700;
const RUBRIC: blind.Rubric<Item> = { key: (item) => `${highlightKey(item)} ${item.question}`, letters: ['Ugfavt'] };

export const readRatings = (path: string): Promise<Ratings> => blind.readRatings(RUBRIC, path);

export const keepAnswers = (folder: string, files: readonly string[], path: string): Promise<string> =>
  blind.keepAnswers(RUBRIC, folder, files, path);

export function writeList(
  folder: string,
  items: readonly Item[],
  ratings: Ratings,
  passages: Passages,
): Promise<string> {
  const layout: blind.Layout<Item> = {
    preface: '',
    fileCount: ({ length }) => Math.ceil(length / QUESTIONS_PER_FILE),
    lines(ofPassage, number) {
      const text = passages(ofPassage[0].passage);
      const answers = blind.groups(ofPassage, highlightKey).flatMap((ofAnswer) => {
        const span = inUtf16(text, ofAnswer[0]);
        const questions = ofAnswer.map((item) => `${number(item)} ${item.question}`);
        return [`ANSWER ${oneLine(textAt(text, snapToWords(text, span) ?? span))}`, ...questions];
      });
      return [`PASSAGE ${oneLine(text)}`, ...answers];
    },
  };
  return blind.writeList(RUBRIC, layout, folder, items, ratings);
}
