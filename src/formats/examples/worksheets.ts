/** Examples from saved worksheets: the questions that the teacher wrote, edited or approved. */

import type { Item, Worksheet } from '../../quiz/worksheet.ts';
import { paragraphAround } from '../../text/paragraphs.ts';
import { textAt } from '../../text/span.ts';
import { type Candidate, checked, type ExampleSet } from './example.ts';
import { locateAnswer } from './locate.ts';

export function examplesInWorksheets(worksheets: readonly Worksheet[]): ExampleSet {
  const candidates = worksheets.flatMap((worksheet) =>
    worksheet.items.flatMap((item, i) =>
      item.status === 'generated'
        ? []
        : [candidateOf(item, worksheet, `${worksheet.title || 'Untitled'}, question ${i + 1}`)],
    ),
  );
  const untouched = worksheets.flatMap(({ items }) => items).length - candidates.length;
  const note = `Questions that you have not edited or approved teach nothing new, and were passed over: ${untouched}.`;
  return checked(candidates, untouched > 0 ? [note] : []);
}

/** The passage is the answer's paragraph, so that one long chapter still has parts to hold out. */
function candidateOf(item: Item, { passages }: Worksheet, where: string): Candidate {
  const { question, source } = item;
  const unusable = (fault: string): Candidate => ({ where, question, passage: '', answer: '', fault });
  if (item.kind === 'blank') return unusable('It is a fill-in-the-blank, which the model does not write.');
  for (const { id, text } of passages) {
    if (source && source.passage !== id) continue;
    // An answer that was retyped in other words still stands for its highlight.
    const span = locateAnswer(text, item.answer.trim(), question, source?.answer.start) ?? source?.answer;
    if (!span) continue;
    const paragraph = paragraphAround(text, span);
    const start = span.start - paragraph.start;
    return { where, question, passage: textAt(text, paragraph), answer: textAt(text, span), start };
  }
  return unusable('Its answer is in none of the worksheet’s passages.');
}
