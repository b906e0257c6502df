import { DEFAULT_SETTINGS } from '../../decode/settings.ts';
import type { Span } from '../../text/span.ts';
import type { Engine } from '../engine.ts';
import { sentenceAround } from '../second-sentence.ts';
import { phraseAt } from './lesson.ts';
import { tag } from './tagged.ts';
import { bestWordings, soundWordings, type Wording } from './wordings.ts';
import { keyOf } from './words.ts';

/** How many questions are sampled, once the likeliest are used up. */
const DRAWS = 6;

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
    const isNew = ({ question }: Wording): boolean => seen.every((old) => keyOf(old) !== keyOf(question));
    let found = (await bestWordings(asker, text, phrase, seen.length, signal)).find(isNew);
    const drawn = [...seen];
    while (!found && drawn.length < seen.length + DRAWS) {
      const sample = await asker.another(DEFAULT_SETTINGS, drawn, signal);
      if (!sample) break;
      drawn.push(sample.question);
      const checks = await asker.check([sample.question], signal);
      const checked = checks.map((check) => ({ ...sample, check }));
      found = soundWordings(checked, asker, text, phrase).find(isNew);
    }
    return found?.question;
  } finally {
    asker.dispose();
  }
}
