import { contains, type Span } from '../../text/span.ts';
import type { Splice } from '../../text/splice.ts';
import { growthOf, moved } from './spans.ts';

/** Where a text may be cut, best first: a blank line, a sentence's end at a line's end, any sentence, any line, a space. */
const BREAKS = [/\n\s*\n/g, /[.?!]["”’]?\n/g, /[.?!]["”’]? (?=\p{Lu})/gu, /\n/g, / /g];

/** Cuts a text into parts of about `size` characters that cover it exactly. A text of up to twice that stays whole. */
export function cutIntoParts(text: string, size: number): Span[] {
  const parts: Span[] = [];
  let start = 0;
  while (text.length - start > 2 * size) {
    const end = breakBetween(text, start + Math.ceil(size / 2), start + size);
    parts.push({ start, end });
    start = end;
  }
  return [...parts, { start, end: text.length }];
}

function breakBetween(text: string, from: number, to: number): number {
  const stretch = text.slice(from, to);
  for (const pattern of BREAKS) {
    const last = [...stretch.matchAll(pattern)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  const splitsPair = (text.codePointAt(to - 1) ?? 0) > 0xffff;
  return splitsPair ? to + 1 : to;
}

/** In characters. Questions and suggestions are drawn from one part, so a book is never sent to the model whole. */
export const PART = 10_000;

/** How a passage is cut into parts, and which one is in view. */
export class Parts {
  all: readonly Span[];
  #number = 0;

  constructor(text: string) {
    this.all = cutIntoParts(text, PART);
  }

  get number(): number {
    return this.#number;
  }

  get inView(): Span {
    return this.all[this.#number] ?? { start: 0, end: 0 };
  }

  at(offset: number): Span | undefined {
    return this.all[this.#numberAt(offset)];
  }

  turnTo(number: number): void {
    this.#number = Math.max(0, Math.min(number, this.all.length - 1));
  }

  show(offset: number): void {
    this.turnTo(this.#numberAt(offset));
  }

  /** Parts keep their bounds while the teacher types, unless one becomes empty or far too long. `text` is the new text. */
  follow(splice: Splice, text: string): void {
    if (!contains(this.inView, splice)) this.show(splice.start);
    const growth = growthOf(splice);
    const part = { start: this.inView.start, end: this.inView.end + growth };
    if (contains(this.inView, splice) && part.end > part.start && part.end - part.start <= 2.2 * PART) {
      const later = this.all.slice(this.#number + 1).map((other) => moved(other, growth));
      this.all = [...this.all.slice(0, this.#number), part, ...later];
    } else {
      this.all = cutIntoParts(text, PART);
      this.show(splice.start);
    }
  }

  #numberAt(offset: number): number {
    return this.all.findLastIndex(({ start }) => start <= offset);
  }
}
