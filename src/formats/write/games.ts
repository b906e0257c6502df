/** What the classroom games have in common: a question is one line, with choices or with answers to type. */

import type { Listed } from '../../worksheet/outline.ts';
import { oneLine } from '../../worksheet/typed-text.ts';
import { numbered } from './writer.ts';

export const SECONDS = 30;

export interface Choices {
  readonly choices: readonly string[];
  readonly right: number;
}

/** Of a multiple-choice question, or of a statement. */
export function ownChoices(question: Listed): Choices | undefined {
  if (question.kind === 'truefalse') return { choices: ['True', 'False'], right: question.isTrue ? 0 : 1 };
  return question.kind === 'choice' ? { choices: question.choices.map(oneLine), right: question.right } : undefined;
}

export function tooManyChoices({ choices }: Choices, game: string, most: number): string | undefined {
  return choices.length > most ? `It has ${choices.length} choices, and ${game} takes ${most}.` : undefined;
}

/** The answer comes first and then the teacher's own alternatives, so it is derived spellings that go. */
export function answersCutNote(questions: readonly Listed[], game: string, most: number): string[] {
  const cut = questions.filter((question) => 'answers' in question && question.answers.length > most);
  if (cut.length === 0) return [];
  return [`${game} takes ${most} accepted answers, so only the first ${most} are there for ${numbered(cut)}.`];
}

/** Exactly `count` cells, empty where there are too few values. */
export function padded(values: readonly string[], count: number): (string | null)[] {
  return Array.from({ length: count }, (_, place) => values[place] ?? null);
}
