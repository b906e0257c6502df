import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MASK, SEP } from '../../src/text/pieces.ts';
import vectors from '../fixtures/tokens.json';
import { tokenizer } from './tokenizer.ts';

test.each(vectors)("pieces and offsets match Python's tokenizers: $text", ({ text, pieces, offsets }) => {
  const tokens = tokenizer.split(text);
  expect(tokens.map(({ piece }) => piece)).toEqual(pieces);
  expect(tokens.map(({ start, end }) => [start, end])).toEqual(offsets);
});

test('text that looks like a special token stays text', () => {
  const pieces = tokenizer.encode('[SEP] and [MASK] and [unused0]');
  expect(pieces.filter((piece) => piece <= MASK)).toEqual([]);
  expect(pieces).not.toContain(SEP);
});

test('text copied from a PDF has the pieces of clean text, at its own offsets', () => {
  const pasted = 'The ﬁrst step of photo-\r\nsynthesis[4] uses chloro\u00adphyll\u00a0and well-\nknown salts. [12]';
  const tokens = tokenizer.tokenize(pasted);
  expect(tokens.map(({ piece }) => piece)).toEqual(
    tokenizer.encode('The first step of photosynthesis uses chlorophyll and well-known salts.'),
  );
  expect(pasted.slice(tokens[1].start, tokens[1].end)).toBe('ﬁrst');
  expect(pasted.slice(tokens[4].start, tokens[6].end)).toBe('photo-\r\nsynthesis');
});

test('tokens of any text lie in order inside it', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 40 }), (text) => {
    const tokens = tokenizer.tokenize(text);
    return tokens.every(({ start, end }, i) => start >= (tokens[i - 1]?.start ?? 0) && end <= text.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
