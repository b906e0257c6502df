/**
 * Has the model word questions for the most promising answers, several for each place on the sheet. Those that pass
 * wait, and the best of them is taken once its merit clears a bar. The bar sinks with each try and rises with each
 * question, which spreads the tries over the quiz.
 */

import type { Engine } from '../question/engine.ts';
import { logit } from '../question/judge.ts';
import type { Answer } from '../question/picker/picker.ts';
import { AskError, type Question } from '../question/question.ts';
import { joinsWell } from '../question/second-sentence.ts';
import type { Span } from '../text/span.ts';
import type { Kind } from '../worksheet/worksheet.ts';
import { AnswerQueue, type QueueParts } from './answers.ts';
import { explains, mayExplain } from './explanations.ts';
import { questionFor } from './question.ts';
import type { QuizEvent } from './request.ts';
import type { Attempt } from './sheet.ts';
import { usableOnSheet } from './usable.ts';

/** Tries for each question: what the bar aims at, and the most that are made. */
const TRIES = { usual: 9, most: 11 };
/** The merit that a waiting item needs at most, and what a try takes off that: more while the teacher has seen none. */
const BAR = { highest: 5, step: 0.3, firstStep: 0.8 };
/** An item's merit is the logit of its being usable, plus these times two logarithms. */
const WEIGHT = { quality: 2.5, demand: 1 };
/** Wrong choices of a higher quality add no more merit. */
const AMPLE_QUALITY = 0.33;
/** What a definition or a reason loses as a multiple-choice answer: its wrong choices are less often plausible. */
const LONG_CHOICES = 1;
/** The least with which an item waits, unless it is on a teacher's term. Two-sentence questions have their own bar. */
const LEAST = { usable: 0.6, quality: 0.14, longQuality: 0.2 };
/** The share of the questions that should ask why, how or what something means, and what one gains while it is short. */
const EXPLANATIONS = { share: 1 / 3, bonus: 1.2 };
/** A sentence that defines a term makes a fair blank, even where no question about it passed. */
const DEFINING_BLANK = 0.9;

interface Ranked {
  readonly attempt: Attempt;
  readonly kind: Kind;
  readonly merit: number;
  readonly priority: number;
}

/** What became of the answers that were tried. */
export interface Tally {
  tried: number;
  failedChecks: number;
  lackedChoices: number;
  /** It stopped at the cap on its work, with answers left. */
  gaveUp: boolean;
}

function meritOfChoices({ answer, quality }: Attempt): number {
  return WEIGHT.quality * Math.log(Math.min(1, quality / AMPLE_QUALITY)) - (mayExplain(answer) ? LONG_CHOICES : 0);
}

export class QuizMaker {
  readonly #queue: AnswerQueue;
  readonly tally: Tally;
  readonly #engine: Engine;
  readonly #parts: QueueParts;
  readonly #signal: AbortSignal | undefined;

  constructor(
    engine: Engine,
    answers: readonly Answer[],
    parts: QueueParts,
    signal: AbortSignal | undefined,
    earlier?: Tally,
  ) {
    this.tally = { tried: 0, failedChecks: 0, lackedChoices: 0, gaveUp: false, ...earlier };
    this.#queue = new AnswerQueue(answers, parts);
    this.#engine = engine;
    this.#parts = parts;
    this.#signal = signal;
  }

