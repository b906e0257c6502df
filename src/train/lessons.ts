/** Examples as a model sees them, and which of them it never trains on. */

import { seeded, shuffled } from '../decode/random.ts';
import type { Example, LeftOut } from '../formats/examples/example.ts';
import type { Limits } from '../model/model.ts';
import { AUXILIARIES, QUESTION_WORDS, wordsOf } from '../text/english.ts';
import { snapToWords } from '../text/highlight.ts';
import { UNK } from '../text/pieces.ts';
import type { Span } from '../text/span.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import { piecesOf, windowAround } from '../text/window.ts';
import { FEWEST_EXAMPLES, TrainingError } from './settings.ts';

export interface Lesson {
  readonly example: Example;
  /** The window that the generator would read, with no special token. */
  readonly pieces: readonly number[];
  /** A range of `pieces`. */
  readonly answer: Span;
  readonly question: readonly number[];
}

export interface Lessons {
  readonly training: readonly Lesson[];
  readonly heldOut: readonly Lesson[];
  /** The examples that this model cannot learn from. */
  readonly leftOut: readonly LeftOut[];
}

const HELD_OUT_SHARE = 0.15;
const MOST_HELD_OUT = 200;

export function lessonsFrom(examples: readonly Example[], tokenizer: Tokenizer, limits: Limits, seed: number): Lessons {
  const lessons: Lesson[] = [];
  const leftOut: LeftOut[] = [];
  for (const example of examples) {
    const highlight = snapToWords(example.passage, example.answer) ?? example.answer;
    const { tokens, answer } = windowAround(tokenizer, example.passage, highlight, limits);
    const lesson = { example, pieces: piecesOf(tokens), answer, question: tokenizer.encode(ended(example.question)) };
    const reason = faultOf(lesson, limits);
    if (reason) leftOut.push({ where: example.where, question: example.question, reason });
    else lessons.push(lesson);
  }
  if (lessons.length < FEWEST_EXAMPLES) {
    const cause = leftOut[0] ? ` ${leftOut.length} cannot be used. ${leftOut[0].where}: ${leftOut[0].reason}` : '';
    throw new TrainingError(`Training needs at least ${FEWEST_EXAMPLES} examples, and has ${lessons.length}.${cause}`);
  }
  return { ...split(lessons, seed), leftOut };
}

/** The generator ends every question with one of two marks, so every lesson must too. Marks such as "[2]" go. */
function ended(question: string): string {
  const text = question.replace(/\s*(?:\[\d+(?: marks?)?\]|\(\d+ marks?\))$/i, '').replace(/[\s!:;,…]+$/, '');
  if (/[?.]$/.test(text)) return text;
  const [first = ''] = wordsOf(text);
  return text + (QUESTION_WORDS.has(first) || AUXILIARIES.has(first) ? '?' : '.');
}

function faultOf({ pieces, answer, question }: Lesson, limits: Limits): string | undefined {
  if (question.length > limits.question) {
    return `The question has ${question.length} tokens, and the model writes at most ${limits.question}.`;
  }
  if (answer.end <= answer.start) return 'The answer has no word that the model reads.';
  if (pieces.length > limits.longestWindow) return `The answer is longer than ${limits.longestWindow} tokens.`;
  if (question.filter((piece) => piece === UNK).length > question.length / 2) {
    return 'The question is in a script that the model cannot read.';
  }
  return undefined;
}

/** Whole passages are held out, since a question about a passage that was trained on proves little. */
function split(lessons: readonly Lesson[], seed: number): Pick<Lessons, 'training' | 'heldOut'> {
  const byPassage = new Map<string, Lesson[]>();
  for (const lesson of lessons) {
    const key = wordsOf(lesson.example.passage).join(' ');
    byPassage.set(key, [...(byPassage.get(key) ?? []), lesson]);
  }
  if (byPassage.size < 2) {
    throw new TrainingError(
      'All of these examples share one passage. Add another, so that one can be held out as a test.',
    );
  }

  const wanted = Math.min(MOST_HELD_OUT, HELD_OUT_SHARE * lessons.length);
  const groups = shuffled([...byPassage.values()], seeded(seed));
  const heldOut = new Set<Lesson>();
  // A passage that has most of the examples is needed for training.
  for (const group of groups.filter(({ length }) => length <= lessons.length / 2)) {
    if (heldOut.size >= wanted) break;
    for (const lesson of group) heldOut.add(lesson);
  }
  return { training: lessons.filter((lesson) => !heldOut.has(lesson)), heldOut: [...heldOut] };
}
