/** What the teacher is told when a quiz is not all that was asked for. */

import { WRONG_CHOICES } from './choices/wrong-choices.ts';
import type { QuizItem, QuizOptions } from './request.ts';

export interface Outcome {
  readonly made: readonly QuizItem[];
  /** How many were to need two sentences. */
  readonly twoSentences: number;
  readonly hasProse: boolean;
  readonly gaveUp: boolean;
}

const questions = (count: number): string => `${count} question${count === 1 ? '' : 's'}`;

function whyFewer({ existing, twoSentenceShare }: QuizOptions, { hasProse, gaveUp }: Outcome): string {
  if (!hasProse)
    return 'The text has no full sentences to ask about, outside headings, captions, references and exercises.';
  if (twoSentenceShare === 1) return 'No others that need two sentences passed the checks.';
  if (gaveUp) return 'The others that were tried did not pass the checks. You can highlight an answer to add your own.';
  const others = existing.length ? 'a question on the worksheet' : 'another question';
  return `The text holds no more: the rest would repeat ${others}, give an answer away or fail the checks.`;
}

export function closingNotes(options: QuizOptions, outcome: Outcome): string[] {
  const { made, twoSentences } = outcome;
  const notes: string[] = [];
  if (made.length < options.count) {
    notes.push(`Made ${made.length} of ${questions(options.count)}. ${whyFewer(options, outcome)}`);
  }
  const paired = made.filter(({ second }) => second).length;
  if (made.length > paired && paired < twoSentences) {
    notes.push(`Of the ${questions(twoSentences)} that should need two sentences, ${paired} passed the checks.`);
  }
  const short = made.filter(({ item }) => item.kind === 'choice' && item.wrong.length < WRONG_CHOICES).length;
  if (short) notes.push(`The text has too few good wrong choices for ${questions(short)}. Add the rest yourself.`);
  return notes;
}
