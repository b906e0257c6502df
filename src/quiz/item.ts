import { TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { AskError } from '../question/question.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { type Span, textAt } from '../text/span.ts';
import type { ItemContent, Kind } from '../worksheet/worksheet.ts';
import { ItemBuilder } from './item-builder.ts';

/** A worksheet item for a question that is already written. */
export async function draftItem(
  engine: Engine,
  text: string,
  answer: Span,
  question: string,
  kind: Kind,
  signal?: AbortSignal,
): Promise<ItemContent> {
  signal?.throwIfAborted();
  if (answer.start < 0 || answer.end > text.length || !textAt(text, answer).trim()) {
    throw new AskError('Highlight the answer in the passage first.');
  }
  const tagged = new TaggedText(ParsedText.around(text, answer));
  const builder = await ItemBuilder.open(engine, tagged, 0);
  return (await builder.build(answer, question, kind, signal)).item;
}
