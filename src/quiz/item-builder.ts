/** Builds worksheet items from one text. Each has all three kinds filled in, so that the teacher can change its kind. */

import { phraseAt, type TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { tidy } from '../text/clean.ts';
import { type Span, textAt } from '../text/span.ts';
import { clozeOf } from '../worksheet/cloze.ts';
import type { ItemContent, Kind } from '../worksheet/worksheet.ts';
import { WRONG_CHOICES, wrongChoices } from './choices/wrong-choices.ts';
import { buildItem, type ItemSource } from './item.ts';
import { meaningsOf } from './meanings.ts';
import { variantsOf } from './variants.ts';

export interface BuiltItem {
  /** It holds good wrong choices only, so fewer than three where the text and the term bank have no more. */
  readonly item: ItemContent;
  /** The estimated probability that it has three wrong choices and that all are plausible. */
  readonly quality: number;
}

export class ItemBuilder {
  readonly #source: ItemSource;

  private constructor(source: ItemSource) {
    this.#source = source;
  }

  /** Loads the term bank and the judge of wrong choices on first use. */
  static async open(engine: Engine, tagged: TaggedText, seed: number): Promise<ItemBuilder> {
    return new ItemBuilder({ tagged, meanings: meaningsOf(engine.reader), seed });
  }

  withoutChoices(span: Span, question: string, kind: Kind): ItemContent {
    const { tagged } = this.#source;
    const answer = tidy(textAt(tagged.text, span));
    const sentence = tagged.sentenceAt(span);
    const accepted = variantsOf(answer, phraseAt(sentence, span));
    return { kind, question, cloze: clozeOf(tagged.text, sentence.span, span), answer, accepted, wrong: [], place: 0 };
  }

  /** Estimates `quality` before a question is written, without running the network. */
  expectedQuality(span: Span): number {
    const { tagged, meanings } = this.#source;
    const answer = phraseAt(tagged.sentenceAt(span), span);
    const wrong = answer ? wrongChoices(answer.core, '', { answer, near: tagged.near(span), meanings }) : [];
    return Math.min(1, wrong[WRONG_CHOICES - 1]?.score ?? 0);
  }

  async build(span: Span, question: string, kind: Kind, signal?: AbortSignal): Promise<BuiltItem> {
    signal?.throwIfAborted();
    const item = buildItem(this.#source, span, question, kind);
    return { item, quality: item.wrong.length === WRONG_CHOICES ? this.expectedQuality(span) : 0 };
  }
}
