import type { Span } from '../text/span.ts';

/** 150 tokens. */
export const PASSAGE = [
  'Every autumn, monarch butterflies leave Canada and the northern United States and fly south for the winter.',
  'Some of them travel more than three thousand miles, although none has ever made the journey before.',
  'They steer by the position of the sun, and correct for the time of day with a clock in their antennae.',
  'By November, millions have gathered in the fir forests of central Mexico, where the cool air slows their bodies and saves their fat.',
  'In spring they mate, fly north and lay their eggs on milkweed, the only plant that their caterpillars can eat.',
  'It takes three or four generations to reach the fields where the long journey began, and then the cycle starts again.',
  'Fewer of them arrive now than did a few decades ago.',
].join(' ');

const WORDS = 'the position of the sun';

export const ANSWER: Span = { start: PASSAGE.indexOf(WORDS), end: PASSAGE.indexOf(WORDS) + WORDS.length };
