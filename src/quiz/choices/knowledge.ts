/** What wrong choices draw on beside the text. */

import { FeedForward } from '../../model/feed-forward.ts';
import type { Model } from '../../model/model.ts';
import { type Meanings, meaningsOf } from '../meanings.ts';
import { PhraseBank } from './phrase-bank.ts';
import { TermBank } from './term-bank.ts';

export interface Knowledge {
  readonly meanings: Meanings;
  readonly bank: TermBank;
  readonly phrases: PhraseBank;
  /** The probabilities that a choice is wrong and plausible, and that it is also right. The rest is silly. */
  readonly judge: FeedForward<'plausible' | 'right'>;
}

let shared: Pick<Knowledge, 'bank' | 'judge'> | undefined;
const loaded = new WeakMap<Model, Knowledge>();

export async function loadKnowledge(model: Model): Promise<Knowledge> {
  const data = await import('./data/index.ts');
  shared ??= { bank: new TermBank(data), judge: new FeedForward(data.weights) };
  const meanings = meaningsOf(model);
  const knowledge = loaded.get(model) ?? { ...shared, meanings, phrases: new PhraseBank(data, meanings) };
  loaded.set(model, knowledge);
  return knowledge;
}
