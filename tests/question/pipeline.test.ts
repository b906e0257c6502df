import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { twoSentenceGuards, unseen } from '../../src/question/guards.ts';
import { learnedJudge, noJudge } from '../../src/question/judge.ts';
import { guarded, judged, select } from '../../src/question/pipeline.ts';
import { ParsedText } from '../../src/text/parsed-text.ts';
import { marked } from '../engine.ts';

/** A candidate that carries what the scripted judge and check will say of it. */
const candidate = (question, rated, confidence = 1) => ({ question, score: 0, logProbability: 0, rated, confidence });
const texts = (questions) => questions.map(({ question }) => question);

async function run(rounds, selection = {}, stages = {}) {
  const judge = vi.fn(async (questions) => questions.map(({ rated }) => ({ usable: rated })));
  const check = vi.fn(async ({ confidence }) => ({ confidence, passed: confidence >= 0.5 }));
  const pool = await judged({ rounds, guards: [], judge, ...stages });
  return {
    selected: texts(await select(pool, check, { count: 1, ...selection })),
    batches: judge.mock.calls.map(([questions]) => texts(questions)),
    checked: check.mock.calls.map(([{ question }]) => question),
  };
}

test("the judge's order wins over the writer's, which decides where there is no judge", async () => {
  const written = (question, rated, score) => ({ ...candidate(question, rated), score, logProbability: score });
  const round = [written('A?', 0.2, -0.1), written('B?', 0.7, -0.6), written('C?', 0.8, -0.3)];
  expect((await run([round], { count: 3 })).selected).toEqual(['C?', 'B?', 'A?']);
  expect((await run([round], { count: 3 }, { judge: noJudge })).selected).toEqual(['A?', 'C?', 'B?']);
});

test('the judge gets a round as one batch, without what a guard dropped or it has seen', async () => {
  const rounds = [['A?', 'a.', 'B?', 'C?'], ['B?', 'D?'], ['D?']].map((round) =>
    round.map((text) => candidate(text, 0.5)),
  );
  expect((await run(rounds, {}, { guards: [unseen(['c'])] })).batches).toEqual([['A?', 'B?'], ['D?']]);
});

test('a later round is written only while the pool is not enough', async () => {
  const written = [];
  function* rounds() {
    for (const rated of [0.1, 0.8, 0.9]) yield [candidate(`Round ${written.push(rated)}?`, rated)];
  }
  const enough = (pool) => pool.some(({ usable }) => usable > 0.5);
  expect((await run(rounds(), {}, { enough })).selected).toEqual(['Round 2?']);
  expect(written).toHaveLength(2);
});

describe('checks', () => {
  const round = [candidate('A?', 0.9, 0.1), candidate('B?', 0.85), candidate('C?', 0.84)];

  test('stop at the first that passes, which ranks above a near rival that failed', async () => {
    expect(await run([round])).toMatchObject({ selected: ['B?'], checked: ['A?', 'B?'] });
    expect((await run([round], { count: 3 })).selected).toEqual(['B?', 'C?', 'A?']);
  });

  test('do not put a garbled question above a sound one that failed, unless it must pass', async () => {
    const apart = [candidate('A?', 0.95, 0.1), candidate('B?', 0.05)];
    expect(await run([apart])).toMatchObject({ selected: ['A?'], checked: ['A?'] });
    expect((await run([apart], { mustPass: true, count: 3 })).selected).toEqual(['B?']);
  });

  test('give the same first question however many are wanted', async () => {
    const unit = fc.integer({ min: 0, max: 100 }).map((n) => n / 100);
    const property = fc.asyncProperty(fc.array(fc.tuple(unit, unit), { minLength: 1, maxLength: 9 }), async (pairs) => {
      const round = pairs.map(([rated, confidence], i) => candidate(`Why ${i}?`, rated, confidence));
      const { selected } = await run([round], { count: 9 });
      expect(selected).toHaveLength(round.length);
      expect((await run([round])).selected).toEqual([selected[0]]);
    });
    await fc.assert(property, { seed: 1 });
  });
});

