import { phraseAt, TaggedText } from '../english/tagged-text.ts';
import { stemKey } from '../english/words.ts';
import type { Engine } from '../question/engine.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { covering, type Span } from '../text/span.ts';
import type { Structure } from '../text/structure.ts';
import { questionFor } from './question.ts';

export interface RewriteOptions {
  /** The other sentence of a question that needs two. */
  readonly second?: Span | undefined;
  /** The text's headings and lists, which give a bullet its subject. */
  readonly structure?: Structure | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A checked question for the same answer that differs from all of `seen` by more than small words, if there is one. */
export async function rewrite(
  engine: Engine,
  text: string,
  answer: Span,
  seen: readonly string[],
  { second, structure, signal }: RewriteOptions = {},
): Promise<string | undefined> {
  const parsed = ParsedText.around(text, covering(answer, second ?? answer), structure);
  const tagged = new TaggedText(parsed);
  const asker = await engine.open(parsed, answer, second ? { twoSentences: true, second } : {});
  try {
    const phrase = phraseAt(tagged.sentenceAt(asker.answer), asker.answer);
    if (!phrase) return undefined;
    const allows = (question: string): boolean => seen.every((old) => stemKey(old) !== stemKey(question));
    const best = await questionFor(asker, phrase, { seed: seen.length, allows, persist: true, signal });
    return best?.question;
  } finally {
    asker.dispose();
  }
}
