import { expect, test } from 'vitest';
import { isAsserted } from '../../src/english/asserted.ts';
import { isSameThing } from '../../src/english/same-thing.ts';
import { tag } from '../../src/english/tagged.ts';
import { phraseAt } from '../../src/english/tagged-text.ts';
import { marked } from '../engine.ts';

test.each([
  ['A trader would need «cash» only if nobody took cards.', false],
  ['Suppose that a farmer sells «wheat» to a baker.', false],
  ['If «the price» rises, people buy less.', false],
  ['Whales are not «fish».', false],
  ['Plants get their food from light rather than «soil».', false],
  ['People once believed that «bad air» caused malaria.', false],
  ['If the price rises, people buy «less bread».', true],
  ['«Whales» are not fish.', true],
  ['Oil does not mix with water «because its molecules have no charge».', true],
  ['Substances that cannot be broken down are called «elements».', true],
  ['Bees collect not only «nectar» but also pollen.', true],
])('the text states it in %j: %s', (written, stated) => {
  const { text, span } = marked(written);
  expect(isAsserted(phraseAt(tag(text), span))).toBe(stated);
});

test.each([
  ['Japan', 'the Japanese', true],
  ['China', 'Chinese', true],
  ['Rome', 'the Romans', true],
  ['the French', 'France', true],
  ['Roosevelt', 'President Franklin Roosevelt', true],
  ['the United Nations', 'the UN', true],
  ['evaporation', 'evaporates', true],
  ['diffusion', 'facilitated diffusion', false],
  ['hypotonic', 'hypertonic', false],
  ['Austria', 'Australia', false],
  ['North Korea', 'South Korea', false],
  ['protons', 'proteins', false],
  ['1914', '1918', false],
])('%j and %j are one answer: %s', (a, b, same) => {
  expect([isSameThing(a, b), isSameThing(b, a)]).toEqual([same, same]);
});
