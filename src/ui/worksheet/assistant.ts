/** What the model does for a question that is already on the worksheet, always for its answer as it stands now. */

import { occurrences } from '../../text/find.ts';
import { ParsedText } from '../../text/parsed-text.ts';
import { overlaps } from '../../text/span.ts';
import type { Generator } from '../../worker/generator-client.ts';
import { placeOfAnswer } from '../../worksheet/answer-place.ts';
import { contentOf, generatedFor } from '../../worksheet/derive.ts';
import type { Editor } from '../../worksheet/editor.ts';
import type { Source } from '../../worksheet/passages.ts';
import { withoutArticle } from '../../worksheet/spellings.ts';
import { isFilled, isSameAnswer } from '../../worksheet/typed-text.ts';
import { type Item, passageOf, type Spans, WRONG_CHOICES } from '../../worksheet/worksheet.ts';

/** Wordings that each item has had, so that "Rewrite" does not go back to one. */
const earlierWordings = new Map<string, string[]>();

function whereToAsk(editor: Editor, item: Item): (Spans & Omit<Source, 'title'>) | undefined {
  const passage = passageOf(item, editor.sheet.passages);
  const answer = placeOfAnswer(item, passage);
  if (!passage || !answer || !item.source) return undefined;
  const { text, structure } = passage;
  const { second, answer: highlight } = item.source;
  // An answer that has moved into the second sentence trades places with it.
  const hasMoved = second && overlaps(second, answer);
  return {
    text,
    structure,
    answer,
    second: hasMoved ? ParsedText.around(text, highlight).sentenceAround(highlight) : second,
  };
}

/** Has the model supply variants, a sentence and wrong choices, unless it has done so for this answer. */
export async function completeItem(editor: Editor, generator: Generator, id: string): Promise<void> {
  const asked = editor.item(id);
  const place = asked && !generatedFor(asked) && whereToAsk(editor, asked);
  if (!place) return;
  const { text, answer } = place;
  const draft = await generator.draftItem({ text, answer, question: asked.question, kind: 'short' });
  if (editor.item(id)?.answer !== asked.answer) return;
  const { cloze, wrong } = draft;
  const accepted = isSameAnswer(draft.answer, asked.answer) ? draft.accepted : [draft.answer, ...draft.accepted];
  editor.supply(id, { answer: asked.answer, accepted, cloze, wrong });
}

/** Wrong choices that an item does not have yet. One that the teacher typed draws on any passage that holds its answer. */
export function findSpareChoices(
  editor: Editor,
  generator: Generator,
  item: Item,
  pageText: string,
  count?: number,
): Promise<string[]> {
  const { passages } = editor.sheet;
  const passage = passageOf(item, passages);
  const { question, cloze, answer, accepted, wrong } = contentOf(item, passage);
  const holdsAnswer = (text: string): boolean => occurrences(text, withoutArticle(answer.trim())).length > 0;
  const text = passage?.text ?? [pageText, ...passages.map(({ text }) => text)].find(holdsAnswer);
  const exclude = [...accepted, ...wrong].filter(isFilled);
  const span = placeOfAnswer(item, passage);
  return generator.spareChoices({ question: question || cloze, answer, exclude, text, span, count });
}

/** Has the model supply wrong choices for a multiple-choice question that has none, unless the teacher has typed in them. */
export async function supplyChoices(editor: Editor, generator: Generator, id: string, pageText: string): Promise<void> {
  await completeItem(editor, generator, id);
  const asked = editor.item(id);
  if (asked?.kind !== 'choice' || asked.wrong || generatedFor(asked)?.wrong.length) return;
  if (!isFilled(asked.question) || !isFilled(asked.answer)) return;
  const wrong = await findSpareChoices(editor, generator, asked, pageText, WRONG_CHOICES);
  const now = editor.item(id);
  if (now?.answer !== asked.answer || now.question !== asked.question || wrong.length === 0) return;
  editor.supply(id, { answer: now.answer, accepted: [], cloze: '', ...generatedFor(now), wrong });
}

/** Has the model word an item's question afresh. Gives a line that says what came of it. */
export async function rewriteItem(editor: Editor, generator: Generator, id: string): Promise<string> {
  const asked = editor.item(id);
  const place = asked && whereToAsk(editor, asked);
  if (!place) return 'This answer is not in the passage, so the model cannot write a question for it.';
  const seen = [...(earlierWordings.get(id) ?? []), asked.question];
  const question = await generator.rewrite({ ...place, seen });
  if (question === undefined) return 'No other good question was found for this answer.';
  const now = editor.item(id);
  if (now?.question !== asked.question || now.answer !== asked.answer) {
    return 'The question was changed meanwhile, so it was not rewritten.';
  }
  earlierWordings.set(id, seen);
  editor.edit(id, { question, status: 'generated' });
  return `Rewritten: ${question}`;
}
