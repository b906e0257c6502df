import type { ReactiveControllerHost } from 'lit';
import type { Draft } from '../../store/draft.ts';
import { snapToWords } from '../../text/highlight.ts';
import { sentences } from '../../text/sentences.ts';
import { contains, overlaps, type Span, textAt } from '../../text/span.ts';
import { applySplice, type Splice } from '../../text/splice.ts';
import { Edits } from './edits.ts';
import { cutIntoParts } from './parts.ts';
import { SAMPLE } from './sample.ts';
import { follow, growthOf, moved, sameSpan } from './spans.ts';

/** In characters. A browser lays out a part within a frame or two, and takes seconds over a book. */
export const PART = 10_000;
const LONGEST_PASSAGE = 2_000_000;

/** The passage, what is marked in it, and which part of a long one is in view. Every span is of the whole text. */
export class PassageController {
  title = '';
  text = '';
  parts: readonly Span[] = [{ start: 0, end: 0 }];
  partNumber = 0;
  highlight: Span | undefined;
  /** Counts the teacher's highlights, which tells a new one from one that typing has moved. */
  highlights = 0;
  /** The second sentence, if the teacher picked it. */
  second: Span | undefined;
  pickingSecond = false;
  /** Why the last selection or paste was not taken. */
  problem: string | undefined;
  /** The teacher's passage before it was replaced. */
  replaced: Draft | undefined;
  readonly edits: Edits;
  /** Selecting words to type over them highlights them too. The earlier highlight then comes back. */
  #earlier: Span | undefined;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.edits = new Edits(() => host.requestUpdate());
  }

  get draft(): Draft {
    return { title: this.title, text: this.text, highlight: this.highlight, edits: this.edits.all };
  }

  get isSample(): boolean {
    return this.text === SAMPLE.text;
  }

  get part(): Span {
    return this.parts[this.partNumber] ?? { start: 0, end: 0 };
  }

  /** The highlight, with any letters that have since been typed on to its words. */
  get answer(): Span | undefined {
    return this.highlight && snapToWords(this.text, this.highlight);
  }

  /** The text that questions are written from: the answer's part, which need not be the one in view. */
  get context(): Span | undefined {
    const { answer } = this;
    const part = answer && this.parts[this.#partAt(answer.start)];
    return part && { start: part.start, end: Math.max(part.end, answer.end) };
  }

  open({ title, text, highlight, edits = [] }: Draft): void {
    const worthKeeping = this.text.trim() && (!this.isSample || this.edits.all.length > 0);
    this.replaced = worthKeeping ? this.draft : undefined;
    this.title = title;
    // A text area turns every line end into \n, and offsets must agree with it.
    this.text = text.replace(/\r\n?/g, (end) => (highlight ? '\n'.padStart(end.length) : '\n'));
    this.parts = cutIntoParts(this.text, PART);
    this.partNumber = this.#partAt(highlight?.start ?? 0);
    this.#setHighlight(highlight);
    this.#earlier = undefined;
    this.edits.moveTo(highlight, edits);
  }

  rename(title: string): void {
    this.title = title;
    this.#host.requestUpdate();
  }

  turnTo(partNumber: number): void {
    this.partNumber = Math.max(0, Math.min(partNumber, this.parts.length - 1));
    this.#host.requestUpdate();
  }

  /** Takes a selection as the answer, or as the second sentence while that is being picked. */
  select(selection: Span): void {
    this.#host.requestUpdate();
    this.problem = undefined;
    if (this.pickingSecond) this.#takeSecond(selection);
    else this.#takeAnswer(selection);
  }

  pickSecond(picking: boolean): void {
    this.pickingSecond = picking;
    this.problem = undefined;
    if (picking && this.highlight) this.partNumber = this.#partAt(this.highlight.start);
    this.#host.requestUpdate();
  }

  /** `splice` lies within the part in view. */
  change(splice: Splice): void {
    this.#host.requestUpdate();
    if (this.text.length + growthOf(splice) > LONGEST_PASSAGE) {
      this.problem = 'A passage can hold up to 2 million characters. Paste a chapter at a time.';
      return;
    }
    this.problem = undefined;
    const replacesMost = splice.end - splice.start > this.text.length / 2;
    if (replacesMost && this.edits.all.length > 0) this.replaced = this.draft;
    if (replacesMost && this.title === SAMPLE.title) this.title = '';
    this.text = applySplice(this.text, splice);
    this.#resizePart(splice);
    this.edits.follow(splice);
    this.second = follow(this.second, splice);
    this.#earlier = follow(this.#earlier, splice);
    const followed = follow(this.highlight, splice);
    if (followed) this.highlight = followed;
    else if (this.highlight) this.#setHighlight(this.#earlier);
  }

  #setHighlight(highlight: Span | undefined): void {
    this.highlight = highlight;
    this.highlights++;
    this.second = this.problem = undefined;
    this.pickingSecond = false;
    this.edits.moveTo(highlight);
    this.#host.requestUpdate();
  }

  #takeAnswer(selection: Span): void {
    const words = snapToWords(this.text, selection);
    if (!words) {
      this.problem = 'That selection holds no word. Highlight the word or phrase that should be the answer.';
      return;
    }
    this.partNumber = this.#partAt(words.start);
    if (sameSpan(words, this.highlight)) return;
    // A selection that grows word by word under the arrow keys is one act.
    if (!this.highlight || !overlaps(words, this.highlight)) this.#earlier = this.highlight;
    this.#setHighlight(words);
  }

  #takeSecond({ start }: Span): void {
    const { answer, context, part } = this;
    if (!answer || !context) return;
    const inView = sentences(textAt(this.text, part)).map((span) => moved(span, part.start));
    const sentence = inView.find(({ end }) => start <= end) ?? inView.at(-1);
    if (!sentence || !contains(context, sentence)) this.problem = 'Pick a sentence in the same part as the answer.';
    else if (overlaps(sentence, answer)) this.problem = 'That sentence holds the answer. Pick a different one.';
    else {
      this.second = sentence;
      this.pickingSecond = false;
    }
  }

  /** Parts keep their bounds while the teacher types, unless the one in view becomes empty or far too long. */
  #resizePart(splice: Splice): void {
    const growth = growthOf(splice);
    const part = { start: this.part.start, end: this.part.end + growth };
    if (part.end > part.start && part.end - part.start <= 2.2 * PART) {
      const later = this.parts.slice(this.partNumber + 1).map((other) => moved(other, growth));
      this.parts = [...this.parts.slice(0, this.partNumber), part, ...later];
    } else {
      this.parts = cutIntoParts(this.text, PART);
      this.partNumber = this.#partAt(splice.start);
    }
  }

  #partAt(offset: number): number {
    return this.parts.findLastIndex(({ start }) => start <= offset);
  }
}
