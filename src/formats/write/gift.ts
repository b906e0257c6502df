/** Moodle's GIFT. Each question is one line, so no text can open a comment or end the question early. */

import { choicesOf, type Item, promptOf } from '../../worksheet/worksheet.ts';
import { withoutWildcards } from './moodle-xml.ts';
import { bankName, rightPlace, typedAnswers, unmarkable, type Writer } from './writer.ts';

export const writer: Writer = {
  objection: (item) => unmarkable(item) ?? arrowInAnswer(item),
  write: ({ items }) => items.map(question).join('\n'),
};

function arrowInAnswer(item: Item): string | undefined {
  if (item.kind === 'choice' || !typedAnswers(item).some((answer) => answer.includes('->'))) return undefined;
  return 'GIFT reads "->" in an answer as a matching question. Moodle XML can hold it.';
}

function question(item: Item, index: number): string {
  const answers =
    item.kind === 'choice'
      ? choicesOf(item).map((choice, place) => (place === rightPlace(item) ? '=' : '~') + answerText(choice))
      : typedAnswers(item).map((answer) => `=${answerText(withoutWildcards(answer))}`);
  return `::${escapeText(bankName(item, index))}::[plain]${escapeText(promptOf(item))} {${answers.join(' ')}}\n`;
}

/** At the start of an answer, "%50%" would be a weight and "[html]" a format, unless a format comes first. */
function answerText(text: string): string {
  return (/^[%[]/.test(text) ? '[plain]' : '') + escapeText(text);
}

function escapeText(text: string): string {
  return text.replace(/[\\:#={}~]/g, '\\$&').replaceAll('\n', '\\n');
}
