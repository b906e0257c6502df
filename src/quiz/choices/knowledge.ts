/** What wrong choices draw on beside the text. */

import { FeedForward } from '../../model/feed-forward.ts';
import type { Model } from '../../model/model.ts';
import { type Meanings, meaningsOf } from '../meanings.ts';
import { TermBank } from './term-bank.ts';

export interface Knowledge {
  readonly meanings: Meanings;
  readonly bank: TermBank;
  /** The probabilities that a choice is wrong and plausible, and that it is also right. The rest is silly. */
  readonly judge: FeedForward<'plausible' | 'right'>;
}

let loaded: Omit<Knowledge, 'meanings'> | undefined;

export async function loadKnowledge(model: Model): Promise<Knowledge> {
  const data = await import('./data/index.ts');
  loaded ??= { bank: new TermBank(data), judge: new FeedForward(data.weights) };
  return { ...loaded, meanings: meaningsOf(model) };
}
