/** Has the model word questions for an answer, and picks one that is fit for a quiz. */

import { DEFAULT_SETTINGS, LONGEST } from '../decode/settings.ts';
import type { Phrase } from '../english/phrases.ts';
import { tag } from '../english/tagged.ts';
import { keyWords, mentions } from '../english/words.ts';
import type { Asker } from '../question/engine.ts';
import { drift } from '../question/heuristics/drift.ts';
import { faultOf } from '../question/heuristics/faults.ts';
import type { Question } from '../question/question.ts';

export interface Wording {
  readonly question: string;
  /** Higher is better. Unlike a question's own score, it compares across answers. */
  readonly merit: number;
}

export interface WordingOptions {
  readonly seed: number;
  /** Whether a question may be used at all. */
  readonly allows: (question: string) => boolean;
  /** There is no other answer to turn to, so sample as well, and settle for less. */
  readonly persist?: boolean;
  readonly signal?: AbortSignal | undefined;
}

/** From here up, a question is taken at once. From `FAIR` up, it waits in case the text has nothing better. */
export const GOOD = -0.35;
const FAIR = -1.2;
const FAIR_AS_A_LAST_RESORT = -2.2;

const BEAM = 6;
const LENGTHS = [9, 12, 16];
const SAMPLES = 6;
/** A check costs a reading of the paragraph, so only the best few are checked. */
const MOST_CHECKS = 3;
/** A question that joins two sentences cannot avoid a seam between them. */
const SECOND_SENTENCE_SEAM = 1.2;

/** The model's questions in batches, the cheapest and likeliest first. Later ones are written only if they are needed. */
async function* batches(asker: Asker, answer: Phrase, options: WordingOptions): AsyncGenerator<Question[]> {
  const { seed, persist, signal } = options;
  const settings = { ...DEFAULT_SETTINGS, seed };
  yield await asker.ask({ ...settings, beam: BEAM }, signal);
  // Left to itself the model stops early, often in the middle of a clause.
  const longest = Math.min(LONGEST, answer.sentence.words.length + 4);
  const lengths = LENGTHS.filter((length, i) => i === 0 || length <= longest);
  yield [...(await asker.askLengths(lengths, { ...settings, beam: 2 }, signal)).values()].flat();
  const drawn: string[] = [];
  while (persist && drawn.length < SAMPLES) {
    const sample = await asker.another(settings, drawn, signal);
    if (!sample) return;
    drawn.push(sample.question);
    yield [sample];
  }
}

/** Makes the measure of a question for one answer. One with a fault has no merit at all. */
function judge(asker: Asker, text: string, answer: Phrase): (question: Question) => number {
  const second = asker.second && tag(text, asker.second);
  const source = `${answer.sentence.text} ${second?.text ?? ''}`;
  return ({ question, slots }) => {
    const tagged = tag(question);
    if (faultOf(tagged, answer, source)) return Number.NEGATIVE_INFINITY;
    const fluency = slots.reduce((sum, { probability }) => sum + Math.log(probability), 0) / slots.length;
    const detail = Math.min(keyWords(question).length, 6);
    const chatty = /\b(?:we|you|our|your)\b/i.test(question) ? 0.25 : 0;
    // "What type of gases…" for "low-pressure gases" is half answered.
    const hints = answer.sort !== 'number' && mentions(question, answer.head.lower) ? 0.35 : 0;
    const strays = Math.max(0, drift(tagged, answer, second) - (second ? SECOND_SENTENCE_SEAM : 0));
    return 0.7 * fluency + 0.1 * detail - strays - chatty - hints;
  };
}

/** The best question that has no fault and that the model, answering it, traces back to the answer. */
export async function wordingFor(
  asker: Asker,
  text: string,
  answer: Phrase,
  options: WordingOptions,
): Promise<Wording | undefined> {
  const meritOf = judge(asker, text, answer);
  const merits = new Map<string, number>();
  for await (const batch of batches(asker, answer, options)) {
    for (const each of batch) {
      if (!merits.has(each.question) && options.allows(each.question)) merits.set(each.question, meritOf(each));
    }
    if (Math.max(...merits.values()) >= GOOD) break;
  }
  const ranked = Array.from(merits, ([question, merit]) => ({ question, merit }))
    .filter(({ merit }) => merit >= (options.persist ? FAIR_AS_A_LAST_RESORT : FAIR))
    .sort((a, b) => b.merit - a.merit);
  for (const wording of ranked.slice(0, options.persist ? 2 * MOST_CHECKS : MOST_CHECKS)) {
    const [check] = await asker.check([wording.question], options.signal);
    if (check?.passed) return wording;
  }
  return undefined;
}
