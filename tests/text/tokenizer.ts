import { readFileSync } from 'node:fs';
import { Tokenizer } from '../../src/text/tokenizer.ts';

const vocabulary = readFileSync(new URL('../../public/models/askwright/vocabulary.txt', import.meta.url), 'utf8');

/** The shipped vocabulary, without the cost of opening the model. */
export const tokenizer = new Tokenizer(vocabulary.trimEnd().split('\n'));
