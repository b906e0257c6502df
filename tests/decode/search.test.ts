import { beforeAll, describe, expect, test } from 'vitest';
import { history, OPEN } from '../../src/decode/hypothesis.ts';
import { expectedLength, poissonPrior, sampleLength } from '../../src/decode/lengths.ts';
import { Lexicon } from '../../src/decode/lexicon.ts';
import { drawFromNucleus, seeded, shuffled } from '../../src/decode/random.ts';
import { rulesFor } from '../../src/decode/rules.ts';
import { search } from '../../src/decode/search.ts';
import { FULL_STOP, QUESTION_MARK } from '../../src/text/pieces.ts';
import { tinyModel } from '../model/models.ts';

const WINDOW = [1037, 1038, 1039, 1040, 1041, 1042];
const REQUEST = { order: 'sequential', length: 6, beam: 3, seed: 0, slotsPerStep: 1, opening: [], keep: [] };
const setup = {};

function rulesOver(words, answer = []) {
  const lexicon = new Lexicon(words.map((piece) => [piece]));
  return rulesFor({ vocabulary: setup.model.vocabulary, lexicon, window: WINDOW, answer });
}

beforeAll(async () => {
  setup.model = await tinyModel({ exact: true });
  setup.reading = await setup.model.read(WINDOW, { start: 2, end: 3 }, 'one-sentence');
  setup.rules = rulesOver(WINDOW);
});

const write = async (changes, rules = setup.rules) =>
  (await search(setup.reading, [{ ...REQUEST, ...changes }], rules))[0];

/** A beam search with no cache and no batching: each hypothesis reads the passage and its own words afresh. */
async function naive(order, width, words, rules) {
  let beam = [{ slots: order.map(() => OPEN), score: 0 }];
  for (const [step, slot] of order.entries()) {
    const grown = [];
    for (const { slots, score } of beam) {
      const reading = await setup.model.read(WINDOW, { start: 2, end: 3 }, 'one-sentence');
      const writer = reading.begin([QUESTION_MARK, FULL_STOP]);
      const filled = order.slice(0, step).reduce((before, at) => ({ before, slot: at, piece: slots[at] }), undefined);
      const [choices] = await writer.predict([{ length: order.length, filled, slot }]);
      for (const piece of [...words, QUESTION_MARK, FULL_STOP]) {
        grown.push({ slots: slots.with(slot, piece), score: score + choices.get(piece) });
      }
      writer.dispose();
      reading.dispose();
    }
    beam = grown.filter(({ slots, score }) => rules.allows(slots) && score > -Infinity);
    beam = beam.sort((a, b) => b.score - a.score).slice(0, width);
  }
  return beam;
}

describe('the cached search', () => {
  test.each([
    ['sequential', 1],
    ['sequential', 3],
    ['random', 3],
    ['random', 8],
  ])('in %s order at width %i finds what a naive one finds', async (order, beam) => {
    const slots = [0, 1, 2, 3, 4, 5];
    const [expected] = await naive(order === 'random' ? shuffled(slots, seeded(0)) : slots, beam, WINDOW, setup.rules);
    const [found] = await write({ order, beam });
    expect(found.slots).toEqual(expected.slots);
    expect(found.score).toBeCloseTo(expected.score, 3);
  });

  test('with a beam as wide as the space finds the best question of all', async () => {
    const words = WINDOW.slice(0, 3);
    const everything = await naive([0, 1, 2, 3], Infinity, words, rulesOver(words));
    expect(everything.length).toBeGreaterThanOrEqual(12);
    expect((await write({ length: 4, beam: 24 }, rulesOver(words)))[0].slots).toEqual(everything[0].slots);
  });

  test('writes many lengths and orders at once as it writes each alone', async () => {
    const changes = [
      { length: 5 },
      { length: 9 },
      { order: 'random' },
      { order: 'confident' },
      { order: 'free', length: 8 },
    ];
    const together = await search(
      setup.reading,
      changes.map((change) => ({ ...REQUEST, ...change })),
      setup.rules,
    );
    for (const [i, change] of changes.entries()) expect(together[i][0].slots).toEqual((await write(change))[0].slots);
  });
});

test('the confident order fills as many slots in a step as it is told', async () => {
  const [hypothesis] = await write({ order: 'confident', slotsPerStep: 2 });
  expect(
    history(hypothesis)
      .map(({ step }) => step)
      .sort(),
  ).toEqual([0, 0, 1, 1, 2, 2]);
});

test('the opening comes first, and kept words hold their order', async () => {
  for (const order of ['sequential', 'random', 'confident']) {
    const hypotheses = await write({ order, length: 8, opening: [1040], keep: [[1042, 1041], [1037]] });
    expect(hypotheses.length).toBeGreaterThan(0);
    for (const hypothesis of hypotheses) {
      const given = history(hypothesis).filter((written) => written.given);
      expect(given.map(({ piece }) => piece)).toEqual([1040, 1042, 1041, 1037]);
      expect([given[0].slot, given[2].slot - given[1].slot]).toEqual([0, 1]);
    }
  }
});

test('a question that holds its answer ranks last, however likely it is', async () => {
  const words = WINDOW.slice(0, 3);
  const favourite = (await write({ length: 4 }, rulesOver(words)))[0].slots[0];
  const hypotheses = await write({ length: 4, beam: 24 }, rulesOver(words, [favourite]));
  const telling = hypotheses.map(({ slots }) => slots.includes(favourite));
  expect([telling[0], telling.at(-1)]).toEqual([false, true]);
  expect(telling).toEqual(telling.toSorted());
});

test('a word is finished with a piece that the model finds too unlikely to offer', async () => {
  const [unlikely, copied] = [1043, WINDOW[0]];
  const lexicon = new Lexicon([[unlikely, copied]]);
  const rules = rulesFor({ vocabulary: setup.model.vocabulary, lexicon, window: WINDOW, answer: [] });
  const begin = (named) => ({
    predict: async (queries) => queries.map(() => new Map([...WINDOW, ...named].map((piece) => [piece, -1]))),
    dispose() {},
  });
  const [[best]] = await search({ begin }, [{ ...REQUEST, length: 3 }], rules);
  expect(best.slots.slice(0, 2)).toEqual([unlikely, copied]);
});

test('an aborted search stops with the reason', async () => {
  const controller = new AbortController();
  const running = search(setup.reading, [REQUEST], setup.rules, controller.signal);
  controller.abort(new Error('stale'));
  await expect(running).rejects.toThrow('stale');
});

test("sampled lengths follow the thesis's prior", () => {
  const random = seeded(1);
  const drawn = Array.from({ length: 4000 }, () => sampleLength(random));
  expect(expectedLength(poissonPrior())).toBeCloseTo(12.22, 2);
  expect(drawn.reduce((sum, length) => sum + length) / drawn.length).toBeCloseTo(12.22, 0);
});

test('top-p sampling never draws from the tail', () => {
  const random = seeded(2);
  const drawn = Array.from({ length: 500 }, () => drawFromNucleus([0.06, 0.6, 0.02, 0.32], (p) => p, 0.9, random));
  expect(new Set(drawn)).toEqual(new Set([0.6, 0.32]));
});
