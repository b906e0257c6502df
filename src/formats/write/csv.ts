/** A table of the questions, with a byte-order mark for Excel. Its passage, answer and question can be fine-tuned on. */

import { paragraphAround } from '../../text/paragraphs.ts';
import { contains, textAt } from '../../text/span.ts';
import { placeOfAnswer } from '../../worksheet/answer-place.ts';
import { clozeFor } from '../../worksheet/derive.ts';
import type { Listed } from '../../worksheet/outline.ts';
import { answerOf } from '../../worksheet/question.ts';
import { printable } from '../../worksheet/typed-text.ts';
import { csvRows } from './csv-rows.ts';
import { guardCell } from './formula-guard.ts';
import type { Writer } from './writer.ts';

export const writer: Writer = {
  takesAll: true,
  write({ groups, questions }) {
    const widest = Math.max(4, ...questions.map((each) => (each.kind === 'choice' ? each.choices.length : 0)));
    const choices = Array.from({ length: widest }, (_, place) => `choice ${place + 1}`);
    const columns = [
      ...['number', 'kind', 'question', 'answer', 'accepted', ...choices],
      ...['cloze', 'passage', 'answer_start', 'marks', 'section'],
    ];
    const records = groups.flatMap(({ section, questions }) =>
      questions.flatMap((question) =>
        cellsOf(question).map((cells): Cells => ({ ...common(question), ...cells, section: section?.title })),
      ),
    );
    const rows = records.map((record) => columns.map((column) => guardCell(String(record[column] ?? ''))));
    return `\ufeff${csvRows([columns, ...rows])}`;
  },
};

type Cells = Readonly<Record<string, string | number | undefined>>;

function common({ number, kind, item }: Listed): Cells {
  return { number, kind, marks: item.marks };
}

/** A matching question has a row for each pair. */
function cellsOf(question: Listed): Cells[] {
  const { item, passage } = question;
  if (question.kind === 'matching')
    return question.pairs.map(({ term, definition }) => ({ question: definition, answer: term }));
  if (question.kind === 'truefalse') return [{ question: question.prompt, answer: answerOf(question) }];
  const choices = question.kind === 'choice' ? question.choices : [];
  return [
    {
      question: printable(item.question),
      answer: answerOf(question),
      accepted: 'answers' in question ? question.answers.slice(question.answer ? 1 : 0).join('\n') : '',
      ...Object.fromEntries(choices.map((choice, place) => [`choice ${place + 1}`, choice])),
      cloze: printable(clozeFor(item, passage)),
      ...sourceCells(question),
    },
  ];
}

/** The answer's paragraph, and where the answer starts in it if it stands there letter for letter. */
function sourceCells({ item, passage }: Listed): Cells {
  if (!item.source || !passage) return {};
  const place = placeOfAnswer(item, passage) ?? item.source.answer;
  const paragraph = paragraphAround(passage.text, place);
  const isAsWritten = textAt(passage.text, place) === item.answer && contains(paragraph, place);
  return { passage: textAt(passage.text, paragraph), answer_start: isAsWritten ? place.start - paragraph.start : '' };
}
