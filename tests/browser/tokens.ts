import { readFileSync } from 'node:fs';
import { Tokenizer } from '../../src/text/tokenizer.ts';

const tokenizer = new Tokenizer(readFileSync('public/models/askwright/vocabulary.txt', 'utf8').trimEnd().split('\n'));

/** A question's length as the shipped model counts it. */
export function shippedTokens(question: string): number {
  return tokenizer.encode(question).length;
}
