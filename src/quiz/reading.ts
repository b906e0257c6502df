/** Has the picker read a text. Of a long one it reads the likeliest places, so a book takes as long as a chapter. */

import { isAsserted } from '../english/asserted.ts';
import type { TaggedText } from '../english/tagged-text.ts';
import { isEnglishAt } from '../question/language.ts';
import type { Answer, Picker } from '../question/picker/picker.ts';
import { overlapping, type Span, textAt } from '../text/span.ts';

const SENTENCES = { least: 160, perQuestion: 12 };
/** Sentences are read in runs of this many, since wrong choices come from an answer's neighbours. */
const RUN = 4;
/** After so many sentences, a worker gets to hear of a cancellation. */
const SENTENCES_PER_TURN = 30;
const TEACHES =
  /\b(?:called|known as|termed|refers? to|means|defined as|because)\b|^(?:\S+ ){1,4}(?:is|are) (?:an?|the) |: /;

/** In order, with sizes that differ by one at most. */
export function evenParts<T>(all: readonly T[], count: number): T[][] {
  const edge = (part: number): number => Math.round((part * all.length) / count);
  return Array.from({ length: count }, (_, part) => all.slice(edge(part), edge(part + 1)));
}

/** The signs that a sentence defines or explains something, counted without the tagger. */
export function promiseOf({ text, parsed }: TaggedText, sentence: Span): number {
  return (
    Number(TEACHES.test(textAt(text, sentence))) + 2 * Math.sign(overlapping(parsed.structure.terms, sentence).length)
  );
}

function sentencesToRead(tagged: TaggedText, most: number): readonly Span[] {
  if (tagged.spans.length <= most) return tagged.spans;
  const promise = (run: readonly Span[]): number => run.reduce((sum, sentence) => sum + promiseOf(tagged, sentence), 0);
  return evenParts(tagged.spans, most / RUN).flatMap((part) => {
    const runs = evenParts(part, Math.round(part.length / RUN)).map((run) => ({ run, promise: promise(run) }));
    return runs.reduce((best, next) => (next.promise > best.promise ? next : best)).run;
  });
}

/** Enough candidates for `questions`. A term is as likely a key term wherever it stands, so all share its best score. */
export async function readAnswers(picker: Picker, questions: number, signal?: AbortSignal): Promise<Answer[]> {
  const answers: Answer[] = [];
  const most = Math.max(SENTENCES.least, SENTENCES.perQuestion * questions);
  for (const [i, sentence] of sentencesToRead(picker.tagged, most).entries()) {
    if (i % SENTENCES_PER_TURN === SENTENCES_PER_TURN - 1) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    if (!isEnglishAt(picker.tagged.parsed, sentence)) continue;
    answers.push(...picker.answersIn(sentence).filter(({ phrase }) => isAsserted(phrase)));
  }
  const best = new Map<string, number>();
  for (const { key, term } of answers) best.set(key, Math.max(term, best.get(key) ?? 0));
  return answers.map((answer) => ({ ...answer, term: best.get(answer.key) ?? 0 }));
}
