/** Checks a question by answering it from the paragraph, without the highlight. */

import type { Model, Pointers, Scan } from '../model/model.ts';
import { tidy } from '../text/clean.ts';
import { wordF1 } from '../text/english.ts';
import { snapToWords } from '../text/highlight.ts';
import { textAt } from '../text/span.ts';
import type { Token, Tokenizer } from '../text/tokenizer.ts';
import { piecesOf, windowAround, withSentence } from '../text/window.ts';
import type { Context } from './context.ts';
import type { AnswerCheck, QuestionText } from './question.ts';
import { likelyStarts, spansFrom, totalOf } from './spans.ts';

const STARTS = 8;
/** In tokens, unless the highlight is longer. */
const LONGEST_FOUND = 30;
/** Two answers agree from this word F1 up. */
export const AGREEMENT = 0.5;

export interface CheckerParts {
  readonly reader: Model;
  readonly tokenizer: Tokenizer;
  /** A question in the reader's pieces. */
  readonly encode: (asked: QuestionText) => readonly number[];
  readonly context: Context;
}

export class Checker {
  readonly #parts: CheckerParts;
  readonly #known = new Map<string, AnswerCheck>();
  #read: Promise<{ tokens: readonly Token[]; scan: Scan }> | undefined;

  constructor(parts: CheckerParts) {
    this.#parts = parts;
  }

  async check(asked: QuestionText, signal?: AbortSignal): Promise<AnswerCheck> {
    const known = this.#known.get(asked.question);
    if (known) return known;
    const { reader, encode } = this.#parts;
    this.#read ??= this.#readParagraph();
    const { tokens, scan } = await this.#read;
    signal?.throwIfAborted();
    const [pointers] = await scan.locate([encode(asked).slice(0, reader.limits.question)]);
    if (!pointers) throw new Error('The model gave no answer to a question.');
    const check = this.#compare(tokens, pointers);
    this.#known.set(asked.question, check);
    return check;
  }

  dispose(): void {
    // A reading that failed has nothing to free, and its caller has had the error.
    this.#read?.then(({ scan }) => scan.dispose(), Boolean);
  }

  async #readParagraph(): Promise<{ tokens: readonly Token[]; scan: Scan }> {
    const { reader, tokenizer, context } = this.#parts;
    const second = context.second ? context.parsed.tokens(tokenizer, context.second) : [];
    const room = reader.limits.scan - second.length;
    const window = windowAround(tokenizer, context.parsed, context.answer, { window: room, longestWindow: room });
    const { tokens } = withSentence(window, second);
    return { tokens, scan: await reader.scan(piecesOf(tokens)) };
  }

  /** Compares the spans that the model points at with the highlight. */
  #compare(tokens: readonly Token[], pointers: Pointers): AnswerCheck {
    const { reader, context } = this.#parts;
    const { text } = context.parsed;
    const longest = Math.max(LONGEST_FOUND, context.window.answer.end - context.window.answer.start);
    const spans = likelyStarts(tokens, pointers, STARTS)
      .flatMap((first) => spansFrom(tokens, pointers, first, longest))
      .sort((a, b) => b.probability - a.probability)
      .slice(0, 4 * STARTS);
    const answer = tidy(textAt(text, context.answer));
    const agreeing = spans.filter((span) => wordF1(tidy(textAt(text, span)), answer) >= AGREEMENT);
    const confidence = totalOf(agreeing) / (totalOf(spans) || 1);
    const passed = agreeing[0] === spans[0] && confidence >= reader.thresholds.check;
    // A failed check shows the likeliest other answer, which is what the teacher needs to see.
    const shown = (passed ? spans[0] : spans.find((span) => !agreeing.includes(span))) ?? context.answer;
    return { passed, confidence, found: snapToWords(text, shown) ?? context.answer };
  }
}
