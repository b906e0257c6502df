/** The shipped model's layout: it reads the passage once, and copies from it. */

import type { Random } from '../../decode/random.ts';
import type { Course, Pass, Student } from '../layout.ts';
import type { Lesson } from '../lessons.ts';
import type { Orders } from '../settings.ts';
import { writingLosses } from './losses.ts';
import { type Entry, pack, shapeFor } from './packing.ts';
import { passOf } from './pass.ts';
import { anyOrder, keptWords, leftToRight, type View } from './views.ts';
import { withWordsOf } from './word-list.ts';

/** A question's loss is scaled by this, and not by its own length. */
const TYPICAL_LENGTH = 13;

export function course(
  start: Student,
  training: readonly Lesson[],
  heldOut: readonly Lesson[],
  orders: Orders,
): Course {
  const abilities = {
    free: start.abilities.free || orders !== 'sized',
    sized: start.abilities.sized || orders !== 'free',
    // Nothing keeps these heads in step with the layers under them, so the shipped model does their work.
    answers: false,
    twoSentences: false,
  };
  const student = { ...withWordsOf(training, start), abilities };
  const shape = shapeFor([...training, ...heldOut]);

  function* passes(entries: readonly Entry[]): Iterable<Pass> {
    const rows = pack(entries, shape);
    for (let first = 0; first < rows.length; first += shape.rows) {
      yield passOf(rows.slice(first, first + shape.rows), shape, student, 1 / (TYPICAL_LENGTH * entries.length));
    }
  }

  function viewsOf(question: readonly number[], random: Random): View[] {
    if (orders === 'free') return [leftToRight(question, false)];
    const scattered = random() < 0.5 ? anyOrder(question, random) : keptWords(question, student.vocabulary, random);
    if (orders === 'sized') return [leftToRight(question, true), scattered];
    const sized = random() < 0.5;
    const further = [leftToRight(question, !sized), scattered];
    return [leftToRight(question, sized), ...(random() < 0.5 ? further : further.reverse())];
  }

  const examinedSized = (i: number): boolean => (orders === 'both' ? i % 2 === 1 : orders === 'sized');
  return {
    student,
    onHost: ['word.weight', 'classifier.weight', 'classifier.bias'],
    practice: (lessons, random) =>
      passes(lessons.map((lesson) => ({ lesson, views: viewsOf(lesson.question, random) }))),
    examine: (lessons) =>
      passes(lessons.map((lesson, i) => ({ lesson, views: [leftToRight(lesson.question, examinedSized(i))] }))),
    losses: (weight, input) => writingLosses(weight, input, student.sizes),
  };
}
