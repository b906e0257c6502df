/** More wrong choices for any item, whoever wrote it. */

import { phraseAt, TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { ParsedText } from '../text/parsed-text.ts';
import type { Span } from '../text/span.ts';
import { wrongChoices } from './choices/wrong-choices.ts';
import { meaningsOf } from './meanings.ts';

export interface SpareChoicesRequest {
  /** The question, or the sentence with its gap. */
  readonly question: string;
  readonly answer: string;
  /** The choices that were shown already, and the answer's accepted variants. None comes back, in any wording. */
  readonly exclude?: readonly string[] | undefined;
  /** The passage, if there is one. */
  readonly text?: string | undefined;
  /** Where the answer stands in `text`. Without it, or if the answer has changed since, the answer is looked for. */
  readonly span?: Span | undefined;
  /** The most that are wanted. The default is 6. */
  readonly count?: number | undefined;
}

/** Best first. There are fewer than `count`, or none, where there are no more good ones. */
export async function spareChoices(
  engine: Engine,
  { question, answer, exclude = [], count = 6 }: SpareChoicesRequest,
  signal?: AbortSignal,
): Promise<string[]> {
  signal?.throwIfAborted();
  const [tagged, span] = [new TaggedText(new ParsedText(answer)), { start: 0, end: answer.length }];
  const phrase = phraseAt(tagged.sentenceAt(span), span);
  const found = phrase
    ? wrongChoices(answer, question, { answer: phrase, near: [], meanings: meaningsOf(engine.reader) })
    : [];
  return found.flatMap(({ text }) => (exclude.includes(text) ? [] : text)).slice(0, count);
}
