import { phraseAt, TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { AskError } from '../question/question.ts';
import { tidy } from '../text/clean.ts';
import { neighbourhood } from '../text/paragraphs.ts';
import { type Span, textAt } from '../text/span.ts';
import type { ItemContent, Kind } from '../worksheet/worksheet.ts';
import { chance } from './chance.ts';
import { wrongChoices } from './choices/wrong-choices.ts';
import { clozeOf } from './cloze.ts';
import { type Meanings, meaningsOf } from './meanings.ts';
import { variantsOf } from './variants.ts';

export interface Drafting {
  readonly lesson: TaggedText;
  readonly meanings: Meanings;
  readonly seed: number;
}

/** Fills in all three kinds, so that the teacher can change the kind with no further work. */
export function draft({ lesson, meanings, seed }: Drafting, span: Span, question: string, kind: Kind): ItemContent {
  const answer = tidy(textAt(lesson.text, span));
  const sentence = lesson.sentenceAt(span);
  const phrase = phraseAt(sentence, span);
  const choices = phrase ? wrongChoices(answer, question, { answer: phrase, near: lesson.near(span), meanings }) : [];
  const draw = (about: string): number => chance(seed, `${question} ${about}`);
  const wrong = choices.map(({ text }) => text).sort((a, b) => draw(a) - draw(b));
  const place = Math.floor(draw(answer) * (wrong.length + 1));
  const cloze = clozeOf(lesson.text, sentence.span, span);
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
  const lesson = new TaggedText(text, neighbourhood(text, answer));
  return draft({ lesson, meanings: meaningsOf(engine.reader), seed: 0 }, answer, question, kind);
}
