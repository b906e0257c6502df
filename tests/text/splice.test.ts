import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySplice, spliceBetween } from '../../src/text/splice.ts';

test('the splice between two texts turns one into the other, and is no longer than the edit', () => {
  const long = fc.nat(9000).map((length) => 'ab 🌋'.repeat(2000).slice(0, length));
  const short = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '🌋') });
  const property = fc.property(long, short, short, long, (head, removed, typed, tail) => {
    const [before, after] = [head + removed + tail, head + typed + tail];
    const splice = spliceBetween(before, after);
    expect(applySplice(before, splice)).toBe(after);
    expect(splice.text.length).toBeLessThanOrEqual(typed.length);
  });
  fc.assert(property, { seed: 5 });
});
