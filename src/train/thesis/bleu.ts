/** BLEU-4 as the thesis tracks it in training: greedy, with u-PMLM told the true length, under its own rule. */

import { clampLength } from '../../decode/lengths.ts';
import { DEFAULT_SETTINGS } from '../../decode/settings.ts';
import { type Pack, vocabularyOf } from '../../model/pack/pack.ts';
import { bleu, thesisWords } from '../../text/metrics.ts';
import { Tokenizer } from '../../text/tokenizer.ts';
import type { EncodedExample } from '../dataset.ts';
import { likeliestQuestions } from '../sample-questions.ts';

export interface HeldOutBleu {
  readonly score: number;
  readonly trueLength: boolean;
}

export async function heldOutBleu(pack: Pack, heldOut: readonly EncodedExample[]): Promise<HeldOutBleu> {
  const { abilities, limits } = pack.manifest;
  const examples = heldOut.map(({ source }) => source);
  const settings = heldOut.map(({ question }) => ({
    ...DEFAULT_SETTINGS,
    beam: 1,
    ...(abilities.sized && { length: clampLength(question.length, limits.question) }),
  }));
  const written = await likeliestQuestions(pack, examples, settings);
  const tokenizer = new Tokenizer(vocabularyOf(pack));
  const rows = examples.map(({ question }, i) => ({
    prediction: thesisWords(tokenizer, written[i] ?? ''),
    references: [thesisWords(tokenizer, question)],
  }));
  return { score: bleu(rows)[3] ?? 0, trueLength: abilities.sized };
}
