/**
 * Has the model word questions for the most promising answers, several for each place on the sheet. Those that pass
 * wait, and the best of them is taken once it clears a bar. The bar sinks with each try and rises with each question.
 */

import type { Engine } from '../question/engine.ts';
import { logit } from '../question/judge.ts';
import type { Answer } from '../question/picker/picker.ts';
import { AskError, type Question } from '../question/question.ts';
import { linkedSentences } from '../question/second-sentence.ts';
import type { Span } from '../text/span.ts';
import type { Kind } from '../worksheet/worksheet.ts';
import { AnswerQueue, CHOICES, type QueueParts } from './answers.ts';
import { WRONG_CHOICES } from './choices/wrong-choices.ts';
import { explains } from './explanations.ts';
import { questionFor } from './question.ts';
import type { QuizEvent } from './request.ts';
import type { Attempt } from './sheet.ts';

/** Tries for each question: what the bar aims at, and the most that are made. */
const TRIES = { usual: 4.5, most: 5.5 };
/** Probabilities of being usable: the bar at first, what a try takes off it, its ceiling, and the least that waits. */
const BAR = { first: 0.85, step: 0.03, highest: 0.9, lowest: 0.7 };
/** How far below the bar the quality of the wrong choices may be. */
const CHOICES_ALLOWANCE = 0.45;
/** The weights by which waiting items are ranked: of the logit of `usable`, and of two logarithms. */
const WEIGHT = { usable: 2, quality: 1.5, demand: 0.6 };
/** The share of the questions that should ask why, how or what something means, and what one gains while it is short. */
const EXPLANATIONS = { share: 1 / 3, bonus: 1.5 };
/** A sentence that defines a term makes a fair blank, even where no question about it passed. */
const DEFINING_BLANK = 0.9;

interface Ranked {
  readonly attempt: Attempt;
  readonly kind: Kind;
  readonly merit: number;
}

export class QuizMaker {
  readonly #queue: AnswerQueue;
  /** What became of the answers that were tried. `gaveUp`: it stopped at the cap on its work, with answers left. */
  readonly tally = { tried: 0, failedChecks: 0, lackedChoices: 0, gaveUp: false };
  readonly #engine: Engine;
  readonly #parts: QueueParts;
  readonly #signal: AbortSignal | undefined;

  constructor(engine: Engine, answers: readonly Answer[], parts: QueueParts, signal: AbortSignal | undefined) {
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
    const suits = ({ span }: Answer): boolean =>
      !twoSentences || linkedSentences(picker.tagged.parsed, span).length > 0;
    const waiting: Attempt[] = [];
    let hasAnswers = true;
    queue.reopen();
    while (sheet.made.length < target) {
      this.#signal?.throwIfAborted();
      const [best] = this.#ranked(waiting);
      const isOver = !hasAnswers || tally.tried >= lastTry;
      const overdue = tally.tried - triedBefore - TRIES.usual * (sheet.made.length - madeBefore);
      const bar = Math.min(BAR.highest, BAR.first - BAR.step * overdue);
      // The last places are kept for explanations, if there are too few, until the bar has sunk all the way.
      const onlyExplanations =
        !twoSentences && bar > BAR.lowest && this.#explanationsOwed() >= target - sheet.made.length;
      if (best && (isOver || (clears(best, bar) && (!onlyExplanations || explains(best.attempt))))) {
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
      const { answer, usable, quality } = attempt;
      const choices = kind === 'choice' ? WEIGHT.quality * Math.log(Math.min(quality, CHOICES.ample)) : 0;
      const demand = WEIGHT.demand * this.#queue.demandFor(answer) + (explains(attempt) ? bonus : 0);
      return { attempt, kind, merit: WEIGHT.usable * logit(usable) + choices + demand };
    });
    return ranked.sort((a, b) => b.merit - a.merit);
  }

  async #attempt(answer: Answer, twoSentences: boolean): Promise<Attempt | undefined> {
    const { items, options } = this.#parts;
    this.tally.tried++;
    const { question, second } = await this.#write(answer, twoSentences);
    const mayBeBlank = !twoSentences && answer.definition && (options.kind === 'blank' || options.kind === 'mixed');
    if (!question && !mayBeBlank) {
      this.tally.failedChecks++;
      return undefined;
    }
    const built = await items.build(answer.span, question?.question ?? '', 'short', this.#signal);
    if (options.kind === 'choice' && built.item.wrong.length < WRONG_CHOICES) this.tally.lackedChoices++;
    return { ...built, answer, second, usable: question ? (question.usable ?? BAR.highest) : DEFINING_BLANK };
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
      const question = await questionFor(asker, answer.phrase, {
        seed: options.seed,
        allows,
        least: BAR.lowest,
        signal: this.#signal,
      });
      return { question, second: asker.second };
    } finally {
      asker.dispose();
    }
  }
}

function clears({ attempt: { usable, quality }, kind }: Ranked, bar: number): boolean {
  return usable >= bar && (kind !== 'choice' || quality >= bar - CHOICES_ALLOWANCE);
}
