/** The thesis's layout. The `free` order is HLSQG and the `sized` one u-PMLM, and a model learns only one of them. */

import { type Random, seeded } from '../../decode/random.ts';
import { abilitiesOf, type Method } from '../../model/thesis/input.ts';
import type { Course, Pass, Student } from '../layout.ts';
import type { Lesson } from '../lessons.ts';
import { type Orders, TrainingError } from '../settings.ts';
import { named } from '../tensor.ts';
import { maskedLosses } from './losses.ts';
import { passesOf } from './passes.ts';
import { samplesOf } from './samples.ts';

/** A model that already writes keeps its method. */
function methodFor({ abilities }: Student, orders: Orders): Method {
  const free = orders !== 'sized' && !abilities.sized;
  const sized = orders !== 'free' && !abilities.free;
  if (free !== sized) return free ? 'hlsqg' : 'upmlm';
  throw new TrainingError(
    'A model from the thesis learns one way of writing: HLSQG picks the length, and u-PMLM is told it. Change “Train it for” to match.',
  );
}

export function course(
  start: Student,
  training: readonly Lesson[],
  heldOut: readonly Lesson[],
  orders: Orders,
): Course {
  const method = methodFor(start, orders);
  const longest = [...training, ...heldOut].reduce((most, { question }) => Math.max(most, question.length), 0);

  function passes(lessons: readonly Lesson[], random: Random): Iterable<Pass> {
    const samples = lessons.flatMap((lesson) => samplesOf(lesson, method, random));
    return passesOf(samples, method === 'hlsqg' ? 1 : longest, named(start.tensors, 'word.weight'));
  }

  return {
    student: { ...start, abilities: abilitiesOf(method) },
    onHost: [],
    // jax-js can differentiate a look-up only as a product with all 30,522 rows, which would cost more than the model.
    frozen: ['word.weight'],
    practice: passes,
    examine: (lessons) => passes(lessons, seeded(0)),
    losses: (weight, input) => maskedLosses(weight, input, start.sizes),
  };
}
