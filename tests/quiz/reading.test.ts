import { expect, test } from 'vitest';
import { TaggedText } from '../../src/english/tagged-text.ts';
import { Picker } from '../../src/question/picker/picker.ts';
import { readAnswers } from '../../src/quiz/reading.ts';
import { ParsedText } from '../../src/text/parsed-text.ts';
import { textAt } from '../../src/text/span.ts';

test.each([
  ['A levee is a bank of earth that holds back a river.', 'a bank of earth that holds back a river'],
  ['An estuary is the meeting of fresh water and salt water.', 'the meeting of fresh water and salt water'],
  ['Conversely, the wearing away of rock is called erosion.', 'the wearing away of rock'],
])('the definition in %j is an answer only when whole', async (text, whole) => {
  const answers = await readAnswers(new Picker(new TaggedText(new ParsedText(text))), 1);
  expect(answers.filter(({ role }) => role === 'definition').map(({ span }) => textAt(text, span))).toEqual([whole]);
});
