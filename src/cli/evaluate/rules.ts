/** The three ways in which published work splits and groups questions. They differ by 5 BLEU on the same output. */

import type { Scored } from '../../text/metrics.ts';
import type { Example } from './dataset.ts';

export interface Prediction {
  readonly example: Example;
  readonly question: string;
}

/** Lower case, with punctuation split off. */
export function plainWords(question: string): string[] {
  return question.toLowerCase().match(/[\p{L}\p{M}\p{N}_]+|\S/gu) ?? [];
}

export function perAnswer(
  predictions: readonly Prediction[],
  words: (question: string) => string[] = plainWords,
): Scored[] {
  return predictions.map(({ example, question }) => ({
    prediction: words(question),
    references: [words(example.question)],
  }));
}

/** Each sentence's first prediction, against every question that `all` has about that sentence. */
export function perSentence(
  predictions: readonly Prediction[],
  all: readonly Example[],
  words: (question: string) => string[] = plainWords,
): Scored[] {
  const references = new Map<number | undefined, string[][]>();
  for (const { sentence, question } of all)
    references.set(sentence, [...(references.get(sentence) ?? []), words(question)]);
  references.delete(undefined);
  return predictions.flatMap(({ example, question }) => {
    const group = references.get(example.sentence);
    references.delete(example.sentence);
    return group ? [{ prediction: words(question), references: group }] : [];
  });
}
