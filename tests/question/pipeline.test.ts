import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { twoSentenceGuards, unseen } from '../../src/question/guards.ts';
import { guarded, runPipeline } from '../../src/question/pipeline.ts';
import { lengthNormalised } from '../../src/question/propose.ts';
import { ParsedText } from '../../src/text/parsed-text.ts';
import { marked } from '../engine.ts';

/** A candidate that carries what the scripted judge and check will say of it. */
const candidate = (question, judged, confidence = 1) => ({ question, score: 0, judged, confidence });
const texts = (questions) => questions.map(({ question }) => question);

async function run(rounds, selection = {}, guards = []) {
  const judge = vi.fn(async (questions) => questions.map(({ judged }) => ({ score: judged })));
  const check = vi.fn(async ({ confidence }) => ({ confidence, passed: confidence >= 0.5 }));
  const selected = await runPipeline(
    { rounds, guards, judge, check },
    { count: 1, mostChecks: 5, checkWeight: 0.5, ...selection },
  );
  return {
    selected: texts(selected),
    batches: judge.mock.calls.map(([questions]) => texts(questions)),
    checked: check.mock.calls.map(([{ question }]) => question),
  };
}

test("the judge's order wins over the writer's, and what it rules out is never offered", async () => {
  const round = [{ ...candidate('A?', -2), score: 9 }, candidate('B?', -1), candidate('C?', -Infinity)];
  expect((await run([round], { count: 3 })).selected).toEqual(['B?', 'A?']);
});

test('the judge gets a round as one batch, without what a guard dropped or it has seen', async () => {
  const rounds = [['A?', 'a.', 'B?', 'C?'], ['B?', 'D?'], ['D?']].map((round) =>
    round.map((text) => candidate(text, -1)),
  );
  expect((await run(rounds, {}, [unseen(['c'])])).batches).toEqual([['A?', 'B?'], ['D?']]);
});

test('a later round is written only while no candidate is good enough', async () => {
  const written = [];
  function* rounds() {
    for (const score of [-2, -0.1, 0]) yield [candidate(`Round ${written.push(score)}?`, score)];
  }
  expect((await run(rounds(), { goodScore: -0.5 })).selected).toEqual(['Round 2?']);
  expect(written).toHaveLength(2);
});

describe('a question that fails its check', () => {
  const round = [candidate('A?', -0.1, 0.1), candidate('B?', -0.2), candidate('C?', -3)];

  test('ranks below one that passes', async () => {
    expect(await run([round])).toMatchObject({ selected: ['B?', 'A?'], checked: ['A?', 'B?'] });
  });

  test('is left out where it must pass, and nothing below the least score or past the last check replaces it', async () => {
    const strict = { mustPass: true, count: 3 };
    expect((await run([round], strict)).selected).toEqual(['B?', 'C?']);
    expect((await run([round], { ...strict, minScore: -1 })).selected).toEqual(['B?']);
    expect((await run([round], { ...strict, mostChecks: 1 })).selected).toEqual([]);
  });
});

test('stopping the checks early never changes the first question', async () => {
  const unit = fc.integer({ min: 0, max: 100 }).map((n) => n / 100);
  const property = fc.asyncProperty(fc.array(fc.tuple(unit, unit), { minLength: 1, maxLength: 8 }), async (pairs) => {
    const round = pairs.map(([loss, confidence], i) => candidate(`Why ${i}?`, -2 * loss, confidence));
    expect((await run([round])).selected[0]).toBe((await run([round], { count: 5 })).selected[0]);
  });
  await fc.assert(property, { seed: 1 });
});

test('of two questions as likely for each token the longer wins, unless it was given an unlikely length', () => {
  const score = (tokens, probability) => lengthNormalised({ score: -0.6, tokens }, probability).score;
  expect(score(12, 1)).toBeGreaterThan(score(9, 1));
  expect(score(12, 0.05)).toBeLessThan(score(9, 1));
});

test('a two-sentence question must be likely, use both sentences and pass the classifier', async () => {
  const { text, span } = marked('Mary Shelley wrote a Gothic novel. Mary Shelley was born in «1797».');
  const parsed = new ParsedText(text);
  const context = { parsed, answer: span, second: parsed.sentenceAround({ start: 0, end: 1 }) };
  const classify = async (questions) => questions.map((each) => ({ ...each, twoSentenceScore: each.logit }));
  const candidates = [
    { question: 'When was Mary Shelley born?', score: -0.1, logit: 5 },
    { question: 'When was the author of a Gothic novel born?', score: -0.2, logit: 5 },
    { question: 'When was a Gothic novel born?', score: -0.2, logit: -5 },
    { question: 'When Gothic novel was born born?', score: -2, logit: 5 },
  ];
  expect(texts(await guarded(candidates, twoSentenceGuards(context, classify, 0)))).toEqual([candidates[1].question]);
});