test('alternatives differ by more than one word, while there are such', async () => {
  const round = [
    candidate('Who built the old mill?', 0.9),
    candidate('Who built the mill?', 0.8),
    candidate('Who made the old mill?', 0.7),
    candidate('Whose work was the mill?', 0.6),
  ];
  expect((await run([round], { count: 2 })).selected).toEqual(texts([round[0], round[3]]));
  expect((await run([round], { count: 3 })).selected).toEqual(texts([round[0], round[1], round[3]]));
});

test('the judge rates a wording once, names the likeliest fault below its threshold, and fails a leaked answer', async () => {
  const ratings = {
    'Who built it?': { usable: 0.8, garbled: 0.2, false: 0, mismatched: 0, vague: 0, trivial: 0 },
    'Who burnt it?': { usable: 0.6, garbled: 0.1, false: 0.3, mismatched: 0, vague: 0, trivial: 0 },
  };
  const rate = vi.fn(async (questions) => questions.map(({ question }) => ratings[question]));
  const judge = learnedJudge({ rate, threshold: 0.75, answer: 'the Romans' });
  const questions = [...Object.keys(ratings), 'Which Roman built it?'].map((question) => ({ question }));
  const expected = [{ usable: 0.8 }, { usable: 0.6, fault: 'false' }, { usable: 0, fault: 'vague' }];
  expect([await judge(questions), await judge(questions)]).toEqual([expected, expected]);
  expect(rate).toHaveBeenCalledOnce();
});

test("the writer's doubt lowers a question's probability, and the same words keep it however they come again", async () => {
  const rating = { usable: 0.5, garbled: 0.5, false: 0, mismatched: 0, vague: 0, trivial: 0 };
  const calibration = { rating: 1, mean: 2, total: 0.2, bias: 2 };
  const rate = async (questions) => questions.map(() => rating);
  const judge = learnedJudge({ rate, threshold: 0.75, calibration, answer: 'Rome' });
  const written = (question, logProbability) => ({ question, logProbability, tokens: 10 });
  const first = await judge([written('Sure?', 0), written('Unsure?', -1), { question: 'Typed?' }]);
  expect(first).toEqual([
    { usable: expect.closeTo(0.881, 3) },
    { usable: expect.closeTo(0.119, 3), fault: 'garbled' },
    { usable: 0.5, fault: 'garbled' },
  ]);
  expect(await judge([{ question: 'Sure?' }, written('Unsure?', 0)])).toEqual(first.slice(0, 2));
});

test('a two-sentence question must use both sentences, and pass the classifier and the judge', async () => {
  const { text, span } = marked('Mary Shelley wrote a Gothic novel. Mary Shelley was born in «1797».');
  const parsed = new ParsedText(text);
  const context = { parsed, answer: span, second: parsed.sentenceAround({ start: 0, end: 1 }) };
  const classify = async (questions) => questions.map((each) => ({ ...each, twoSentenceScore: each.logit }));
  const judge = async (questions) => questions.map(({ fault }) => ({ fault }));
  const candidates = [
    { question: 'When was Mary Shelley born?', logit: 5 },
    { question: 'When was the author of a Gothic novel born?', logit: 5 },
    { question: 'When was a Gothic novel born?', logit: -5 },
    { question: 'When Gothic novel was born born?', logit: 5, fault: 'garbled' },
  ];
  const guards = twoSentenceGuards(context, classify, 0, judge);
  expect(texts(await guarded(candidates, guards))).toEqual([candidates[1].question]);
});

test.each([
  ['She was born in «1797».', 'When was Mary Shelley born?', 1],
  ['Mary Shelley was born in «1797».', 'When was the author of a Gothic novel born?', 0],
])('only across a reference is a likely question enough: %s', async (sentence, question, offered) => {
  const { text, span } = marked(`Mary Shelley wrote a Gothic novel. ${sentence}`);
  const parsed = new ParsedText(text);
  const context = { parsed, answer: span, second: parsed.sentenceAround({ start: 0, end: 1 }) };
  const classify = async (questions) => questions.map((each) => ({ ...each, twoSentenceScore: 1 }));
  const judge = async (questions) => questions.map(({ usable }) => ({ usable, fault: 'garbled' }));
  const candidates = [0.7, 0.6].map((usable) => ({ question, usable }));
  expect(await guarded(candidates, twoSentenceGuards(context, classify, 0, judge))).toHaveLength(offered);
});
