import type { Span } from '../../text/span.ts';
import type { Engine } from '../engine.ts';
import { sentenceAround } from '../second-sentence.ts';
import { phraseAt } from './lesson.ts';
import { tag } from './tagged.ts';
import { wordingFor } from './wordings.ts';
import { keyOf } from './words.ts';

export interface RewriteOptions {
  /** The other sentence of a question that needs two. */
  readonly second?: Span | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A checked question for the same answer that differs from all of `seen` by more than small words, if there is one. */
export async function rewrite(
  engine: Engine,
  text: string,
  answer: Span,
  seen: readonly string[],
  { second, signal }: RewriteOptions = {},
): Promise<string | undefined> {
  const asker = await engine.open(text, answer, second ? { twoSentences: true, second } : {});
  try {
    const phrase = phraseAt(tag(text, sentenceAround(text, asker.answer)), asker.answer);
    if (!phrase) return undefined;
    const allows = (question: string): boolean => seen.every((old) => keyOf(old) !== keyOf(question));
    const wording = await wordingFor(asker, text, phrase, { seed: seen.length, allows, persist: true, signal });
    return wording?.question;
  } finally {
    asker.dispose();
  }
}
