/** Examples from saved worksheets: the questions that the teacher wrote, edited or approved. */

import { termsOf } from '../../text/english.ts';
import { paragraphAround } from '../../text/paragraphs.ts';
import { type Span, textAt } from '../../text/span.ts';
import { placeOfAnswer } from '../../worksheet/answer-place.ts';
import { type Item, isItem, passageOf, type Worksheet } from '../../worksheet/worksheet.ts';
import { type Candidate, checked, type ExampleSet } from './example.ts';
import { locateAnswer } from './locate.ts';

type Place = Pick<Candidate, 'passage' | 'answer' | 'start'>;

/** A question that was written from scratch names no passage, so `onPage`, the main page's, is tried for it too. */
export function examplesInWorksheets(worksheets: readonly Worksheet[], onPage = ''): ExampleSet {
  const candidates = worksheets.flatMap((worksheet) =>
    worksheet.items.filter(isItem).flatMap((item, i) => {
      const where = `${worksheet.title || 'Untitled'}, question ${i + 1}`;
      return item.status === 'generated' ? [] : [{ where, ...candidateOf(item, worksheet, onPage) }];
    }),
  );
  const untouched = worksheets.flatMap(({ items }) => items.filter(isItem)).length - candidates.length;
  const note = `Questions that you have not edited or approved teach nothing new, and were passed over: ${untouched}.`;
  return checked(candidates, untouched > 0 ? [note] : []);
}

function candidateOf(item: Item, { passages }: Worksheet, onPage: string): Omit<Candidate, 'where'> {
  const { question } = item;
  const unusable = (fault: string): Omit<Candidate, 'where'> => ({ question, passage: '', answer: '', fault });
  if (item.kind === 'blank') return unusable('It is a fill-in-the-blank, which the model does not write.');
  if (item.kind === 'truefalse' || item.kind === 'matching') {
    return unusable('It is a true-or-false or a matching question, which the model does not write.');
  }

  const own = passageOf(item, passages);
  if (own) {
    const span = placeOfAnswer(item, own);
    return span
      ? { question, ...placeOf(own.text, span) }
      : unusable('Its answer was retyped, and is not in its passage.');
  }
  const place = likeliestPlace(item, [...passages.map(({ text }) => text), onPage]);
  return place ? { question, ...place } : unusable('No passage on its subject holds its answer.');
}

/** The paragraph that holds the answer and most of the question's words. With none of them, it is a coincidence. */
function likeliestPlace({ question, answer }: Item, texts: readonly string[]): Place | undefined {
  const asked = termsOf(question);
  const found = texts.flatMap((text) => {
    const span = locateAnswer(text, answer.trim(), question);
    if (!span) return [];
    const place = placeOf(text, span);
    return [{ place, shared: [...termsOf(place.passage)].filter((term) => asked.has(term)).length }];
  });
  return found.filter(({ shared }) => shared > 0).sort((a, b) => b.shared - a.shared)[0]?.place;
}

/** The passage is the answer's paragraph, so that one long chapter still has parts to hold out. */
function placeOf(text: string, answer: Span): Place {
  const paragraph = paragraphAround(text, answer);
  return { passage: textAt(text, paragraph), answer: textAt(text, answer), start: answer.start - paragraph.start };
}
