/** Kahoot's spreadsheet template: the header in row 8, and one multiple-choice question a row below it. */

import writeExcelFile from 'write-excel-file/universal';
import { choicesOf, type Item, promptOf } from '../../worksheet/worksheet.ts';
import { oneLine, rightPlace, unmarkable, type Writer } from './writer.ts';

/** Two templates are in use, and these fit both. */
const LONGEST_QUESTION = 95;
const LONGEST_CHOICE = 60;
const PLACES = [0, 1, 2, 3];
const SECONDS = 30;

const HEADER = [
  `Question - max ${LONGEST_QUESTION} characters`,
  ...PLACES.map((place) => `Answer ${place + 1} - max ${LONGEST_CHOICE} characters`),
  'Time limit (sec) - 5, 10, 20, 30, 60, 90, 120 or 240',
  'Correct answer(s) - choose at least one',
];

export const writer: Writer = {
  objection(item) {
    const choices = choicesOf(item).map(oneLine);
    const question = oneLine(promptOf(item));
    const long = choices.find((choice) => choice.length > LONGEST_CHOICE);
    if (choices.length < 2) return 'Kahoot takes only multiple choice, and it has no wrong choices.';
    if (choices.length > PLACES.length) return `It has ${choices.length} choices, and Kahoot takes four.`;
    if (question.length > LONGEST_QUESTION) {
      return `It is ${question.length} characters long, and Kahoot takes ${LONGEST_QUESTION}.`;
    }
    if (long) return `One of its choices is ${long.length} characters long, and Kahoot takes ${LONGEST_CHOICE}.`;
    return unmarkable(item) ?? unmarkable({ ...item, kind: 'choice', question });
  },

  notes({ items }) {
    if (items.every((item) => item.kind === 'choice')) return [];
    return [
      'Kahoot takes only multiple choice, so the other questions were given their wrong choices. Check them there.',
    ];
  },

  async write({ title, items }) {
    const rows = [
      [],
      [null, { value: cellText(title), fontWeight: 'bold' as const }],
      ...Array.from({ length: 5 }, () => []),
      [null, ...HEADER.map((value) => ({ value, fontWeight: 'bold' as const, wrap: true }))],
      ...items.map(row),
    ];
    const columns = [4, 70, 28, 28, 28, 28, 18, 18].map((width) => ({ width }));
    const file = await writeExcelFile(rows, { columns }).toBlob();
    return new Uint8Array(await file.arrayBuffer());
  },
};

/** A string is stored as a string, so "=1+1" is never a formula. */
function row(item: Item, index: number): (string | number | null)[] {
  const choices = choicesOf(item).map(cellText);
  const cells = PLACES.map((place) => choices[place] ?? null);
  return [index + 1, cellText(promptOf(item)), ...cells, SECONDS, rightPlace(item) + 1];
}

/** A spreadsheet reads "_x0041_" as "A", unless its first underscore is itself written that way. */
function cellText(text: string): string {
  return oneLine(text).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}
