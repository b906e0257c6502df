import { choicesOf, type Item, promptOf } from '../../worksheet/worksheet.ts';
import type { Writer } from './writer.ts';

const VERSION = 1;

export const writer: Writer = {
  verbatim: true,
  write: ({ title, items }) =>
    `${JSON.stringify({ version: VERSION, title, questions: items.map(question) }, undefined, 2)}\n`,
};

function question(item: Item): object {
  return {
    kind: item.kind,
    question: promptOf(item),
    answer: item.answer,
    ...(item.kind === 'choice' ? { choices: choicesOf(item) } : { accepted: item.accepted }),
    ...(item.source && { start: item.source.answer.start, end: item.source.answer.end }),
  };
}
