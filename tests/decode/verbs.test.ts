import { expect, test } from 'vitest';
import { verbsIn, withPlainVerbs } from '../../src/decode/verbs.ts';
import { tokenizer } from '../text/tokenizer.ts';

/** The likeliest next piece, where the model is sure that it should copy `word`. */
function next(passage, written, word) {
  const slots = tokenizer.encode(written);
  const verbs = verbsIn(tokenizer, tokenizer.tokenize(passage));
  const choices = withPlainVerbs(verbs, slots, slots.length, new Map([[tokenizer.encode(word)[0], 0]]));
  return tokenizer.vocabulary[[...choices].sort((a, b) => b[1] - a[1])[0][0]];
}

test.each([
  ['Émilie du Châtelet translated it.', 'When did Émilie du Châtelet', 'translated', 'translate'],
  ['A puck slides far.', 'How does the puck', 'slides', 'slide'],
  ['The membrane carries markers.', 'What does the membrane', 'carries', 'carry'],
  ['The army stopped there.', 'Where did the army', 'stopped', 'stop'],
  ['The army crossed it.', 'What did the army', 'crossed', 'cross'],
  ['The army crossed it.', 'Which army', 'crossed', 'crossed'],
  ['The defeated army left.', 'When did the', 'defeated', 'defeated'],
  ['Green plants need light.', 'What do green', 'plants', 'plants'],
  ['The cell makes sugar stores.', 'When does the cell make sugar', 'stores', 'stores'],
])('from %j, %j and a copy of %j gives %j', (passage, written, word, expected) => {
  expect(next(passage, written, word)).toBe(expected);
});
