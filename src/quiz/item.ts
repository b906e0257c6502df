import { phraseAt, TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { AskError } from '../question/question.ts';
import { tidy } from '../text/clean.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { type Span, textAt } from '../text/span.ts';
import { clozeOf } from '../worksheet/cloze.ts';
import type { ItemContent, Kind } from '../worksheet/worksheet.ts';
import { wrongChoices } from './choices/wrong-choices.ts';
import { hashedRandom } from './hashed-random.ts';
import { type Meanings, meaningsOf } from './meanings.ts';
import { variantsOf } from './variants.ts';

/** What items are built from. */
export interface ItemSource {
  readonly tagged: TaggedText;
  readonly meanings: Meanings;
  readonly seed: number;
}

/** Fills in all three kinds, so that the teacher can change the kind with no further work. */
export function buildItem(
  { tagged, meanings, seed }: ItemSource,
  span: Span,
  question: string,
  kind: Kind,
): ItemContent {
  const answer = tidy(textAt(tagged.text, span));
  const sentence = tagged.sentenceAt(span);
  const phrase = phraseAt(sentence, span);
  const choices = phrase ? wrongChoices(answer, question, { answer: phrase, near: tagged.near(span), meanings }) : [];
  const draw = (about: string): number => hashedRandom(seed, `${question} ${about}`);
  const wrong = choices.map(({ text }) => text).sort((a, b) => draw(a) - draw(b));
  const place = Math.floor(draw(answer) * (wrong.length + 1));
  const cloze = clozeOf(tagged.text, sentence.span, span);
  return { kind, question, cloze, answer, accepted: variantsOf(answer, phrase), wrong, place };
}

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
  return buildItem({ tagged, meanings: meaningsOf(engine.reader), seed: 0 }, answer, question, kind);
}
