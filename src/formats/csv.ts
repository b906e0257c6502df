/** RFC 4180, with a byte-order mark for Excel. The passage, answer and question columns can be fine-tuned on. */

import { choicesOf, type Item, type Passage } from '../quiz/worksheet.ts';
import { paragraphs } from '../text/paragraphs.ts';
import { overlaps, textAt } from '../text/span.ts';
import { guardCell } from './formula-guard.ts';
import type { Writer } from './writer.ts';

export const writer: Writer = {
  verbatim: true,
  write({ items, passages }) {
    const choices = items.map((item) => (item.kind === 'choice' ? choicesOf(item) : []));
    const places = Array.from({ length: Math.max(4, ...choices.map((list) => list.length)) }, (_, place) => place);
    const sourceOf = sourceFinder(passages);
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
        ...sourceOf(item),
      ]),
    ];
    return `\ufeff${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
  },
};

/** The answer's paragraph, and where the answer starts in it, unless the teacher has since reworded the answer. */
function sourceFinder(passages: readonly Passage[]): (item: Item) => [passage: string, start: string] {
  const split = new Map(passages.map(({ id, text }) => [id, { text, spans: paragraphs(text) }]));
  return ({ source, answer }) => {
    const passage = source && split.get(source.passage);
    if (!source || !passage) return ['', ''];
    const around = [source.answer, ...passage.spans.filter((span) => overlaps(span, source.answer))];
    const start = Math.min(...around.map((span) => span.start));
    const end = Math.max(...around.map((span) => span.end));
    const isAsWritten = textAt(passage.text, source.answer) === answer;
    return [passage.text.slice(start, end), isAsWritten ? String(source.answer.start - start) : ''];
  };
}

/** Semicolons and tabs are quoted too, since a spreadsheet may be set to split on them. */
function cell(text: string): string {
  const guarded = guardCell(text);
  return /[",;\t\r\n]|^\s|\s$/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}
