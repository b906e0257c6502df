/** Runs the question pipeline for an answer that no teacher is watching: only a question that passes its check will do. */

import { DEFAULT_SETTINGS, LONGEST } from '../decode/settings.ts';
import type { Phrase } from '../english/phrases.ts';
import type { TaggedText } from '../english/tagged-text.ts';
import type { Asker } from '../question/asker.ts';
import { driftJudge } from '../question/heuristics/drift-judge.ts';
import type { Guard, Selection } from '../question/pipeline.ts';
import type { Question } from '../question/question.ts';

export interface QuestionOptions {
  readonly seed: number;
  /** Whether a question may be used at all. */
  readonly allows: (question: string) => boolean;
  /** There is no other answer to turn to, so sample as well, and accept a lower score. */
  readonly persist?: boolean;
  readonly signal?: AbortSignal | undefined;
}

/** From this score up, a question is taken at once. Below it, it waits in case the text has nothing better. */
export const GOOD_SCORE = -0.35;

const USUAL: Selection = {
  count: 1,
  mustPass: true,
  checkWeight: 0,
  goodScore: GOOD_SCORE,
  minScore: -1.2,
  mostChecks: 3,
};
const PERSISTENT: Selection = { ...USUAL, minScore: -2.2, mostChecks: 6 };
const BEAM = 6;
const LENGTHS = [9, 12, 16];

/** The cheapest and likeliest candidates come first. */
async function* rounds(
  { proposer }: Asker,
  answer: Phrase,
  options: QuestionOptions,
): AsyncGenerator<readonly Question[]> {
  const { seed, persist, signal } = options;
  const settings = { ...DEFAULT_SETTINGS, seed };
  yield await proposer.search({ ...settings, beam: BEAM }, signal);
  // In the free order the model stops early, often in the middle of a clause.
  const longest = Math.min(LONGEST, answer.sentence.words.length + 4);
  const lengths = LENGTHS.filter((length, i) => i === 0 || length <= longest);
  yield (await proposer.atLengths(lengths, { ...settings, beam: 2 }, signal)).flat();
  if (persist) yield* proposer.samples(settings, seed, signal);
}

/** The best question for the asker's highlight, which is `answer`. Its score compares across answers. */
export async function questionFor(
  asker: Asker,
  tagged: TaggedText,
  answer: Phrase,
  options: QuestionOptions,
): Promise<Question | undefined> {
  const allowed: Guard = (questions) => questions.filter(({ question }) => options.allows(question));
  const judge = driftJudge(answer, asker.second && tagged.sentenceAt(asker.second));
  const plan = { rounds: rounds(asker, answer, options), guards: [allowed], judge };
  const [best] = await asker.choose(plan, options.persist ? PERSISTENT : USUAL, options.signal);
  return best;
}
