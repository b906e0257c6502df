/** Puts the quiz maker's questions on a worksheet, for the page and the command line alike. */

import { type Random, seeded } from '../decode/random.ts';
import { contentOf } from '../worksheet/derive.ts';
import type { Editor } from '../worksheet/editor.ts';
import { nextPlace } from '../worksheet/letters.ts';
import type { Source } from '../worksheet/passages.ts';
import { generatedItem, isItem, newId, passageOf } from '../worksheet/worksheet.ts';
import type { QuizItem, QuizOptions } from './request.ts';
import { Statements } from './true-false.ts';

export interface QuizRequest extends Pick<QuizOptions, 'count' | 'twoSentenceShare' | 'seed'> {
  readonly kind: QuizOptions['kind'] | 'truefalse';
}

/** Adds one quiz's questions in the passage's order, whatever order they are written in, as one step to undo. */
export class QuizCollector {
  /** What to ask of the quiz maker. */
  readonly options: QuizOptions;
  readonly #editor: Editor;
  readonly passage: Source;
  readonly #random: Random;
  readonly #statements: Statements | undefined;
  readonly #batch = newId();
  readonly #starts = new Map<string, number>();

  constructor(editor: Editor, passage: Source, request: QuizRequest) {
    const { items, passages } = editor.sheet;
    const existing = items.filter(isItem).map((item) => contentOf(item, passageOf(item, passages)));
    // A statement is a blank's sentence, which is checked to stand alone, with its gap filled.
    this.options = { ...request, kind: request.kind === 'truefalse' ? 'blank' : request.kind, existing };
    this.#editor = editor;
    this.passage = passage;
    this.#random = seeded(request.seed);
    this.#statements = request.kind === 'truefalse' ? new Statements(passage.text, this.#random) : undefined;
  }

  get count(): number {
    return this.#starts.size;
  }

  get notes(): string[] {
    return this.#statements?.notes ?? [];
  }

  add({ item, answer, second }: QuizItem): void {
    const { items } = this.#editor.sheet;
    const before = items.find(({ id }) => (this.#starts.get(id) ?? -1) > answer.start)?.id;
    const content = { ...generatedItem(item), place: nextPlace(items, this.#random), ...this.#statements?.next(item) };
    const origin = { passage: this.passage, answer, second };
    this.#starts.set(this.#editor.add(content, { origin, before, batch: this.#batch }), answer.start);
  }
}
