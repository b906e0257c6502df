/** Makes a quiz: the picker reads the text, and the model words questions for the answers that it likes best. */

import { TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { hasEnglish } from '../question/language.ts';
import { Picker } from '../question/picker/picker.ts';
import { AskError } from '../question/question.ts';
import { NOT_ENGLISH } from '../text/language.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { ItemBuilder } from './item-builder.ts';
import { QuizMaker } from './maker.ts';
import { closingNotes } from './notes.ts';
import { readAnswers, skimAnswers } from './reading.ts';
import { MOST_QUESTIONS, type QuizEvent, type QuizItem, type QuizOptions } from './request.ts';
import { Sheet } from './sheet.ts';
import { findTeacherTerms } from './teacher-terms.ts';

function checkRequest(text: string, { count, kind, twoSentenceShare }: QuizOptions): void {
  if (!Number.isInteger(count) || count < 1 || count > MOST_QUESTIONS) {
    throw new AskError(`A quiz can have from 1 to ${MOST_QUESTIONS} questions.`);
  }
  if (!(twoSentenceShare >= 0 && twoSentenceShare <= 1)) {
    throw new AskError('The share of questions that need two sentences must be from 0 to 1.');
  }
  if (kind === 'blank' && twoSentenceShare > 0) {
    throw new AskError('A fill-in-the-blank question is one sentence, so it cannot need two. Choose another kind.');
  }
  if (!/\p{L}/u.test(text)) throw new AskError('There is no text to make a quiz from.');
}

/** Yields each question as it is written, with progress between them, and last a `done` event. */
export async function* makeQuiz(
  engine: Engine,
  text: string,
  options: QuizOptions,
  signal?: AbortSignal,
): AsyncGenerator<QuizEvent> {
  checkRequest(text, options);
  signal?.throwIfAborted();
  if (options.twoSentenceShare > 0 && ![engine.writer, engine.reader].some(({ abilities }) => abilities.twoSentences)) {
    throw new AskError('This model was not trained to write questions that need two sentences.');
  }
  const tagged = new TaggedText(new ParsedText(text, undefined, options.structure), options.sections);
  if (!hasEnglish(tagged.parsed, tagged.spans.length > 0 ? tagged.spans : tagged.parsed.paragraphs)) {
    yield { type: 'done', made: 0, notes: [`${NOT_ENGLISH} No questions were made.`] };
    return;
  }
  const { count, twoSentenceShare, seed, terms = [] } = options;
  yield { type: 'progress', made: 0, count, tried: 0 };
  const picker = new Picker(tagged);
  const twoSentences = Math.ceil(count * twoSentenceShare - 1e-9);
  const [items, skimmed] = await Promise.all([
    ItemBuilder.open(engine, tagged, seed),
    count > 1 && twoSentences === 0 ? skimAnswers(picker, signal) : [],
  ]);
  const [sheet, teacherTerms] = [new Sheet(options, tagged), findTeacherTerms(picker, terms)];
  const parts = { picker, items, sheet, options, teacherTerms };
  let maker = new QuizMaker(engine, skimmed, parts, signal);
  if (skimmed.length > 0) yield* maker.fill(1, false);
  maker = new QuizMaker(engine, await readAnswers(picker, count, signal), parts, signal, maker.tally);
  if (twoSentences > 0) yield* maker.fill(twoSentences, true);
  // Asked for nothing but two-sentence questions, it does not make up the count with others.
  if (twoSentenceShare < 1) yield* maker.fill(count, false);
  const { made } = sheet;
  const outcome = { made, twoSentences, hasProse: tagged.spans.length > 0, tally: maker.tally, teacherTerms };
  yield { type: 'done', made: made.length, notes: closingNotes(options, outcome) };
}

export type ReplacementOptions = Omit<QuizOptions, 'count'>;

/** One question that is none of `existing` or `rejected`, if the text has one left. */
export async function replacementQuestion(
  engine: Engine,
  text: string,
  options: ReplacementOptions,
  signal?: AbortSignal,
): Promise<QuizItem | undefined> {
  for await (const { type: _, ...event } of makeQuiz(engine, text, { ...options, count: 1 }, signal)) {
    if ('item' in event) return event;
  }
  return undefined;
}
