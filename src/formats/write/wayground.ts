/** Wayground's spreadsheet template: a row of headings, a row that explains them, and then a question a row. */

import type { Listed } from '../../worksheet/outline.ts';
import { oneLine } from '../../worksheet/typed-text.ts';
import { answersCutNote, ownChoices, padded, SECONDS, tooManyChoices } from './games.ts';
import { type Cell, spreadsheet } from './spreadsheet.ts';
import { promptWithBank, sentenceOf, unmarkable, type Writer } from './writer.ts';

const OPTIONS = [1, 2, 3, 4, 5];
const SECONDS_TO_WRITE = 180;

// The second row keeps the template's own labels, in case that is how the importer knows to skip it.
const COLUMNS = [
  ['Question Text', 'Text of the question\n\n(required)'],
  ['Question Type', 'Question Type\n\n(default is Multiple Choice)'],
  ...OPTIONS.map((n) => [`Option ${n}`, `Text for option ${n}`]),
  ['Correct Answer', 'The correct option choice (between 1-5).'],
  ['Time in seconds', 'Time in seconds'],
  ['Image Link', 'Link of the image'],
  ['Answer explanation', 'Explanation for the answer'],
];

export const writer: Writer = {
  dropsSections: true,
  objection(question) {
    if (question.kind === 'matching') return 'Wayground’s spreadsheet has no matching questions.';
    const offered = ownChoices(question);
    return unmarkable(question) ?? (offered && tooManyChoices(offered, 'Wayground', OPTIONS.length));
  },
  notes: ({ questions }) => answersCutNote(questions, 'Wayground', OPTIONS.length),
  write({ questions }) {
    const headings = [0, 1].map((line) => COLUMNS.map((column) => column[line] ?? null));
    return spreadsheet(headings, questions.map(row), [60, 18, 24, 24, 24, 24, 24, 16, 12, 12, 60]);
  },
};

function row(question: Listed): Cell[] {
  const offered = ownChoices(question);
  const isOpen = question.kind === 'open';
  const options = offered?.choices ?? ('answers' in question ? question.answers : []);
  return [
    oneLine(promptWithBank(question)),
    offered ? 'Multiple Choice' : isOpen ? 'Open-Ended' : 'Fill-in-the-Blank',
    ...padded(options, OPTIONS.length),
    offered ? offered.right + 1 : null,
    isOpen ? SECONDS_TO_WRITE : SECONDS,
    null,
    oneLine((isOpen && question.answer) || sentenceOf(question)) || null,
  ];
}
