import { tag } from '../english/tagged.ts';
import { phraseAt } from '../english/tagged-text.ts';
import { stemKey } from '../english/words.ts';
import type { Engine } from '../question/engine.ts';
import { sentenceAround } from '../question/second-sentence.ts';
import type { Span } from '../text/span.ts';
import { wordingFor } from './wordings.ts';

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
    const allows = (question: string): boolean => seen.every((old) => stemKey(old) !== stemKey(question));
    const wording = await wordingFor(asker, text, phrase, { seed: seen.length, allows, persist: true, signal });
    return wording?.question;
  } finally {
    asker.dispose();
  }
}