  /** Adds questions of one mode until the sheet has `target` in all. */
  async *fill(target: number, twoSentences: boolean): AsyncGenerator<QuizEvent> {
    const { sheet, options, picker } = this.#parts;
    const [tally, queue] = [this.tally, this.#queue];
    const [madeBefore, triedBefore, lackedBefore] = [sheet.made.length, tally.tried, queue.lackedChoices];
    const lastTry = triedBefore + TRIES.most * (target - madeBefore + 1);
    const suits = ({ span }: Answer): boolean => !twoSentences || joinsWell(picker.tagged.parsed, span);
    const waiting: Attempt[] = [];
    let hasAnswers = true;
    queue.reopen();
    while (sheet.made.length < target) {
      this.#signal?.throwIfAborted();
      const [best] = this.#ranked(waiting);
      const isOver = !hasAnswers || tally.tried >= lastTry;
      const overdue = tally.tried - triedBefore - TRIES.usual * (sheet.made.length - madeBefore);
      const bar = BAR.highest - (sheet.made.length > 0 ? BAR.step : BAR.firstStep) * Math.max(0, overdue);
      // The last places are kept for explanations, if there are too few, until a question is overdue.
      const onlyExplanations =
        !twoSentences && overdue < TRIES.usual && this.#explanationsOwed() >= target - sheet.made.length;
      if (best && (isOver || (best.merit >= bar && (!onlyExplanations || explains(best.attempt))))) {
        yield { type: 'item', ...sheet.add(best.attempt, best.kind) };
        continue;
      }
      if (isOver) break;
      const wantsExplanation = this.#explanationsOwed() > 0 && (onlyExplanations || tally.tried % 3 === 2);
      const answer = queue.next(suits, wantsExplanation);
      hasAnswers = answer !== undefined;
      const attempt = answer && (await this.#attempt(answer, twoSentences));
      if (attempt) waiting.push(attempt);
      yield { type: 'progress', made: sheet.made.length, count: options.count, tried: tally.tried };
    }
    tally.gaveUp = hasAnswers;
    tally.lackedChoices += queue.lackedChoices - lackedBefore;
  }

  #explanationsOwed(): number {
    const { sheet, options } = this.#parts;
    const wanted = options.kind === 'blank' ? 0 : Math.round(options.count * EXPLANATIONS.share);
    return wanted - sheet.made.filter(explains).length;
  }

  /** Those that could join the sheet now, best first. */
  #ranked(waiting: readonly Attempt[]): Ranked[] {
    const bonus = this.#explanationsOwed() > 0 ? EXPLANATIONS.bonus : 0;
    const ranked = waiting.flatMap((attempt) => {
      const kind = this.#parts.sheet.kindFor(attempt);
      if (!kind) return [];
      const { answer, usable } = attempt;
      const choices = kind === 'choice' ? meritOfChoices(attempt) : 0;
      const demand = WEIGHT.demand * this.#queue.demandFor(answer) + (explains(attempt) ? bonus : 0);
      return { attempt, kind, merit: logit(usable) + choices + demand, priority: this.#queue.priorityOf(answer) };
    });
    return ranked.sort((a, b) => b.priority - a.priority || b.merit - a.merit);
  }

  async #attempt(answer: Answer, twoSentences: boolean): Promise<Attempt | undefined> {
    const { items, options } = this.#parts;
    this.tally.tried++;
    const { question: written, second } = await this.#write(answer, twoSentences);
    const usable = written ? usableOnSheet(written, answer) : 0;
    const isTeachers = this.#queue.priorityOf(answer) > 0;
    const question = usable >= LEAST.usable || twoSentences || isTeachers ? written : undefined;
    const mayBeBlank = !twoSentences && answer.definition && (options.kind === 'blank' || options.kind === 'mixed');
    if (!question && !mayBeBlank) {
      this.tally.failedChecks++;
      return undefined;
    }
    const built = await items.build(answer.span, question?.question ?? '', 'short', this.#signal);
    const least = answer.role === 'noun' ? LEAST.quality : LEAST.longQuality;
    if (options.kind === 'choice' && (isTeachers ? built.quality === 0 : built.quality < least)) {
      this.tally.lackedChoices++;
      return undefined;
    }
    return { ...built, answer, second, usable: question ? usable : DEFINING_BLANK };
  }

  async #write(answer: Answer, twoSentences: boolean): Promise<{ question?: Question; second?: Span }> {
    const { picker, sheet, options } = this.#parts;
    const asker = await this.#engine
      .open(picker.tagged.parsed, answer.span, { twoSentences })
      .catch((error: unknown) => {
        // Such as too little text around this answer. Another may do.
        if (error instanceof AskError) return undefined;
        throw error;
      });
    if (!asker) return {};
    try {
      const allows = (question: string): boolean => sheet.allows(question);
      const question = await questionFor(asker, answer.phrase, { seed: options.seed, allows, signal: this.#signal });
      return { question, second: asker.second };
    } finally {
      asker.dispose();
    }
  }
}
