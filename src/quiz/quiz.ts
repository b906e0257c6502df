/**
 * Makes a quiz. Each stretch of the text is asked for one good question. Stretches that have more then make up for
 * those that have none, and last come the fair questions that were put aside. The model's work is capped per question.
 */

import { TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { AskError } from '../question/question.ts';
import { linkedSentences } from '../question/second-sentence.ts';
import { looksEnglish } from '../text/language.ts';
import type { Span } from '../text/span.ts';
import { type Answer, answersIn } from './answers.ts';
import type { Drafting } from './item.ts';
import { meaningsOf } from './meanings.ts';
import { closingNotes, NOT_ENGLISH } from './notes.ts';
import { MOST_QUESTIONS, type QuizEvent, type QuizOptions } from './request.ts';
import { type Attempt, type Offer, Sheet } from './sheet.ts';
import { type Stretch, stretchesOf } from './stretches.ts';
import { GOOD, wordingFor } from './wordings.ts';

/** The model is asked about at most this many answers for each question, and `FIRST_TRIES` in a row in one stretch. */
const TRIES_PER_QUESTION = 6;
const FIRST_TRIES = 3;
const CHOICE_WEIGHTS = { choice: 1, mixed: 0.5, short: 0, blank: 0 } as const;
const LANGUAGE_SAMPLE = 2000;

class QuizMaker {
  readonly sheet: Sheet;
  /** It stopped at the cap on its work, and not for lack of answers. */
  gaveUp = false;
  readonly #engine: Engine;
  readonly #options: QuizOptions;
  readonly #drafting: Drafting;
  readonly #signal: AbortSignal | undefined;
  #tried = 0;

  constructor(engine: Engine, lesson: TaggedText, options: QuizOptions, signal: AbortSignal | undefined) {
    this.#engine = engine;
    this.#options = options;
    this.#drafting = { lesson, meanings: meaningsOf(engine.reader), seed: options.seed };
    this.#signal = signal;
    this.sheet = new Sheet(options, this.#drafting);
  }

  progress(): QuizEvent {
    return { type: 'progress', made: this.sheet.made.length, count: this.#options.count, tried: this.#tried };
  }

  /** Adds questions of one mode until the sheet has `target` in all. */
  async *fill(target: number, twoSentences: boolean): AsyncGenerator<QuizEvent> {
    const { sheet } = this;
    const lastTry = this.#tried + TRIES_PER_QUESTION * (target - sheet.made.length + 1);
    const stretches = stretchesOf(this.#drafting.lesson.spans, target, (site) => this.#answersIn(site));
    const tries = new Map(stretches.map((stretch) => [stretch, 0]));
    const aside: Attempt[] = [];
    while (sheet.made.length < target && this.#tried < lastTry) {
      this.#signal?.throwIfAborted();
      const stretch = this.#neediest(tries);
      if (!stretch) break;
      const answer = await stretch.next((each) => sheet.isOpen(each) && (!twoSentences || this.#hasSecond(each)));
      if (!answer) {
        tries.delete(stretch);
        continue;
      }
      tries.set(stretch, (tries.get(stretch) ?? 0) + 1);
      const attempt = await this.#attempt(answer, twoSentences);
      const offer = attempt && sheet.offer(attempt);
      if (offer && (offer.merit >= GOOD || offer.item.kind === 'blank')) yield this.#take(offer);
      else if (attempt && offer) aside.push(attempt);
      yield this.progress();
    }
    this.gaveUp = this.#tried >= lastTry;
    while (sheet.made.length < target) {
      this.#signal?.throwIfAborted();
      const [best] = aside.flatMap((attempt) => sheet.offer(attempt) ?? []).sort((a, b) => b.merit - a.merit);
      if (!best) break;
      yield this.#take(best);
    }
  }

  /** The first empty stretch that has not had its tries. After that, the one that has had least of the model's time. */
  #neediest(tries: ReadonlyMap<Stretch, number>): Stretch | undefined {
    const served = ([stretch, tried]: [Stretch, number]): number => {
      const made = this.sheet.countIn(stretch);
      return made === 0 && tried < FIRST_TRIES ? 0 : tried + FIRST_TRIES * made;
    };
    return [...tries].sort((a, b) => served(a) - served(b))[0]?.[0];
  }

  #take(offer: Offer): QuizEvent {
    return { type: 'item', ...this.sheet.add(offer) };
  }

  #hasSecond({ span }: Answer): boolean {
    return linkedSentences(this.#drafting.lesson.text, span).length > 0;
  }

  async #answersIn(site: readonly Span[]): Promise<Answer[]> {
    const within = { start: site[0]?.start ?? 0, end: site.at(-1)?.end ?? 0 };
    const suggestions = await this.#engine.suggest(this.#drafting.lesson.text, {
      within,
      count: 20,
      signal: this.#signal,
    });
    return answersIn(site, suggestions, CHOICE_WEIGHTS[this.#options.kind], this.#drafting);
  }

  async #attempt(answer: Answer, twoSentences: boolean): Promise<Attempt | undefined> {
    const { lesson, seed } = this.#drafting;
    this.#tried++;
    const asker = await this.#engine.open(lesson.text, answer.span, { twoSentences }).catch((error: unknown) => {
      // Such as too little text around this answer. Another may do.
      if (error instanceof AskError) return undefined;
      throw error;
    });
    if (!asker) return undefined;
    try {
      const allows = (question: string): boolean => this.sheet.allows(question);
      const wording = await wordingFor(asker, lesson.text, answer.phrase, { seed, allows, signal: this.#signal });
      return wording && { answer, wording, second: asker.second };
    } finally {
      asker.dispose();
    }
  }
}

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
  const samples = [0.1, 0.5, 0.9].map((share) => Math.floor(share * Math.max(0, text.length - LANGUAGE_SAMPLE)));
  if (!samples.some((start) => looksEnglish(text.slice(start, start + LANGUAGE_SAMPLE)))) {
    yield { type: 'done', made: 0, notes: [NOT_ENGLISH] };
    return;
  }
  const lesson = new TaggedText(text);
  const maker = new QuizMaker(engine, lesson, options, signal);
  yield maker.progress();
  const { count, twoSentenceShare } = options;
  const twoSentences = Math.ceil(count * twoSentenceShare - 1e-9);
  if (twoSentences > 0) yield* maker.fill(twoSentences, true);
  // Asked for nothing but two-sentence questions, it does not make up the count with others.
  if (twoSentenceShare < 1) yield* maker.fill(count, false);
  const { made } = maker.sheet;
  const outcome = { made, twoSentences, hasProse: lesson.spans.length > 0, gaveUp: maker.gaveUp };
  yield { type: 'done', made: made.length, notes: closingNotes(options, outcome) };
}
