/** Lists of the product's own proposals for a rater, and the way back from the rater's lines to rows of data. */

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { seeded, shuffled } from '../../src/decode/random.ts';
import type { Knowledge } from '../../src/quiz/choices/knowledge.ts';
import { settingOf } from '../../src/quiz/choices/setting.ts';
import { wrongChoices } from '../../src/quiz/choices/wrong-choices.ts';
import type { Asked, Sections } from './sections.ts';

/** Of each question's proposals, the judge's best are listed, and a few drawn from those that it ranks next. */
const [BEST, DRAWN, RANKED] = [7, 1, 20];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export interface Listed extends Asked {
  readonly choices: readonly string[];
}

export interface Rated extends Asked {
  /** By each choice's fingerprint. data/choice-rating.md defines the letters. */
  readonly ratings: Readonly<Record<string, string>>;
}

/** Many choices are a passage's own words, which the data must not hold. */
export function fingerprintOf(choice: string): string {
  return createHash('sha256').update(choice.toLowerCase()).digest('hex').slice(0, 8);
}

export function proposalsFor(questions: readonly Asked[], sections: Sections, knowledge: Knowledge): Listed[] {
  const random = seeded(0);
  return questions.flatMap((asked) => {
    const setting = settingOf(sections.tagged(asked.passage), sections.spanOf(asked), knowledge);
    if (!setting) return [];
    const wanted = { count: setting.form === 'number' ? 3 : RANKED, leastScore: Number.NEGATIVE_INFINITY };
    const ranked = wrongChoices(setting, asked.question, wanted).map(({ text }) => text);
    const choices = [...ranked.slice(0, BEST), ...shuffled(ranked.slice(BEST), random).slice(0, DRAWN)];
    return choices.length > 0 ? [{ ...asked, choices: shuffled(choices, random) }] : [];
  });
}

export async function listOf(listed: readonly Listed[], sections: Sections): Promise<string> {
  const lines = listed.map(({ passage, start, end, question, choices }, i) => {
    const text = sections.textOf(passage) ?? '';
    const opening = passage === listed[i - 1]?.passage ? '' : `\nPASSAGE ${text}\n`;
    const lettered = choices.map((choice, at) => `${LETTERS[at]}) ${choice}`);
    return `${opening}${i} ${question} => ${[...text].slice(start, end).join('')}\n  ${lettered.join(' ')}\n`;
  });
  return (await readFile('data/choice-rating.md', 'utf8')) + lines.join('');
}

export function ratingsIn(answers: string, listed: readonly Listed[]): Rated[] {
  return Array.from(answers.matchAll(/^(\d+) (.+)/gm)).flatMap(([, number, marks = '']) => {
    const row = listed[Number(number)];
    if (!row) return [];
    const { choices, ...asked } = row;
    const pairs = Array.from(marks.matchAll(/\b([a-z])([PWSR])\b/g)).flatMap(([, letter = '', rating]) => {
      const choice = choices[LETTERS.indexOf(letter)];
      return choice ? [[fingerprintOf(choice), rating]] : [];
    });
    return [{ ...asked, ratings: Object.fromEntries(pairs) }];
  });
}
