/** Kahoot's spreadsheet template: the header in row 8, and one question with choices a row below it. */

import { shuffled } from '../../decode/random.ts';
import { surelyWrong } from '../../worksheet/derive.ts';
import { seededBy } from '../../worksheet/letters.ts';
import type { Listed } from '../../worksheet/outline.ts';
import { distinct, isSameAnswer, oneLine, printable } from '../../worksheet/typed-text.ts';
import { type Choices, ownChoices, padded, SECONDS, tooManyChoices } from './games.ts';
import { spreadsheet } from './spreadsheet.ts';
import { numbered, unmarkable, type Writer } from './writer.ts';

/** Two templates are in use, and these fit both. */
const LONGEST_QUESTION = 95;
const LONGEST_CHOICE = 60;
const MOST_CHOICES = 4;

const HEADER = [
  null,
  `Question - max ${LONGEST_QUESTION} characters`,
  ...[1, 2, 3, 4].map((place) => `Answer ${place} - max ${LONGEST_CHOICE} characters`),
  'Time limit (sec) - 5, 10, 20, 30, 60, 90, 120 or 240',
  'Correct answer(s) - choose at least one',
];

/** A question that is answered by typing takes other words of its word bank, or else its wrong choices. */
function choicesOf(question: Listed): Choices {
  if (!('answers' in question)) return ownChoices(question) ?? { choices: [], right: 0 };
  const { item, bank, answer, answers } = question;
  const others = bank.length > 1 ? shuffled(bank, seededBy(item.id)) : surelyWrong(item).map(printable);
  const wrong = distinct(others.filter((other) => !answers.some((right) => isSameAnswer(right, other))));
  const kept = wrong.slice(0, MOST_CHOICES - 1);
  const right = Math.min(item.place, kept.length);
  return { choices: kept.toSpliced(right, 0, answer).map(oneLine), right };
}

export const writer: Writer = {
  dropsSections: true,

  objection(question) {
    if (question.kind === 'matching' || question.kind === 'open') {
      return `Kahoot’s import takes only questions with choices, not ${question.kind} questions.`;
    }
    const offered = choicesOf(question);
    const { length } = oneLine(question.prompt);
    const long = offered.choices.find((choice) => choice.length > LONGEST_CHOICE);
    if (offered.choices.length < 2) return 'Kahoot takes only multiple choice, and it has no wrong choices.';
    if (length > LONGEST_QUESTION) return `It is ${length} characters long, and Kahoot takes ${LONGEST_QUESTION}.`;
    if (long) return `One of its choices is ${long.length} characters long, and Kahoot takes ${LONGEST_CHOICE}.`;
    return unmarkable(question) ?? tooManyChoices(offered, 'Kahoot', MOST_CHOICES);
  },

  notes({ questions }) {
    const typed = questions.filter((question) => 'answers' in question);
    if (typed.length === 0) return [];
    return [`Kahoot takes only multiple choice, so wrong choices were added to ${numbered(typed)}. Check them there.`];
  },

  write({ title, questions }) {
    const rows = questions.map((question, index) => {
      const { choices, right } = choicesOf(question);
      return [index + 1, oneLine(question.prompt), ...padded(choices, MOST_CHOICES), SECONDS, right + 1];
    });
    return spreadsheet([[], [null, title], [], [], [], [], [], HEADER], rows, [4, 70, 28, 28, 28, 28, 18, 18]);
  },
};
