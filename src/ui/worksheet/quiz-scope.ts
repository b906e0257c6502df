/** What the teacher has ticked and typed in the quiz dialog, and what that asks of a quiz. */

import { readTermList } from '../../formats/read/term-list.ts';
import type { QuizScope } from '../../quiz/collector.ts';
import type { KeyTerm, TextSection } from '../../quiz/request.ts';
import { textSections } from '../../quiz/text-sections.ts';
import type { Span } from '../../text/span.ts';
import type { Source } from '../../worksheet/passages.ts';
import { isSameAnswer } from '../../worksheet/typed-text.ts';
import type { Pair } from '../../worksheet/worksheet.ts';
import { messageOf } from '../shared/notice.ts';

/** A text that keeps this many characters at either end is the same passage, corrected. */
const SAME_END = 100;

function isSamePassage(a: string, b: string): boolean {
  return a.slice(0, SAME_END) === b.slice(0, SAME_END) || a.slice(-SAME_END) === b.slice(-SAME_END);
}

export class ScopeForm {
  readonly passage: Source;
  readonly sections: readonly TextSection[];
  readonly leftOut: Set<TextSection>;
  /** Of the chosen sections. Absent until they are first found. */
  keyTerms: readonly KeyTerm[] | undefined;
  /** The terms that the teacher ticked or unticked by hand. */
  readonly #ticks: Map<string, boolean>;
  #typed: { readonly text: string; readonly terms: readonly Pair[]; readonly problem: string };

  /** What was chosen in `earlier` stays, unless that was for another passage. */
  constructor(passage: Source, earlier?: ScopeForm) {
    const kept = earlier && isSamePassage(earlier.passage.text, passage.text) ? earlier : undefined;
    this.passage = passage;
    this.sections = textSections(passage.text, passage.structure);
    const wasLeftOut = ({ title }: TextSection, place: number): boolean => {
      const old = kept?.sections[place];
      return old?.title === title && kept?.leftOut.has(old) === true;
    };
    this.leftOut = new Set(this.sections.length > 1 ? this.sections.filter(wasLeftOut) : []);
    this.keyTerms = kept?.passage.text === passage.text ? kept.keyTerms : undefined;
    this.#ticks = new Map(kept ? kept.#ticks : []);
    this.#typed = kept ? kept.#typed : { text: '', terms: [], problem: '' };
  }

  /** The teacher's own list, the terms that were read in it, or why it could not be read. */
  get typed() {
    return this.#typed;
  }

  /** Absent where all of the passage is used. */
  get spans(): Span[] | undefined {
    const chosen = this.sections.filter((section) => !this.leftOut.has(section));
    return this.leftOut.size > 0 ? chosen.map(({ span }) => span) : undefined;
  }

  get ticked(): KeyTerm[] {
    return this.keyTerms?.filter((term) => this.isTicked(term)) ?? [];
  }

  isTicked({ term, ticked }: KeyTerm): boolean {
    return this.#ticks.get(term) ?? ticked;
  }

  tick({ term, ticked }: KeyTerm, on: boolean): void {
    // A suggestion that is taken back is as it was, and is not ruled out.
    if (ticked || on) this.#ticks.set(term, on);
    else this.#ticks.delete(term);
  }

  type(text: string): void {
    try {
      this.#typed = { text, terms: readTermList(text), problem: '' };
    } catch (error) {
      this.#typed = { text, terms: [], problem: messageOf(error) };
    }
  }

  /**
   * For a quiz of `count` questions. Terms that are ticked from the start are what the quiz prefers anyway. They are
   * asked for by name only once the teacher has cut the list down to what fits.
   */
  scope(count: number): QuizScope {
    const own = this.#typed.terms;
    const isNew = (term: string): boolean => !own.some((pair) => isSameAnswer(pair.term, term));
    const ticked = this.ticked.filter(({ term }) => isNew(term));
    const allFit = this.#ticks.size > 0 && own.length + ticked.length <= count;
    const wanted = ticked.filter(({ term }) => allFit || this.#ticks.get(term));
    return {
      sections: this.spans,
      terms: [...own, ...wanted.map(({ term, definition = '' }) => ({ term, definition }))],
      excludedTerms: [...this.#ticks].flatMap(([term, on]) => (!on && isNew(term) ? term : [])),
    };
  }
}
