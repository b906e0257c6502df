/** The question pipeline for a worksheet, where no teacher reads a question first: it must pass its check too. */

import { DEFAULT_SETTINGS, WIDEST_BEAM } from '../decode/settings.ts';
import { hasBarePronoun } from '../english/grammar.ts';
import type { Phrase } from '../english/phrases.ts';
import { tag } from '../english/tagged.ts';
import { keyWords, mentions, shareIn } from '../english/words.ts';
import type { Asker } from '../question/asker.ts';
import type { Guard } from '../question/pipeline.ts';
import { isLikelyUsable, type Question } from '../question/question.ts';

export interface QuestionOptions {
  readonly seed: number;
  /** Whether a question may be used at all. */
  readonly allows: (question: string) => boolean;
  /** There is no other answer to turn to, so write more candidates, and settle for one that is likely to be usable. */
  readonly persist?: boolean;
  readonly signal?: AbortSignal | undefined;
}

/** Whether a question holds the answer, or half of the words that set it apart from others of its kind. */
function leaksAnswer(question: string, { core, sort }: Phrase): boolean {
  const own = keyWords(core);
  const telling = own.length > 1 && sort !== 'person' && sort !== 'number' ? own.slice(0, -1) : own;
  return mentions(question, core) || shareIn(telling, keyWords(question)) >= 0.5;
}

/** "What is another name for long-term memory?" with the answer "LTM". */
function spellsOut(question: string, { core }: Phrase): boolean {
  const initials = keyWords(question).map(([letter]) => letter);
  return /^\p{Lu}{3,}s?$/u.test(core) && initials.join('').includes(core.replace(/s$/, '').toLowerCase());
}

/** "What do genes contribute to?" with the answer "to eye colour". */
function repeatsOpening(question: string, { lead }: Phrase): boolean {
  return lead !== '' && question.endsWith(` ${lead}?`);
}

/** These tie a sentence to the one before it, which the student does not see. */
const LEANS_ON_TEXT = /\b(?:also(?! (?:known|called|referred))|then|however|therefore|thus|instead(?! of))\b/;

async function* rounds({ proposer, second }: Asker, options: QuestionOptions): AsyncGenerator<readonly Question[]> {
  const { seed, persist, signal } = options;
  // The widest beam takes twice as long and seldom adds a question that passes, so another answer is the better try.
  // Not so with two sentences, where answers are few and the guards drop most candidates.
  const beam = second ? WIDEST_BEAM : DEFAULT_SETTINGS.beam;
  if (!persist) return yield await proposer.search({ ...DEFAULT_SETTINGS, beam }, signal);
  yield* proposer.acrossLengths(DEFAULT_SETTINGS, signal);
  yield* proposer.samples({ ...DEFAULT_SETTINGS, seed }, seed, signal);
}

/** The best question for the asker's highlight, which is `answer`. */
export async function questionFor(
  asker: Asker,
  answer: Phrase,
  options: QuestionOptions,
): Promise<Question | undefined> {
  const { allows, persist, signal } = options;
  const guard: Guard = (questions) =>
    questions.filter(
      ({ question }) =>
        allows(question) &&
        !leaksAnswer(question, answer) &&
        !spellsOut(question, answer) &&
        !LEANS_ON_TEXT.test(question) &&
        !repeatsOpening(question, answer) &&
        !hasBarePronoun(tag(question)),
    );
  const faultless = ({ fault }: Question): boolean => fault === undefined;
  const enough = (pool: readonly Question[]): boolean => pool.some(faultless);
  const pool = await asker.judged({ rounds: rounds(asker, options), enough, guards: [guard] }, signal);
  const [best] = await asker.select(
    // The two-sentence guards have applied the bar that suits each pair of sentences.
    pool.filter(persist || asker.second ? isLikelyUsable : faultless),
    { count: 1, mustPass: true },
    signal,
  );
  return best;
}
