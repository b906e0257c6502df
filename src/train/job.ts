import type { Example } from '../formats/examples/example.ts';
import type { Pack } from '../model/pack/pack.ts';
import { Tokenizer } from '../text/tokenizer.ts';
import { LAYOUTS } from './layouts.ts';
import { lessonsFrom } from './lessons.ts';
import type { Job } from './loop.ts';
import { studentOf } from './packs.ts';
import { checkSettings, type TrainingSettings } from './settings.ts';

/** All that a run needs beside its checkpoint. The same three inputs always give the same job. */
export function jobFor(start: Pack, examples: readonly Example[], settings: TrainingSettings): Job {
  checkSettings(settings);
  const student = studentOf(start);
  const lessons = lessonsFrom(examples, new Tokenizer(student.vocabulary), student.limits, settings.seed);
  const course = LAYOUTS[start.manifest.layout].course(student, lessons.training, lessons.heldOut, settings.orders);
  return { course, lessons, settings };
}
