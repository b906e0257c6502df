import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasSoundNear, soundestNear, soundnessByLength } from '../../src/question/slider.ts';

function judged(tokens, usable) {
  return { tokens, usable, score: Math.log(usable / (1 - usable)), ...(usable < 0.75 && { fault: 'garbled' }) };
}

const POOL = [judged(8, 0.85), judged(11, 0.95), judged(14, 0.2), judged(14, 0.1), judged(17, 0.8), judged(39, 0.05)];

test.each([
  [8, 8],
  [10, 11],
  [14, 11],
  [18, 17],
  [30, 17],
  [40, 17],
])('asked for %i tokens, the slider shows the sound question of %i', (length, tokens) => {
  expect(soundestNear(POOL, length).tokens).toBe(tokens);
});

test('a question that is half as likely to be usable is not shown for its length', () => {
  expect(soundestNear([judged(8, 0.8), judged(22, 0.4)], 22).tokens).toBe(8);
});

test('only a question that the judge passes counts as a sound one near a length', () => {
  expect([9, 14, 19, 30].map((length) => hasSoundNear(POOL, length))).toEqual([true, false, true, false]);
});

test('the bars show the soundest question of each length', () => {
  expect(soundnessByLength(POOL, 14).slice(7)).toEqual([0, 0.85, 0, 0, 0.95, 0, 0, 0.2]);
});

test('dragging to the right never shows a shorter question', () => {
  const question = fc.tuple(fc.integer({ min: 4, max: 40 }), fc.integer({ min: 1, max: 96 }));
  const property = fc.property(fc.array(question, { minLength: 1 }), (pairs) => {
    const pool = pairs.map(([tokens, share]) => judged(tokens, share / 97));
    const shown = Array.from({ length: 37 }, (_, i) => soundestNear(pool, 4 + i).tokens);
    expect(shown).toEqual(shown.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 1 });
});
