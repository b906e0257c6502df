import { expect, test } from 'vitest';
import { tag } from '../../src/english/tagged.ts';
import { phraseAt } from '../../src/english/tagged-text.ts';
import { drift } from '../../src/question/heuristics/drift.ts';
import { faultOf } from '../../src/question/heuristics/faults.ts';
import { marked } from '../engine.ts';

function answerIn(written) {
  const { text, span } = marked(written);
  return phraseAt(tag(text), span);
}

const CANAL = 'In 1825, the governor of the state opened «a long canal» between the two lakes.';
const BEES = '«Honeybees» carry pollen from the flowers to the hive of the queen.';

test.each([
  [CANAL, 'What did the governor of the state open between the two lakes?'],
  [CANAL, 'What did the governor open in 1825?'],
  [BEES, 'What insects carry pollen from the flowers to the hive of the queen?'],
  ['In «1825», the governor opened a canal.', 'When did the governor open a canal?'],
  ['Wheat grows best in «heavy clay».', 'What does wheat grow best in?'],
  ['Fleming discovered penicillin at a hospital in «1928».', 'When was penicillin discovered?'],
])('a question that turns its sentence round has little drift: %s %s', (written, question) => {
  const answer = answerIn(written);
  expect(faultOf(tag(question), answer, answer.sentence.text)).toBeUndefined();
  expect(drift(tag(question), answer)).toBeLessThan(0.85);
});

test.each([
  ['takes the wrong subject', CANAL, 'What did the two lakes open?'],
  ['stops inside a phrase', CANAL, 'What did the governor of the state open between the two?'],
  ['keeps the tense after "did"', CANAL, 'What did the governor of the state opened?'],
  ['has "was" for "did"', CANAL, 'What was the governor of the state opened?'],
  ['makes the wrong noun passive', 'Fleming found a mould at a hospital in «1928».', 'When was a hospital found?'],
  ['brings a verb of its own', CANAL, 'What did the governor of the state destroy?'],
  ['joins two phrases anew', BEES, 'What insects carry pollen from the queen?'],
  ['loses the preposition', 'Wheat grows best in «heavy clay».', 'What does wheat grow?'],
  ['loses a negation', '«The Vikings» never conquered the southern kingdom.', 'Who conquered the southern kingdom?'],
])('a question that %s drifts', (_, written, question) => {
  expect(drift(tag(question), answerIn(written))).toBeGreaterThanOrEqual(1);
});

test.each([
  ['What did he open between the two lakes?', 'leans on its context'],
  ['What did the governor of this state open?', 'leans on its context'],
  ['What long canal did the governor open?', 'shows its answer'],
  ['What was opened?', 'too vague'],
  ['When did the governor of the state open?', 'asks for another sort of answer'],
  ['What did the governor open between the?', 'ungrammatical'],
  ['What did the governor of the governor open?', 'repeats itself'],
  ['What did the governor not open?', 'adds a negation'],
])('"%s" is ruled out: %s', (question, fault) => {
  const answer = answerIn(CANAL);
  expect(faultOf(tag(question), answer, answer.sentence.text)).toBe(fault);
});
