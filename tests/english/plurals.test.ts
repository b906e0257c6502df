import { expect, test } from 'vitest';
import { looksPlural } from '../../src/english/plurals.ts';

test.each(['pancreas', 'lens', 'bias', 'diabetes', 'nucleus', 'osmosis', 'physics', 'economics', 'abdomen', 'cell'])(
  '%s is singular',
  (noun) => expect(looksPlural(noun)).toBe(false),
);

test.each(['ideas', 'axons', 'larvae', 'bacteria', 'women', 'fabrics'])('%s is plural', (noun) =>
  expect(looksPlural(noun)).toBe(true),
);
