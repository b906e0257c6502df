/** Moodle's GIFT. Each question is one line, so no text can open a comment or end the question early. */

import type { Group, Listed } from '../../worksheet/outline.ts';
import { moodlePrompt, withoutWildcards } from './moodle.ts';
import { bankName, numbered, sectionText, sentenceOf, unmarkable, type Writer } from './writer.ts';

export const writer: Writer = {
  objection: (question) => unmarkable(question) ?? arrowInAnswer(question),
  notes({ questions }) {
    const weighted = questions.filter(({ marks }) => marks !== 1);
    if (weighted.length === 0) return [];
    return [`GIFT has no marks, so Moodle will give 1 for ${numbered(weighted)}. Moodle XML keeps them.`];
  },
  write: ({ groups }) => groups.flatMap((group) => [...description(group), ...group.questions.map(line)]).join('\n'),
};

function arrowInAnswer(question: Listed): string | undefined {
  const pairs = question.kind === 'matching' ? question.pairs : [];
  const texts = 'answers' in question ? question.answers : pairs.flatMap(({ term, definition }) => [term, definition]);
  if (!texts.some((text) => text.includes('->'))) return undefined;
  return 'GIFT reads "->" in an answer as the join of a matching pair. Moodle XML can hold it.';
}

/** Text with no braces is shown as it is, and asks nothing. */
function description(group: Group): string[] {
  const text = sectionText(group);
  if (!text) return [];
  // Its name sorts just before its first question's.
  return [`::${escapeText(bankName(`(${text})`, group.questions[0]?.number))}::[plain]${escapeText(text)}\n`];
}

function answers(question: Listed): string[] {
  switch (question.kind) {
    case 'choice':
      return question.choices.map((choice, place) => (place === question.right ? '=' : '~') + answerText(choice));
    case 'truefalse':
      return [question.isTrue ? 'TRUE' : 'FALSE'];
    case 'matching':
      return question.pairs.map(({ term, definition }) => `=${answerText(definition)} -> ${escapeText(term)}`);
    case 'open':
      return [];
    default:
      return question.answers.map((answer) => `=${answerText(withoutWildcards(answer))}`);
  }
}

function line(question: Listed): string {
  const feedback = (question.kind === 'open' && question.answer) || sentenceOf(question);
  const braces = [...answers(question), ...(feedback ? [`####${answerText(feedback)}`] : [])].join(' ');
  const name = escapeText(bankName(question.prompt, question.number));
  return `::${name}::[plain]${escapeText(moodlePrompt(question))} {${braces}}\n`;
}

/** At the start of an answer, "%50%" would be a weight and "[html]" a format, unless a format comes first. */
function answerText(text: string): string {
  return (/^[%[]/.test(text) ? '[plain]' : '') + escapeText(text);
}

function escapeText(text: string): string {
  return text.replace(/[\\:#={}~]/g, '\\$&').replaceAll('\n', '\\n');
}
