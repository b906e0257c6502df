import type { Wording } from '../../store/draft.ts';
import { snapToWords } from '../../text/highlight.ts';
import { overlaps, type Span, textAt } from '../../text/span.ts';
import type { Splice } from '../../text/splice.ts';
import { newId } from '../../worksheet/worksheet.ts';
import { followAnswer, sameSpan } from './spans.ts';

interface Passage {
  readonly text: string;
  readonly answer: Span | undefined;
}

/** The questions that the teacher typed or chose in one passage. Only discarding one removes it. */
export class Wordings {
  /** The most recently shown comes last. */
  all: readonly Wording[] = [];
  /** The model's question is shown in their place. */
  aside = false;
  readonly #passage: Passage;
  readonly #changed: () => void;

  constructor(passage: Passage, changed: () => void) {
    this.#passage = passage;
    this.#changed = changed;
  }

  /** Those of the present highlight. */
  get here(): Wording[] {
    const { answer } = this.#passage;
    if (!answer) return [];
    return this.all.filter((one) => one.answer && overlaps(one.answer, answer) && sameSpan(this.answerOf(one), answer));
  }

  /** The one that stands in the question's place. */
  get shown(): Wording | undefined {
    return this.aside ? undefined : this.here.at(-1);
  }

  /** Newest first: the latest for each other answer, and every one whose answer has been deleted. */
  get elsewhere(): Wording[] {
    const listed = new Set([this.#passage.answer].filter(Boolean).map((answer) => JSON.stringify(answer)));
    return this.all.toReversed().filter((wording) => {
      const place = JSON.stringify(this.answerOf(wording) ?? wording.id);
      return wording.text.trim() && !listed.has(place) && listed.add(place);
    });
  }

  /** The whole words of its answer, if the passage still has them. */
  answerOf({ answer }: Wording): Span | undefined {
    return answer && snapToWords(this.#passage.text, answer);
  }

  /** For a new highlight: shows its latest wording, and adopts any whose deleted answer had the same words. */
  attach(): void {
    const place = this.#place;
    const { here } = this;
    const belongs = (wording: Wording): boolean =>
      here.includes(wording) || (wording.answerText === place?.answerText && !this.answerOf(wording));
    this.all = this.#written.map((wording) => (belongs(wording) ? { ...wording, ...place } : wording));
    this.aside = false;
  }

  /** Call it before the passage's text changes. */
  follow(splice: Splice): void {
    const { text } = this.#passage;
    this.all = this.all.map((one) => ({ ...one, answer: followAnswer(one.answer, one.answerText, splice, text) }));
  }

  /** For Undo: puts the answers back where they stood. */
  restorePlaces(earlier: readonly Wording[]): void {
    this.all = this.all.map((one) => ({
      ...one,
      answer: earlier.find(({ id }) => id === one.id)?.answer ?? one.answer,
    }));
  }

  type(text: string): void {
    const { shown } = this;
    this.#put({ id: shown?.by === 'teacher' ? shown.id : newId(), by: 'teacher', text });
  }

  choose({ question, tokens }: { question: string; tokens: number }): void {
    this.#put(this.here.find(({ text }) => text === question) ?? { id: newId(), by: 'model', text: question, tokens });
  }

  /** It becomes one of the present highlight's, if it was not. */
  show(wording: Wording): void {
    this.#put(wording);
  }

  setAside(): void {
    this.all = this.#written;
    this.aside = true;
    this.#changed();
  }

  discard({ id }: Wording): void {
    this.all = this.all.filter((other) => other.id !== id);
    this.#changed();
  }

  /** Without any that the teacher has erased. */
  get #written(): Wording[] {
    return this.all.filter(({ text }) => text.trim());
  }

  get #place(): Pick<Wording, 'answer' | 'answerText'> | undefined {
    const { text, answer } = this.#passage;
    return answer && { answer, answerText: textAt(text, answer) };
  }

  #put(wording: Omit<Wording, 'answerText'>): void {
    const place = this.#place;
    if (!place) return;
    this.all = [...this.#written.filter(({ id }) => id !== wording.id), { ...wording, ...place }];
    this.aside = false;
    this.#changed();
  }
}
