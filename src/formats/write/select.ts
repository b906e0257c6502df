import { type Listed, outlineOf, questionsIn } from '../../worksheet/outline.ts';
import { oneLine, printable } from '../../worksheet/typed-text.ts';
import type { Worksheet } from '../../worksheet/worksheet.ts';
import type { Outline, WriteOptions, Writer } from './writer.ts';

export interface LeftOut {
  readonly id: string;
  /** Its number in the worksheet, from 1. An unfinished question has none. */
  readonly number: number | undefined;
  /** "Question 3", or where an unfinished question stands. */
  readonly label: string;
  readonly reason: string;
}

function labelOf({ number }: Listed, lastNumber: number): string {
  if (number !== undefined) return `Question ${number}`;
  return lastNumber > 0 ? `The unfinished question after ${lastNumber}` : 'The unfinished question at the top';
}

/** Parts the questions that a writer takes from those that it does not. */
export function select(
  worksheet: Worksheet,
  writer: Writer,
  options: WriteOptions,
): { outline: Outline; leftOut: LeftOut[] } {
  const all = outlineOf(worksheet);
  const questions: Listed[] = [];
  const leftOut: LeftOut[] = [];
  let lastNumber = 0;
  for (const question of questionsIn(all)) {
    const { number, problem, item } = question;
    const reason = writer.takesAll ? undefined : (problem ?? writer.objection?.(question, questions, options));
    if (reason) leftOut.push({ id: item.id, number, label: labelOf(question, lastNumber), reason });
    else questions.push(question);
    lastNumber = number ?? lastNumber;
  }
  const taken = new Set(questions);
  const { items: _, title, instructions, credit, ...rest } = worksheet;
  const outline = {
    ...rest,
    title: oneLine(printable(title)) || 'Worksheet',
    instructions: instructions && printable(instructions),
    credit: credit && oneLine(printable(credit)),
    groups: all.map((group) => ({ ...group, questions: group.questions.filter((question) => taken.has(question)) })),
    questions,
  };
  return { outline, leftOut };
}
