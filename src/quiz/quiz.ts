/**
 * Makes a quiz. Each section of the text is asked for one good question. Sections that have more then make up for
 * those that have none, and last come the weaker items that were put aside. The model's work is capped per question.
 */

import { TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { hasEnglish, isEnglishAt } from '../question/language.ts';
import { AskError } from '../question/question.ts';
import { linkedSentences } from '../question/second-sentence.ts';
import { NOT_ENGLISH } from '../text/language.ts';
import { ParsedText } from '../text/parsed-text.ts';
import type { Span } from '../text/span.ts';
import { type Answer, answersIn } from './answers.ts';
import type { ItemSource } from './item.ts';
import { meaningsOf } from './meanings.ts';
import { closingNotes } from './notes.ts';
import { questionFor } from './question.ts';
import { MOST_QUESTIONS, type QuizEvent, type QuizItem, type QuizOptions } from './request.ts';
import { type Section, sectionsOf } from './sections.ts';
import { type Attempt, type ScoredItem, Sheet } from './sheet.ts';

/** The model is asked about at most this many answers for each question, and `FIRST_TRIES` in a row in one section. */
const TRIES_PER_QUESTION = 6;
const FIRST_TRIES = 3;
const CHOICE_WEIGHTS = { choice: 1, mixed: 0.5, short: 0, blank: 0 } as const;
/** From this score up, an item is taken at once. Below it, it waits in case the text has nothing better. */
const GOOD_SCORE = -0.35;

class QuizMaker {
  readonly sheet: Sheet;
  /** It stopped at the cap on its work, and not for lack of answers. */
  gaveUp = false;
  readonly #engine: Engine;
  readonly #options: QuizOptions;
  readonly #source: ItemSource;
  readonly #signal: AbortSignal | undefined;
  #tried = 0;

  constructor(engine: Engine, tagged: TaggedText, options: QuizOptions, signal: AbortSignal | undefined) {
    this.#engine = engine;
    this.#options = options;
    this.#source = { tagged, meanings: meaningsOf(engine.reader), seed: options.seed };
    this.#signal = signal;
    this.sheet = new Sheet(options, this.#source);
  }

  progress(): QuizEvent {
    return { type: 'progress', made: this.sheet.made.length, count: this.#options.count, tried: this.#tried };
  }

  /** Adds questions of one mode until the sheet has `target` in all. */
  async *fill(target: number, twoSentences: boolean): AsyncGenerator<QuizEvent> {
    const { sheet } = this;
    const lastTry = this.#tried + TRIES_PER_QUESTION * (target - sheet.made.length + 1);
    const sections = sectionsOf(this.#source.tagged.spans, target, (chunk) => this.#answersIn(chunk));
    const tries = new Map(sections.map((section) => [section, 0]));
    const aside: Attempt[] = [];
    while (sheet.made.length < target && this.#tried < lastTry) {
      this.#signal?.throwIfAborted();
      const section = this.#nextSection(tries);
      if (!section) break;
      const answer = await section.next((each) => sheet.isOpen(each) && (!twoSentences || this.#hasSecond(each)));
      if (!answer) {
        tries.delete(section);
        continue;
      }
      tries.set(section, (tries.get(section) ?? 0) + 1);
      const attempt = await this.#attempt(answer, twoSentences);
      const scored = attempt && sheet.itemFor(attempt);
      if (scored && (scored.score >= GOOD_SCORE || scored.item.kind === 'blank')) yield this.#take(scored);
      else if (attempt && scored) aside.push(attempt);
      yield this.progress();
    }
    this.gaveUp = this.#tried >= lastTry;
    while (sheet.made.length < target) {
      this.#signal?.throwIfAborted();
      const [best] = aside.flatMap((attempt) => sheet.itemFor(attempt) ?? []).sort((a, b) => b.score - a.score);
      if (!best) break;
      yield this.#take(best);
    }
  }

  /** The first empty section that has not had its tries. After that, the one that has had least of the model's time. */
  #nextSection(tries: ReadonlyMap<Section, number>): Section | undefined {
    const served = ([section, tried]: [Section, number]): number => {
      const made = this.sheet.countIn(section);
      return made === 0 && tried < FIRST_TRIES ? 0 : tried + FIRST_TRIES * made;
    };
    return [...tries].sort((a, b) => served(a) - served(b))[0]?.[0];
  }

  #take(scored: ScoredItem): QuizEvent {
    return { type: 'item', ...this.sheet.add(scored) };
  }

  #hasSecond({ span }: Answer): boolean {
    return linkedSentences(this.#source.tagged.parsed, span).length > 0;
  }

  async #answersIn(chunk: readonly Span[]): Promise<Answer[]> {
    const within = { start: chunk[0]?.start ?? 0, end: chunk.at(-1)?.end ?? 0 };
    const { parsed } = this.#source.tagged;
    const suggestions = await this.#engine.suggest(parsed, { within, count: 20, signal: this.#signal });
    const english = chunk.filter((sentence) => isEnglishAt(parsed, sentence));
    return answersIn(english, suggestions, CHOICE_WEIGHTS[this.#options.kind], this.#source);
  }

  async #attempt(answer: Answer, twoSentences: boolean): Promise<Attempt | undefined> {
    const { tagged, seed } = this.#source;
    this.#tried++;
    const asker = await this.#engine.open(tagged.parsed, answer.span, { twoSentences }).catch((error: unknown) => {
      // Such as too little text around this answer. Another may do.
      if (error instanceof AskError) return undefined;
      throw error;
    });
    if (!asker) return undefined;
    try {
      const allows = (question: string): boolean => this.sheet.allows(question);
      const question = await questionFor(asker, answer.phrase, { seed, allows, signal: this.#signal });
      return question && { answer, question, second: asker.second };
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
  const tagged = new TaggedText(new ParsedText(text, undefined, options.structure), options.sections);
  if (!hasEnglish(tagged.parsed, tagged.spans.length > 0 ? tagged.spans : tagged.parsed.paragraphs)) {
    yield { type: 'done', made: 0, notes: [`${NOT_ENGLISH} No questions were made.`] };
    return;
  }
  const maker = new QuizMaker(engine, tagged, options, signal);
  yield maker.progress();
  const { count, twoSentenceShare } = options;
  const twoSentences = Math.ceil(count * twoSentenceShare - 1e-9);
  if (twoSentences > 0) yield* maker.fill(twoSentences, true);
  // Asked for nothing but two-sentence questions, it does not make up the count with others.
  if (twoSentenceShare < 1) yield* maker.fill(count, false);
  const { made } = maker.sheet;
  const outcome = { made, twoSentences, hasProse: tagged.spans.length > 0, gaveUp: maker.gaveUp };
  yield { type: 'done', made: made.length, notes: closingNotes(options, outcome) };
}

export interface ReplacementOptions extends Omit<QuizOptions, 'count'> {
  /** Where the answer of the question that is replaced stands. That part of the text is preferred. */
  readonly near?: Span | undefined;
}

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
