import { expect, test } from 'vitest';
import { OPEN } from '../../src/decode/hypothesis.ts';
import { copyableWords, Lexicon, listedWords } from '../../src/decode/lexicon.ts';
import { rulesFor } from '../../src/decode/rules.ts';
import { tokenizer } from '../text/tokenizer.ts';

const PASSAGE = 'Dr. J. R. R. Tolkien saw chloroplasts (green) in Bora Bora and left $1,000,000 to the long-term fund.';
const tokens = tokenizer.tokenize(PASSAGE);
const listed = new Lexicon(listedWords(tokenizer, ['who', 'what', 'did', 'see', 'explain', '"', '-', '.', '?', 's']));
const rules = rulesFor({
  vocabulary: tokenizer.vocabulary,
  lexicon: new Lexicon(
    copyableWords(tokenizer, tokens, (token) => token.end === PASSAGE.length),
    listed,
  ),
  window: tokens.map(({ piece }) => piece),
  answer: tokenizer.encode('the long-term fund'),
});

/** Words, with _ for an open slot and ##x for one piece. */
const slots = (written) =>
  written.split(' ').flatMap((word) => {
    if (word === '_') return [OPEN];
    return word.startsWith('##') ? [tokenizer.vocabulary.indexOf(word)] : tokenizer.encode(word);
  });

test.each([
  'who saw chloroplasts ?',
  'who saw ch ##lor _ _ _ ?',
  '_ _ _ _ ##op _ _ _',
  'what did J. R. R. Tolkien see ?',
  'who saw Bora Bora ?',
  'who left $1,000,000 ?',
  "what did Tolkien's long-term fund see ?",
  'who saw ( green _ ?',
  '_ _ green ) _',
  'who saw " green " ?',
  'explain what Tolkien saw .',
])('allows: %s', (written) => {
  expect(rules.allows(slots(written))).toBe(true);
});

test.each([
  ['a word cut short', 'who saw ch ##lor ##op ?'],
  ['a word with no room to end', 'who saw ch ##lor _ _ ?'],
  ['a word with no room to begin', '##lor _ _ _ _ _'],
  ['pieces that make no word', 'who saw Tolkien ##op ?'],
  ['part of a number', 'who left 000 ?'],
  ['a word from neither the list nor the passage', 'who saw napoleon ?'],
  ['an unknown word', 'who saw 🌋 ?'],
  ['a repeated pair', 'who saw what who saw ?'],
  ['a repeated pair with a gap', 'to the _ _ fund to the _ _'],
  ['a stutter', 'who saw saw _ ?'],
  ['a repeat that finishing a word would force', '_ ##lor _ _ _ and _ ##lor _ _ _ ?'],
  ['an unclosed bracket', 'who saw ( green ?'],
  ['an unopened bracket', 'who saw green ) _ ?'],
  ['an unclosed quote', 'who saw " green ?'],
  ['a second question mark', 'who ? saw _ ?'],
  ['a stray hyphen', 'who saw green - fund ?'],
  ['a title without its dot', 'who saw Dr Tolkien ?'],
  ['a full stop after a question word', 'who saw Tolkien .'],
  ['no end mark', 'who saw the fund'],
  ['a dangling article', 'who saw the ?'],
])('forbids %s', (_, written) => {
  expect(rules.allows(slots(written))).toBe(false);
});

test('knows a question that holds its answer, with or without the article', () => {
  expect(rules.givesAway(slots('what long-term fund _ ?'))).toBe(true);
  expect(rules.givesAway(slots('what fund _ _ _ ?'))).toBe(false);
});
