import type { Edit } from '../../store/draft.ts';
import type { Span } from '../../text/span.ts';
import type { Splice } from '../../text/splice.ts';
import { follow, sameSpan } from './spans.ts';

/** The teacher's own wordings. Each stays with its highlight until it is discarded, whatever else is shown meanwhile. */
export class Edits {
  /** Oldest first. */
  all: readonly Edit[] = [];
  /** The one that stands in the question's place. */
  shown: Edit | undefined;
  #highlight: Span | undefined;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** The present highlight's other wordings, newest first. */
  get aside(): Edit[] {
    return this.all.filter((edit) => edit !== this.shown && sameSpan(edit.answer, this.#highlight)).reverse();
  }

  /** Coming back to a highlight brings back its latest wording. */
  moveTo(highlight: Span | undefined, all = this.all): void {
    this.#highlight = highlight;
    this.all = all.filter((edit) => edit.text.trim());
    this.shown = this.all.findLast((edit) => sameSpan(edit.answer, highlight));
  }

  follow(splice: Splice): void {
    const { shown } = this;
    this.shown = undefined;
    this.#highlight = follow(this.#highlight, splice);
    this.all = this.all.flatMap((edit) => {
      const answer = follow(edit.answer, splice);
      if (!answer) return [];
      const followed = { ...edit, answer };
      if (edit === shown) this.shown = followed;
      return [followed];
    });
  }

  type(text: string): void {
    if (!this.#highlight) return;
    const edit = { answer: this.#highlight, text };
    this.all = [...this.all.filter((other) => other !== this.shown), edit];
    this.shown = edit;
    this.#changed();
  }

  /** With no edit, the model's question is shown again. */
  show(edit?: Edit): void {
    if (this.shown && !this.shown.text.trim()) this.discard(this.shown);
    this.shown = edit;
    this.#changed();
  }

  discard(edit: Edit): void {
    this.all = this.all.filter((other) => other !== edit);
    if (this.shown === edit) this.shown = undefined;
    this.#changed();
  }
}
