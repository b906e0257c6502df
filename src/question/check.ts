/** Checks a question by answering it from the paragraph, without the highlight. */

import type { Model, Pointers, Scan } from '../model/model.ts';
import { tidy } from '../text/clean.ts';
import { wordF1 } from '../text/english.ts';
import { snapToWords } from '../text/highlight.ts';
import { type Span, textAt } from '../text/span.ts';
import type { Token, Tokenizer } from '../text/tokenizer.ts';
import { piecesOf, windowAround, withSentence } from '../text/window.ts';
import type { Check } from './question.ts';
import { likelyStarts, spansFrom, totalOf } from './spans.ts';

const STARTS = 8;
const LONGEST_FOUND = 30;
/** Two answers agree from this word F1 up. */
export const AGREEMENT = 0.5;

export class Checker {
  readonly #model: Model;
  readonly #tokenizer: Tokenizer;
  readonly #text: string;
  readonly #answer: Span;
  readonly #second: Span | undefined;
  #read: Promise<{ tokens: readonly Token[]; scan: Scan }> | undefined;

  constructor(model: Model, tokenizer: Tokenizer, text: string, answer: Span, second: Span | undefined) {
    this.#model = model;
    this.#tokenizer = tokenizer;
    this.#text = text;
    this.#answer = answer;
    this.#second = second;
  }

  async check(questions: readonly string[], signal?: AbortSignal): Promise<Check[]> {
    if (questions.length === 0) return [];
    this.#read ??= this.#readParagraph();
    const { tokens, scan } = await this.#read;
    const found: Pointers[] = [];
    for (const question of questions) {
      signal?.throwIfAborted();
      found.push(...(await scan.locate([this.#tokenizer.encode(question).slice(0, this.#model.limits.question)])));
    }
    return found.map((pointers) => this.#judge(tokens, pointers));
  }

  dispose(): void {
    // A reading that failed has nothing to free, and its caller has had the error.
    this.#read?.then(({ scan }) => scan.dispose(), Boolean);
  }

  async #readParagraph(): Promise<{ tokens: readonly Token[]; scan: Scan }> {
    const second = this.#second ? this.#tokenizer.tokenize(this.#text, this.#second) : [];
    const room = this.#model.limits.scan - second.length;
    const window = windowAround(this.#tokenizer, this.#text, this.#answer, { window: room, longestWindow: room });
    const { tokens } = withSentence(window, second);
    return { tokens, scan: await this.#model.scan(piecesOf(tokens)) };
  }

  #judge(tokens: readonly Token[], pointers: Pointers): Check {
    const spans = likelyStarts(tokens, pointers, STARTS)
      .flatMap((first) => spansFrom(tokens, pointers, first, LONGEST_FOUND))
      .sort((a, b) => b.probability - a.probability)
      .slice(0, 4 * STARTS);
    const answer = tidy(textAt(this.#text, this.#answer));
    const agreeing = spans.filter((span) => wordF1(tidy(textAt(this.#text, span)), answer) >= AGREEMENT);
    const confidence = totalOf(agreeing) / (totalOf(spans) || 1);
    const passed = agreeing[0] === spans[0] && confidence >= this.#model.thresholds.check;
    // Where it is not sure, the teacher is shown the rival answer and not their own.
    const shown = (passed ? spans[0] : spans.find((span) => !agreeing.includes(span))) ?? this.#answer;
    return { passed, confidence, found: snapToWords(this.#text, shown) ?? this.#answer };
  }
}
