/** A text's prose, tagged only where a quiz looks at it, so that a book costs little more than a chapter. */

import type { ParsedText } from '../text/parsed-text.ts';
import { overlaps, type Span } from '../text/span.ts';
import { nounPhrases } from './chunks.ts';
import { type Phrase, phraseOf } from './phrases.ts';
import { proseSentences } from './prose.ts';
import { type Sentence, tag } from './tagged.ts';

/** So many other sentences are near one, so that wrong choices from a book cost no more than from a chapter. */
const NEAR = 44;

export interface TaggedSentence {
  readonly sentence: Sentence;
  readonly nouns: readonly Phrase[];
}

export class TaggedText {
  readonly parsed: ParsedText;
  readonly text: string;
  /** Where its prose sentences stand, in order. */
  readonly spans: readonly Span[];
  readonly #tagged = new Map<number, TaggedSentence>();

  constructor(parsed: ParsedText, sections?: readonly Span[]) {
    this.parsed = parsed;
    this.text = parsed.text;
    this.spans = proseSentences(parsed).filter((span) => !sections || sections.some((each) => overlaps(each, span)));
  }

  tagSentence(span: Span): TaggedSentence {
    let tagged = this.#tagged.get(span.start);
    if (tagged?.sentence.span.end !== span.end) {
      const sentence = tag(this.text, span);
      tagged = { sentence, nouns: nounPhrases(sentence) };
      this.#tagged.set(span.start, tagged);
    }
    return tagged;
  }

  /** A sentence, which need not be prose, among the prose around it. In order. */
  near(sentence: Span): TaggedSentence[] {
    const others = this.spans.filter((span) => !overlaps(span, sentence));
    const before = others.findLastIndex(({ start }) => start < sentence.start) + 1;
    const from = Math.max(0, Math.min(before - NEAR / 2, others.length - NEAR));
    const spans = others.slice(from, from + NEAR).toSpliced(before - from, 0, sentence);
    return spans.map((span) => this.tagSentence(span));
  }

  /** The sentence that holds a span, whether or not it is prose. Several, as one, if the span runs across them. */
  sentenceAt(span: Span): Sentence {
    return this.tagSentence(this.parsed.sentenceAround(span)).sentence;
  }
}

/** The phrase that a span of the original text covers. */
export function phraseAt(sentence: Sentence, span: Span): Phrase | undefined {
  const covered = sentence.words.map((word) => overlaps(sentence.source(word), span));
  return covered.includes(true) ? phraseOf(sentence, covered.indexOf(true), covered.lastIndexOf(true) + 1) : undefined;
}
