/** Puts the quiz maker's questions on a worksheet, for the page and the command line alike. */

import { type Random, seeded } from '../decode/random.ts';
import { contentOf } from '../worksheet/derive.ts';
import type { Editor } from '../worksheet/editor.ts';
import { nextPlace } from '../worksheet/letters.ts';
import type { Source } from '../worksheet/passages.ts';
import { generatedItem, type Item, isItem, newId, type Pair, passageOf } from '../worksheet/worksheet.ts';
import type { QuizItem, QuizOptions } from './request.ts';
import { Statements } from './true-false.ts';

/** What the teacher chose to have asked about. */
export interface QuizScope extends Pick<QuizOptions, 'sections' | 'excludedTerms'> {
  /** To be asked about first. A definition may be empty, and only matching uses it. */
  readonly terms?: readonly Pair[] | undefined;
}

export interface QuizRequest extends QuizScope, Pick<QuizOptions, 'count' | 'twoSentenceShare' | 'seed'> {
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

  /** `replaced` is the id of an item that is about to go, and that new questions need not suit. */
  constructor(editor: Editor, passage: Source, request: QuizRequest, replaced?: string) {
    const { title, items, passages } = editor.sheet;
    const staying = items.filter(isItem).filter(({ id }) => id !== replaced);
    this.options = {
      ...request,
      // A statement is a blank's sentence, which is checked to stand alone, with its gap filled.
      kind: request.kind === 'truefalse' ? 'blank' : request.kind,
      terms: request.terms?.map(({ term }) => term),
      existing: staying.map((item) => contentOf(item, passageOf(item, passages))),
      structure: passage.structure,
      // An untitled worksheet takes its first passage's title.
      title: title || passage.title,
    };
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

  /** The new question keeps the old one's kind, marks and right letter. Gives a function that brings the old one back. */
  replace({ id, kind, marks, lines, place, source }: Item, { item, answer, second }: QuizItem): () => void {
    const content = { ...generatedItem(item), ...this.#statements?.next(item), kind, marks, lines, place };
    const spans = { answer, ...(second && { second }) };
    return this.#editor.replace(id, { ...content, source: source && { passage: source.passage, ...spans } });
  }
}
