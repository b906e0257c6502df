/**
 * A text split into paragraphs once. Sentences and tokens are found on first use and kept, so every later stage reads
 * the same boundaries and a book is split only where it is asked about.
 */

import { type Outline, outlineOf } from './outline.ts';
import { neighbourhood, paragraphs } from './paragraphs.ts';
import { sentencesIn } from './sentences.ts';
import { overlapping, overlaps, type Span, textAt } from './span.ts';
import { findUnreadable, NO_STRUCTURE, type Structure } from './structure.ts';
import type { Token, Tokenizer } from './tokenizer.ts';

export class ParsedText {
  readonly text: string;
  readonly structure: Structure;
  readonly paragraphs: readonly Span[];
  #outline: Outline | undefined;
  readonly #sentences = new Map<Span, readonly Span[]>();
  readonly #tokens = new Map<Tokenizer, Map<Span, readonly Token[]>>();

  constructor(text: string, within?: Span, structure = NO_STRUCTURE) {
    this.text = text;
    this.structure = structure;
    this.paragraphs = paragraphs(text, within);
  }

  /** Parses only the few thousand characters around a span. A text that is already parsed is returned as it is. */
  static around(text: string | ParsedText, span: Span, structure?: Structure): ParsedText {
    return typeof text === 'string' ? new ParsedText(text, neighbourhood(text, span), structure) : text;
  }

  get outline(): Outline {
    this.#outline ??= outlineOf(this.text, this.paragraphs, this.structure);
    return this.#outline;
  }

  /** What the list item that holds a span is about: the words of its parent or heading. */
  subjectOf(span: Span): Span | undefined {
    const [paragraph] = this.paragraphsAt(span);
    return paragraph && this.outline.items.get(paragraph);
  }

  /** The paragraphs that a span touches. */
  paragraphsAt(span: Span): Span[] {
    return overlapping(this.paragraphs, span);
  }

  /** `paragraph` is one of `paragraphs`. */
  sentencesOf(paragraph: Span): readonly Span[] {
    const found = this.#sentences.get(paragraph) ?? sentencesIn(this.text, paragraph);
    this.#sentences.set(paragraph, found);
    return found;
  }

  /** The sentences that a span touches. */
  sentencesAt(span: Span): Span[] {
    const nearby = this.paragraphsAt(span).flatMap((paragraph) => this.sentencesOf(paragraph));
    return nearby.filter((sentence) => overlaps(sentence, span));
  }

  /** Those sentences as one span, or the span itself if it touches none. */
  sentenceAround(span: Span): Span {
    const touched = this.sentencesAt(span);
    const [first = span] = touched;
    return touched.length > 1 ? { start: first.start, end: touched.at(-1)?.end ?? span.end } : first;
  }

  /** False where a file's reader left a mark such as "[unreadable equation]", so that part of the meaning is missing. */
  isComplete(sentence: Span): boolean {
    return findUnreadable(textAt(this.text, sentence)).length === 0;
  }

  /** Kept by the identity of `sentence`, so the spans that this class returns are tokenised once. */
  tokens(tokenizer: Tokenizer, sentence: Span): readonly Token[] {
    const known = this.#tokens.get(tokenizer) ?? new Map<Span, readonly Token[]>();
    const tokens = known.get(sentence) ?? tokenizer.tokenize(this.text, sentence);
    this.#tokens.set(tokenizer, known.set(sentence, tokens));
    return tokens;
  }
}
