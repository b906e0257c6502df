import { expect, test } from 'vitest';
import { joinsWell, linkedSentences } from '../../src/question/second-sentence.ts';
import { drawsOnBoth, tieOf } from '../../src/question/tie.ts';
import { ParsedText } from '../../src/text/parsed-text.ts';
import { textAt } from '../../src/text/span.ts';
import { marked } from '../engine.ts';

function pairIn(passage) {
  const { text, span } = marked(passage);
  const parsed = new ParsedText(text);
  return { text, parsed, span, second: linkedSentences(parsed, span)[0] };
}

test.each([
  ['Moss needs shade. Yoga is old. It came from «India».', 'Yoga is old.', 'antecedent'],
  ['Pensa went home. He ate. Later, he made «arrows».', 'Pensa went home.', 'antecedent'],
  ['Fasting follows a meal. The body burns «glycogen» in this state.', 'Fasting follows a meal.', 'antecedent'],
  ['Few people pay taxes. As a result, towns lack «buses».', 'Few people pay taxes.', 'antecedent'],
  ['The town has a mill. «Ahmed» lives in the town. He weaves carpets.', 'He weaves carpets.', 'sequel'],
  ['Comets hold ice. It seems that comets hold «dust».', 'Comets hold ice.', 'terms'],
  ['Comets hold ice. It is possible to see comets at «night».', 'Comets hold ice.', 'terms'],
  ['Comets hold ice. Bodies such as comets hold «dust».', 'Comets hold ice.', 'terms'],
  ['Comets hold ice. Both comets and moons hold «dust».', 'Comets hold ice.', 'terms'],
])('in “%s” the second is “%s”, tied as %s', (passage, sentence, tie) => {
  const { text, parsed, span, second } = pairIn(passage);
  expect([textAt(text, second), tieOf(parsed, span, second)]).toEqual([sentence, tie]);
  expect(joinsWell(parsed, span)).toBe(tie !== 'terms');
});

test('a pronoun does not refer to another paragraph', () => {
  expect(pairIn('Yoga is old.\n\nIt came from «India».').second).toBeUndefined();
});

const YOGA = 'Yoga is an old discipline. It started in «India».';
const AHMED = '«Ahmed» is a boy from a small village. He weaves carpets.';
const TOWER = 'The Eiffel Tower is an iron tower in Paris. The Eiffel Tower was completed in «1889».';

test.each([
  [YOGA, 'Where did yoga start?', true],
  [YOGA, 'In which country did it start?', false],
  [YOGA, 'Where is yoga an old discipline?', false],
  [AHMED, 'Which boy weaves carpets?', true],
  [AHMED, 'Who is a boy from a small village?', false],
  [AHMED, 'Which boy from a small village weaves carpets?', false],
  [TOWER, 'When was the iron tower in Paris completed?', true],
  [TOWER, 'When was the Eiffel Tower completed?', false],
  [TOWER, 'When was the iron Eiffel Tower in Paris completed?', false],
  [TOWER, 'What is made of iron in Paris?', false],
])('%s %s needs both: %s', (passage, question, needsBoth) => {
  const { parsed, span, second } = pairIn(passage);
  expect(drawsOnBoth(question, parsed, span, second)).toBe(needsBoth);
});
