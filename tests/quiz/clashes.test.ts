import { expect, test } from 'vitest';
import { answerIsTaken, promptClashes } from '../../src/quiz/clashes.ts';

const ITEM = {
  kind: 'short',
  question: 'Who discovered radium in Paris?',
  cloze: '_____ discovered radium in Paris in 1898.',
  answer: 'Marie Curie',
  accepted: ['Curie'],
};

test('a question clashes with one whose answer it shows, or that it nearly repeats', () => {
  expect(promptClashes('Where was Curie’s first school?', [ITEM])).toBe(true);
  expect(promptClashes('Who first discovered radium in Paris?', [ITEM])).toBe(true);
  expect(promptClashes('What does radium give off?', [ITEM])).toBe(false);
});

test('an answer is taken if the sheet shows it in the kind that the student sees', () => {
  const year = { answer: '1898', accepted: [] };
  expect(answerIsTaken({ answer: 'the radium', accepted: [] }, [ITEM])).toBe(true);
  expect(answerIsTaken(year, [ITEM])).toBe(false);
  expect(answerIsTaken(year, [{ ...ITEM, kind: 'blank' }])).toBe(true);
});
