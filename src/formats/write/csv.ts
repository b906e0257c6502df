/** RFC 4180, with a byte-order mark for Excel. The passage, answer and question columns can be fine-tuned on. */

import { paragraphAround } from '../../text/paragraphs.ts';
import { contains, textAt } from '../../text/span.ts';
import { choicesOf, type Item, type Passage } from '../../worksheet/worksheet.ts';
import { guardCell } from './formula-guard.ts';
import type { Writer } from './writer.ts';

export const writer: Writer = {
  verbatim: true,
  write({ items, passages }) {
    const choices = items.map((item) => (item.kind === 'choice' ? choicesOf(item) : []));
    const places = Array.from({ length: Math.max(4, ...choices.map((list) => list.length)) }, (_, place) => place);
    const header = ['number', 'kind', 'question', 'answer', 'accepted'];
    const rows = [
      [...header, ...places.map((place) => `choice ${place + 1}`), 'cloze', 'passage', 'answer_start'],
      ...items.map((item, index) => [
        String(index + 1),
        item.kind,
        item.question,
        item.answer,
        item.accepted.join('\n'),
        ...places.map((place) => choices[index]?.[place] ?? ''),
        item.cloze,
        ...sourceCells(item, passages),
      ]),
    ];
    return `\ufeff${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
  },
};

/** The answer's paragraph, and where the answer starts in it, unless the teacher has since reworded the answer. */
function sourceCells({ source, answer }: Item, passages: readonly Passage[]): [passage: string, start: string] {
  const text = passages.find(({ id }) => id === source?.passage)?.text;
  if (!source || text === undefined) return ['', ''];
  const paragraph = paragraphAround(text, source.answer);
  const isAsWritten = textAt(text, source.answer) === answer && contains(paragraph, source.answer);
  return [textAt(text, paragraph), isAsWritten ? String(source.answer.start - paragraph.start) : ''];
}

/** Semicolons and tabs are quoted too, since a spreadsheet may be set to split on them. */
function cell(text: string): string {
  const guarded = guardCell(text);
  return /[",;\t\r\n]|^\s|\s$/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}
