/** What GIFT and Moodle XML have in common. */

import type { Listed } from '../../worksheet/outline.ts';
import { promptWithBank } from './writer.ts';

/** Moodle puts a short answer's box in the place of a run of underscores, and makes it as wide as that run. */
export function moodlePrompt(question: Listed): string {
  const prompt = promptWithBank(question);
  return 'answers' in question
    ? prompt.replace(question.kind === 'blank' ? /_{3,}/g : /_{5,}/g, '_'.repeat(25))
    : prompt;
}

/** In Moodle's short answers, a bare "*" matches anything. */
export function withoutWildcards(answer: string): string {
  return answer.replaceAll('*', '\\*');
}
