import { expect, test } from 'vitest';
import { tag } from '../../src/english/tagged.ts';
import { phraseAt } from '../../src/english/tagged-text.ts';
import { questionFor } from '../../src/quiz/question.ts';
import { marked } from '../engine.ts';

const CANAL = marked('In 1825, the governor of the state opened «a long canal» between the two lakes.');

/** An asker that wrote one question, which the judge rated as given and which passes its check. */
async function offered(candidate, persist = false, { text, span } = CANAL) {
  const asker = {
    judged: async ({ guards: [guard] }) => guard([candidate]),
    select: async (pool) => pool,
  };
  return (await questionFor(asker, phraseAt(tag(text), span), { seed: 0, allows: () => true, persist })) !== undefined;
}

test.each([
  ['What did the governor open in 1825?', true],
  ['What did he open between the two lakes?', false],
  ['What did the governor of this state open?', false],
  ['What did the governor also open in 1825?', false],
  ['What long canal did the governor open?', false],
  ['What long thing did the governor open?', false],
])('whatever the judge says, a quiz may take %j: %s', async (question, taken) => {
  expect(await offered({ question, usable: 0.99, score: 4 })).toBe(taken);
});

test('a quiz takes only what the judge passes, and Rewrite also what is likely to be usable', async () => {
  const rated = (usable) => ({ question: 'What did the governor open in 1825?', usable, score: 4, fault: 'vague' });
  expect(await offered(rated(0.6))).toBe(false);
  expect([await offered(rated(0.6), true), await offered(rated(0.3), true)]).toEqual([true, false]);
});

test('a question may not spell out the abbreviation that is its answer', async () => {
  const source = marked('Long-term memory («LTM») is the lasting storage of information.');
  const taken = (question) => offered({ question, usable: 0.99, score: 4 }, false, source);
  expect(await taken('What is another name for long-term memory?')).toBe(false);
  expect(await taken('What is the lasting storage of information called?')).toBe(true);
});
