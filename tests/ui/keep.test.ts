import { expect, test } from 'vitest';
import { chosenIn, keepableWords, keeping, startingWith } from '../../src/ui/question/keep.ts';

const WORDS = keepableWords('Who poured plaster into the hollows, in the ash?');

test('kept words that begin the question are its opening, and are not kept a second time', () => {
  expect(keeping(WORDS, new Set([0, 1, 2, 8]))).toEqual({ opening: 'Who poured plaster', keep: ['ash'] });
  expect(keeping(WORDS, new Set([1, 2]))).toEqual({ opening: undefined, keep: ['poured plaster'] });
});

test('another opening releases the first word, and the rest stay kept', () => {
  const kept = { opening: 'Who poured plaster', keep: ['ash'] };
  expect(startingWith('When', kept)).toEqual({ opening: 'When', keep: ['poured plaster', 'ash'] });
});

test('kept phrases are found in order in a question that the teacher has retyped', () => {
  const kept = { opening: 'When', keep: ['hollows', 'the ash', 'lava'] };
  expect([...chosenIn(WORDS, kept)]).toEqual([5, 7, 8]);
});
