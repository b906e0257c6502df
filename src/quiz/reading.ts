/** Has the picker read a text. Of a long one it reads the likeliest places, so a book takes as long as a chapter. */

import { isAsserted } from '../english/asserted.ts';
import { isNominal } from '../english/grammar.ts';
import type { TaggedText } from '../english/tagged-text.ts';
import { sigmoid } from '../model/softmax.ts';
import { logit } from '../question/judge.ts';
import { isEnglishAt } from '../question/language.ts';
import type { Answer, Picker } from '../question/picker/picker.ts';
import { overlapping, type Span, textAt } from '../text/span.ts';

/** `first` are read for a long text's first question, so that it need not wait for the rest. */
const SENTENCES = { least: 160, perQuestion: 12, first: 24 };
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

/** "The only element of blood" where the text goes on "that arises in the lymph", or "between sleep" before "and waking". */
function isCutShort({ role, phrase: { sentence, words, after } }: Answer): boolean {
  if ((role !== 'definition' && role !== 'reason') || !after || words.at(-1)?.mark) return false;
  const next = sentence.words[sentence.words.indexOf(after) + 1];
  if (/^(?:and|or)$/.test(after.lower)) return isNominal(next) || next?.part === 'adjective';
  return /^(?:that|who|where|to|by|as)$/.test(after.lower) || `${after.lower} ${next?.lower}` === 'such that';
}

/**
 * A term is as likely a key term wherever it stands, so all its answers share one score. The best of its scores alone
 * would favour common words, which have more chances.
 */
function withPooledTerms(answers: readonly Answer[]): Answer[] {
  const scores = new Map<string, number[]>();
  for (const { key, role, term } of answers) {
    if (role === 'noun' || role === 'definition') scores.set(key, [...(scores.get(key) ?? []), logit(term)]);
  }
  const pooled = (logits: readonly number[]): number =>
    sigmoid((Math.max(...logits) + logits.reduce((sum, each) => sum + each) / logits.length) / 2);
  return answers.map((answer) => ({ ...answer, term: pooled(scores.get(answer.key) ?? [-Infinity]) }));
}

async function read(picker: Picker, most: number, signal: AbortSignal | undefined): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const [i, sentence] of sentencesToRead(picker.tagged, most).entries()) {
    if (i % SENTENCES_PER_TURN === SENTENCES_PER_TURN - 1) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    if (!isEnglishAt(picker.tagged.parsed, sentence)) continue;
    answers.push(...picker.answersIn(sentence).filter((answer) => isAsserted(answer.phrase) && !isCutShort(answer)));
  }
  return withPooledTerms(answers);
}

/** Enough candidates for `questions`. */
export function readAnswers(picker: Picker, questions: number, signal?: AbortSignal): Promise<Answer[]> {
  return read(picker, Math.max(SENTENCES.least, SENTENCES.perQuestion * questions), signal);
}

/** A few candidates to start on. None where the text is short enough to be read whole. */
export async function skimAnswers(picker: Picker, signal?: AbortSignal): Promise<Answer[]> {
  return picker.tagged.spans.length > SENTENCES.least ? read(picker, SENTENCES.first, signal) : [];
}
