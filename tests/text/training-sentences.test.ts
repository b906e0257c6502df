import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sentences } from '../../src/text/sentences.ts';
import { textAt } from '../../src/text/span.ts';

// training/tests/test_sentences.py holds the Python splitter to the same file.
const cases = JSON.parse(readFileSync('tests/fixtures/sentences.json', 'utf8'));

test.each(cases.map((expected) => [expected]))('the product splits as training does: %j', (expected) => {
  const text = expected.join(' ');
  expect(sentences(text).map((span) => textAt(text, span))).toEqual(expected);
});
