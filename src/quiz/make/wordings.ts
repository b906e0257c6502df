/** Has the model word a question for an answer, and keeps the wordings that are fit for a quiz. */

import { DEFAULT_SETTINGS } from '../../decode/settings.ts';
import { tidy } from '../../text/clean.ts';
import { textAt } from '../../text/span.ts';
import type { Asker } from '../engine.ts';
import type { Question } from '../question.ts';
import { drift, faultOf } from './faults.ts';
import type { Phrase } from './phrases.ts';
import { keyWords } from './words.ts';

export interface Wording {
  readonly question: string;
  /** Higher is better. Unlike a question's own score, it compares across answers. */
  readonly merit: number;
}

/** From here up, a question is taken at once. Below it, it waits in case the text has nothing better. */
export const GOOD = -0.9;

function meritOf({ question, slots, check }: Question, source: string): number {
  const fluency = slots.reduce((sum, { probability }) => sum + Math.log(probability), 0) / slots.length;
  const detail = Math.min(keyWords(question).length, 5);
  return fluency + 0.4 * Math.log(check?.confidence ?? 1) - 0.25 * drift(question, source) + 0.1 * detail;
}

/** Those that passed their check and have no fault, best first. */
export function soundWordings(questions: readonly Question[], asker: Asker, text: string, answer: Phrase): Wording[] {
  const source = asker.second ? `${answer.sentence.text} ${tidy(textAt(text, asker.second))}` : answer.sentence.text;
  return questions
    .filter(({ question, check }) => check?.passed && !faultOf(question, answer, source))
    .map((question) => ({ question: question.question, merit: meritOf(question, source) }))
    .sort((a, b) => b.merit - a.merit);
}

export async function bestWordings(
  asker: Asker,
  text: string,
  answer: Phrase,
  seed: number,
  signal?: AbortSignal,
): Promise<Wording[]> {
  return soundWordings(await asker.best({ ...DEFAULT_SETTINGS, seed }, signal), asker, text, answer);
}
