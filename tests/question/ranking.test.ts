import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acrossLengths, checkedInTurn, withCheck } from '../../src/question/ranking.ts';

const unit = fc.integer({ min: 0, max: 100 }).map((n) => n / 100);

async function ranked(pairs, fewest) {
  const candidates = pairs.map(([loss], i) => ({ question: `Why ${i}?`, score: -2 * loss, place: i }));
  return checkedInTurn(candidates, fewest, async (each) => [withCheck(each, { confidence: pairs[each.place][1] })]);
}

test('stopping early never changes the first question', async () => {
  const property = fc.asyncProperty(fc.array(fc.tuple(unit, unit), { minLength: 1, maxLength: 8 }), async (pairs) => {
    const [[early], [full]] = [await ranked(pairs, 1), await ranked(pairs, 5)];
    expect(early.question).toBe(full.question);
  });
  await fc.assert(property, { seed: 1 });
});

test('of two questions as likely for each token the longer wins, unless it was told an unlikely length', () => {
  const score = (tokens, probability) => acrossLengths({ score: -0.6, tokens }, probability).score;
  expect(score(12, 1)).toBeGreaterThan(score(9, 1));
  expect(score(12, 0.05)).toBeLessThan(score(9, 1));
});

test('a sure first question spares the checks, and an unsure one does not', async () => {
  const withFirst = (confidence) => [0.1, 0.2, 0.3, 0.4].map((loss, i) => [loss, i === 0 ? confidence : 0]);
  expect(await ranked(withFirst(1), 2)).toHaveLength(2);
  expect(await ranked(withFirst(0), 2)).toHaveLength(4);
});
