/** Blooket's CSV template: a title row, a row of headings, and then a question a row. */

import type { Listed } from '../../worksheet/outline.ts';
import { oneLine } from '../../worksheet/typed-text.ts';
import { csvRows } from './csv-rows.ts';
import { isFormula } from './formula-guard.ts';
import { answersCutNote, ownChoices, padded, SECONDS, tooManyChoices } from './games.ts';
import { promptWithBank, unmarkable, type Writer } from './writer.ts';

const MOST_ANSWERS = 4;

const HEADINGS = [
  ['Blooket\nImport Template', '', '', '', '', '', '', '', '', ''],
  [
    ...['Question #', 'Question Text', 'Answer 1', 'Answer 2', 'Answer 3\n(Optional)', 'Answer 4\n(Optional)'],
    ...['Time Limit (sec)\n(Max: 300 seconds)', 'Correct Answer(s)\n(Only include Answer #)', '', ''],
  ],
];

export const writer: Writer = {
  dropsSections: true,
  objection(question) {
    if (question.kind === 'matching' || question.kind === 'open') return `Blooket has no ${question.kind} questions.`;
    const offered = ownChoices(question);
    return unmarkable(question) ?? (offered && tooManyChoices(offered, 'Blooket', MOST_ANSWERS));
  },
  notes: ({ questions }) => answersCutNote(questions, 'Blooket', MOST_ANSWERS),
  write: ({ questions }) => csvRows([...HEADINGS, ...questions.map(row)]),
};

/** Blooket would show an apostrophe. A space in front is not seen there, and keeps a spreadsheet from running it. */
function cell(text: string | null): string {
  return text && isFormula(text) ? ` ${text}` : (text ?? '');
}

function row(question: Listed, index: number): string[] {
  const offered = ownChoices(question);
  const answers = offered?.choices ?? ('answers' in question ? question.answers.slice(0, MOST_ANSWERS) : []);
  const right = offered ? [offered.right + 1] : answers.map((_, place) => place + 1);
  const texts = [oneLine(promptWithBank(question)), ...padded(answers, MOST_ANSWERS)].map(cell);
  return [String(index + 1), ...texts, String(SECONDS), right.join(','), '', offered ? '' : 'typing'];
}
