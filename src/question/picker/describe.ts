/** A text's candidates with their features, the same in training and in use. */

import { Definitions } from '../../english/definitions/definitions.ts';
import type { TaggedText } from '../../english/tagged-text.ts';
import type { Features } from '../../model/feed-forward.ts';
import { overlapping, type Span } from '../../text/span.ts';
import { type Candidate, candidatesIn } from './candidates.ts';
import { featuresOf } from './features.ts';
import { Mentions } from './mentions.ts';

export interface Described extends Candidate {
  /** In the original text. */
  readonly span: Span;
  features(): Features;
}

export class Describer {
  readonly tagged: TaggedText;
  readonly definitions: Definitions;
  readonly mentions: Mentions;

  constructor(tagged: TaggedText) {
    this.tagged = tagged;
    this.definitions = new Definitions(tagged);
    this.mentions = new Mentions(tagged.text, tagged.spans);
  }

  /** `wanted` are further spans that must be candidates. */
  describe(sentence: Span, wanted: readonly Span[] = []): Described[] {
    const { parsed } = this.tagged;
    const [paragraph = sentence] = parsed.paragraphsAt(sentence);
    const definitions = this.definitions.in(sentence);
    const setting = {
      tagged: this.tagged.tagSentence(sentence),
      definitions: this.definitions,
      mentions: this.mentions,
      place: parsed.sentencesOf(paragraph).findIndex(({ end }) => end > sentence.start),
      isListItem: parsed.outline.items.has(paragraph),
    };
    const marked = [
      ...wanted,
      ...overlapping(parsed.structure.terms, sentence),
      ...definitions.map(({ span }) => span),
    ];
    return candidatesIn(setting.tagged, marked).map((candidate) => ({
      ...candidate,
      span: candidate.phrase.sentence.source(candidate.phrase),
      features: () => featuresOf(candidate, setting),
    }));
  }
}
