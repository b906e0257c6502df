/** Examples from saved worksheets: the questions that the teacher wrote, edited or approved. */

import { termsOf } from '../../text/english.ts';
import { paragraphAround } from '../../text/paragraphs.ts';
import { type Span, textAt } from '../../text/span.ts';
import { placeOfAnswer } from '../../worksheet/answer-place.ts';
import { outlineOf, questionsIn } from '../../worksheet/outline.ts';
import { type Item, isItem, passageOf, type Worksheet } from '../../worksheet/worksheet.ts';
import { type ExampleSet, type RawExample, validate } from './example.ts';
import { locateAnswer } from './locate.ts';

type Place = Pick<RawExample, 'passage' | 'answer' | 'start'>;

/** A question that was written from scratch names no passage, so `onPage`, the main page's, is tried for it too. */
export function examplesInWorksheets(worksheets: readonly Worksheet[], onPage = ''): ExampleSet {
  const rawExamples = worksheets.flatMap((worksheet) => {
    const listed = questionsIn(outlineOf(worksheet));
    return worksheet.items.filter(isItem).flatMap((item, i) => {
      const number = listed[i]?.number;
      const where = `${worksheet.title || 'Untitled'}, ${number ? `question ${number}` : 'an unfinished question'}`;
      return item.status === 'generated' ? [] : [{ where, ...rawExampleOf(item, worksheet, onPage) }];
    });
  });
  const untouched = worksheets.flatMap(({ items }) => items.filter(isItem)).length - rawExamples.length;
  const note = `Questions that you have not edited or approved teach nothing new, and were passed over: ${untouched}.`;
  return validate(rawExamples, untouched > 0 ? [note] : []);
}

function rawExampleOf(item: Item, { passages }: Worksheet, onPage: string): Omit<RawExample, 'where'> {
  const { question } = item;
  const unusable = (fault: string): Omit<RawExample, 'where'> => ({ question, passage: '', answer: '', fault });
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

/** The paragraph that holds the answer and most of the question's words. One with none of them holds the answer by chance. */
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
