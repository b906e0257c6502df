/** Picks an answer's wrong choices: the most plausible candidates that are surely wrong and differ from each other. */

import { PEOPLE_NOUN, type Phrase } from '../../english/phrases.ts';
import { capitalised } from '../../english/words.ts';
import { alsoRight, sameThing } from './also-right.ts';
import { type Candidate, candidatesFor, SAME_KIND, type Setting } from './candidates.ts';
import { wrongNumbers } from './wrong-numbers.ts';

export const WRONG_CHOICES = 3;

export type WrongChoice = Omit<Candidate, 'core'>;

/** With the answer's opening words and its capitals. */
function dressed(choice: string, answer: Phrase, written: string): string {
  const whole = answer.lead ? `${answer.lead} ${choice}` : choice;
  if (!/\p{Ll}/u.test(answer.sentence.text)) return whole.toUpperCase();
  const ownCapital = !answer.lead && !answer.article && /^\p{Lu}/u.test(answer.core);
  return /^\p{Lu}/u.test(written) && (!ownCapital || answer.sort === 'term') ? capitalised(whole) : whole;
}

/** Up to three, best first. `written` is the answer as the student will see it. */
export function wrongChoices(written: string, question: string, setting: Setting): WrongChoice[] {
  const { answer, near } = setting;
  if (answer.sort === 'number') {
    const numbers = wrongNumbers(written, answer, question, near);
    return numbers.slice(0, WRONG_CHOICES).map((text) => ({ text, score: SAME_KIND }));
  }
  const isRight = alsoRight(answer, question, near);

  const wantsPeople = answer.sort === 'term' && /^who\b/i.test(question) && PEOPLE_NOUN.test(answer.core);
  const candidates = candidatesFor(setting).filter(({ core }) => !wantsPeople || PEOPLE_NOUN.test(core));
  const kept: Candidate[] = [];
  for (const candidate of candidates) {
    if (!isRight(candidate.core) && !kept.some(({ core }) => sameThing(core, candidate.core))) kept.push(candidate);
    if (kept.length === WRONG_CHOICES) break;
  }
  return kept.map(({ text, score }) => ({ text: dressed(text, answer, written), score }));
}
