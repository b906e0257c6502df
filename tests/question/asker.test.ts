import { describe, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS, OPENINGS } from '../../src/decode/settings.ts';
import { openModel } from '../../src/model/open.ts';
import { readPack } from '../../src/model/pack/node.ts';
import { Checker } from '../../src/question/check.ts';
import { Decoder } from '../../src/question/decoder.ts';
import { Engine } from '../../src/question/engine.ts';
import { linkedSentences } from '../../src/question/second-sentence.ts';
import { soundestNear } from '../../src/question/slider.ts';
import { wordsOf } from '../../src/text/english.ts';
import { ParsedText } from '../../src/text/parsed-text.ts';
import { overlaps, textAt } from '../../src/text/span.ts';
import { marked, scripted, shippedEngine } from '../engine.ts';

const { text, span } = marked(
  'The Eiffel Tower is an iron tower in Paris that was designed by Gustave Eiffel. Many people find the view ' +
    'wonderful. The Eiffel Tower was completed in «1889». Plants nearby make sugar in chloroplasts.',
);
const engine = await shippedEngine();
const asker = await engine.open(text, span);
const released = await openModel(readPack('tests/fixtures/pack-v1'), { threads: 1 });
const ask = (settings) => asker.ask({ ...DEFAULT_SETTINGS, ...settings });

test.each([
  ['sequential', 4],
  ['sequential', 40],
  ['random', 7],
  ['random', 20],
  ['confident', 12],
])('the %s order writes exactly %i tokens, of whole words', async (order, length) => {
  const known = new Set([...wordsOf(text), ...engine.writer.words]);
  const questions = await ask({ order, length });
  expect(questions.length).toBeGreaterThan(0);
  for (const { question, tokens, slots } of questions) {
    expect([tokens, engine.tokenizer.encode(question).length]).toEqual([length, length]);
    expect(question).toMatch(/^"?[A-Z][^?]*[?.]$/);
    expect(wordsOf(question).filter((word) => !known.has(word))).toEqual([]);
    expect(slots.map((slot) => slot.text).join('')).toBe(question);
  }
});

test('a highlight is parsed and tokenised once, and its candidates are never tokenised', async () => {
  const tokenize = vi.spyOn(engine.tokenizer, 'tokenize');
  const fresh = await engine.open(text, span);
  const questions = await fresh.best(DEFAULT_SETTINGS);
  const read = tokenize.mock.calls.flatMap(([whole, within]) => (within ? textAt(whole, within) : []));
  expect(read.toSorted()).toEqual(text.match(/\S[^.]*\./g).sort());
  expect(tokenize.mock.calls.map(([whole]) => whole)).not.toContain(questions[0].question);
  tokenize.mockRestore();
  fresh.dispose();
});

test('the random order repeats with its seed, and differs with another', async () => {
  const steps = async (seed) => (await ask({ order: 'random', length: 9, seed }))[0].slots.map(({ step }) => step);
  expect(await steps(5)).toEqual(await steps(5));
  expect(await steps(5)).not.toEqual(await steps(6));
});

test.each(OPENINGS)('a question can be made to open with %s', async (opening) => {
  expect((await ask({ opening, beam: 1 }))[0].question).toMatch(new RegExp(`^${opening}\\b`));
});

test('an opening of several words is spelt as given, and so is a first kept phrase that starts with the opening', async () => {
  expect((await ask({ opening: 'In Anno Domini what' }))[0].question).toMatch(/^In Anno Domini what\b/);
  const [{ question }] = await ask({ opening: 'When', keep: ['When was the Eiffel'] });
  expect([question, question.match(/when/gi)]).toEqual([expect.stringMatching(/^When was the Eiffel /), ['When']]);
});

test('a kept word that neither the passage nor the word list has is placed, once', async () => {
  expect(engine.writer.words).not.toContain('consecrated');
  const [{ question, score }] = await ask({ keep: ['consecrated'] });
  expect(question.match(/consecrated/g)).toHaveLength(1);
  expect([question, Number.isFinite(score)]).toEqual([expect.stringMatching(/Eiffel/), true]);
});

test('lengths written ahead are those written one by one', async () => {
  const ahead = await asker.askLengths([7, 11], DEFAULT_SETTINGS);
  for (const length of [7, 11]) expect(ahead.get(length)[0].question).toBe((await ask({ length }))[0].question);
});

test.each([
  [{ length: 41 }, /length must be .* 4 to 40/],
  [{ beam: 0 }, /beam width/],
  [{ order: 'free', length: 9 }, /takes no length/],
  [{ length: 4, keep: ['the iron tower in Paris'] }, /do not fit in 4 tokens/],
  [{ keep: ['🌋'] }, /cannot write/],
  [{ opening: '🌋' }, /cannot write/],
  [{ style: 'short', length: 9 }, /needs the free order/],
  [{ style: 'poem' }, /style must be one of/],
])('%j is refused with its cause', async (settings, cause) => {
  await expect(ask(settings)).rejects.toThrow(cause);
});

describe('checking', () => {
  test('passes a question with the highlight as its answer, and names the answer of one with another', async () => {
    const [right, wrong] = await asker.check([
      'When was the Eiffel Tower completed?',
      'Who designed the Eiffel Tower?',
    ]);
    expect([right.passed, textAt(text, right.found)]).toEqual([true, expect.stringContaining('1889')]);
    expect([wrong.passed, textAt(text, wrong.found)]).toEqual([false, expect.stringContaining('Gustave Eiffel')]);
  });

  test('approves only what the judge passes too, and names the fault of the rest', async () => {
    const [sound, garbled, elsewhere, leaking] = await asker.check([
      'When was the Eiffel Tower completed?',
      'When was was Eiffel the completed of?',
      'Who designed the Eiffel Tower?',
      'Was the Eiffel Tower completed in 1889?',
    ]);
    expect([sound.approved, sound.fault]).toEqual([true, undefined]);
    expect(garbled).toMatchObject({ approved: false, fault: 'garbled' });
    expect(garbled.usable).toBeLessThan(sound.usable / 2);
    expect([elsewhere.approved, leaking.approved]).toEqual([false, false]);
  });

  test('one that passes settles the first question, and the alternatives cost only their own', async () => {
    const fresh = await engine.open(text, span);
    const [check, decode] = [vi.spyOn(Checker.prototype, 'check'), vi.spyOn(Decoder.prototype, 'decode')];
    await fresh.ask(DEFAULT_SETTINGS);
    const [first] = await fresh.best(DEFAULT_SETTINGS, undefined, 1);
    expect(check).toHaveBeenCalledOnce();
    expect((await fresh.best(DEFAULT_SETTINGS))[0]).toEqual(first);
    expect(decode.mock.calls.map(([[{ beam }]]) => beam)).toEqual([3, 8]);
    vi.restoreAllMocks();
    fresh.dispose();
  });

  test("the page's default is a checked question, with alternatives below it", async () => {
    const questions = await asker.best(DEFAULT_SETTINGS);
    expect(questions[0].check.approved).toBe(true);
    expect(questions.length).toBeGreaterThan(2);
    expect(questions.map(({ score }) => score)).toEqual(questions.map(({ score }) => score).sort((a, b) => b - a));
  });

  test('at a chosen length, the judge also chooses from the widest beam', async () => {
    const texts = (questions) => questions.map(({ question }) => question);
    const wide = texts(await ask({ length: 20, beam: 8 }));
    const proposed = texts(await asker.proposer.widened({ ...DEFAULT_SETTINGS, length: 20, beam: 1 }));
    expect(wide.length).toBeGreaterThan(1);
    expect(proposed).toEqual(expect.arrayContaining(wide));
  });
});

describe("the slider's pool", () => {
  test('is judged, grows by rounds, and gives a longer question for a greater length', async () => {
    const sizes = [];
    const pool = await asker.pool({ ...DEFAULT_SETTINGS, length: 22 }, undefined, ({ length }) => sizes.push(length));
    expect(sizes.at(-1)).toBeGreaterThan(sizes[0]);
    expect(pool.every(({ usable }) => usable >= 0 && usable <= 1)).toBe(true);
    expect(soundestNear(pool, 22).tokens).toBeGreaterThan(soundestNear(pool, 6).tokens);
  });

  test('keeps the opening and the kept words in every question, also at a length with no room for them', async () => {
    const pool = await asker.pool({ length: 4, opening: 'When', keep: ['the iron tower'] });
    expect(new Set(pool.map(({ tokens }) => tokens)).size).toBeGreaterThan(3);
    for (const { question } of pool) expect(question).toMatch(/^When .*the iron tower/i);
  });
});

describe('a pack of the first release, with no styles and no judge', () => {
  test('writes, and the shipped model judges and checks', async () => {
    const old = await new Engine(released, engine.reader).open(text, span);
    const [{ question, check }] = await old.best({ ...DEFAULT_SETTINGS, length: 6 }, undefined, 1);
    const [own] = await asker.check([question]);
    expect(check).toMatchObject({ passed: own.passed, found: own.found, confidence: own.confidence });
    expect(check.usable).toBeGreaterThan(0);
    const typed = ['In which year was the tower finished?'];
    expect(await old.check(typed)).toEqual(await asker.check(typed));
    await expect(old.ask({ ...DEFAULT_SETTINGS, style: 'squad' })).rejects.toThrow(/not trained for the squad style/);
    old.dispose();
  });

  test('alone, fills the pool from a sized order, unjudged', async () => {
    const alone = await new Engine(released).open(text, span);
    const pool = await alone.pool(DEFAULT_SETTINGS);
    expect(new Set(pool.map(({ tokens }) => tokens)).size).toBeGreaterThan(1);
    expect(pool.filter(({ usable }) => usable !== undefined)).toEqual([]);
    alone.dispose();
  });
});

test('suggested answers are the facts of a passage, ranked and apart', async () => {
  const suggestions = await engine.suggest(text, { count: 5 });
  expect(suggestions.map((suggestion) => textAt(text, suggestion))).toEqual(
    expect.arrayContaining(['1889', 'Gustave Eiffel']),
  );
  expect(
    suggestions.every((a, i) => suggestions.slice(i + 1).every((b) => !overlaps(a, b) && a.score >= b.score)),
  ).toBe(true);
});

describe('two sentences', () => {
  const parsed = new ParsedText(text);
  const [second] = linkedSentences(parsed, span);

  test('the second sentence is the one that shares a name, not the nearest', () => {
    expect(linkedSentences(parsed, span).map((linked) => textAt(text, linked))).toEqual([
      text.slice(0, text.indexOf('.') + 1),
    ]);
  });

  test('of sentences with the same tie, the one just before comes first and a later one last', () => {
    const tied = marked(
      'Rain fell. The canal carried flour. The canal froze in winter. The canal opened in «1825». The canal made Buffalo rich.',
    );
    expect(linkedSentences(new ParsedText(tied.text), tied.span).map((linked) => textAt(tied.text, linked))).toEqual([
      'The canal froze in winter.',
      'The canal carried flour.',
      'The canal made Buffalo rich.',
    ]);
  });

  test('suggestions for two sentences favour an answer that is tied by reference', async () => {
    const prose =
      'In 1825 the Erie Canal reached Buffalo from Albany. Farmers in Ohio shipped wheat to New York City. They bought ploughs.';
    const [plain, joined] = await Promise.all(
      [false, true].map((twoSentences) => engine.suggest(prose, { count: 20, twoSentences })),
    );
    const gain = (words) => {
      const [before, after] = [plain, joined].map((all) => all.find((each) => textAt(prose, each).includes(words)));
      return after.score / before.score;
    };
    expect(gain('ploughs')).toBeGreaterThan(2 * gain('1825'));
  });

  test('the engine reads the linked sentence as the second', async () => {
    const both = await engine.open(text, span, { twoSentences: true });
    expect(both.second).toEqual(second);
  });

  test('the classifier tells a question that needs both from one that needs one, and only the first is offered', async () => {
    const novel = marked(
      'Frankenstein is a Gothic novel written by Mary Shelley. Mary Shelley was born in London in «1797».',
    );
    const withUsable = (usable) =>
      new Engine({ ...engine.reader, thresholds: { ...engine.reader.thresholds, usable } });
    const [both, strict] = await Promise.all(
      [0, 1].map((usable) => withUsable(usable).open(novel.text, novel.span, { twoSentences: true })),
    );
    const written = [
      'In what year was the author of the Gothic novel Frankenstein born?',
      'When was Mary Shelley born?',
    ];
    const candidates = written.map((question) => scripted(engine, question));
    const [two, one] = await both.classified(candidates);
    expect(two.twoSentenceScore).toBeGreaterThan(one.twoSentenceScore);
    vi.spyOn(both.proposer, 'search').mockResolvedValue(candidates);
    expect((await both.ask(DEFAULT_SETTINGS)).map(({ question }) => question)).toEqual([written[0]]);
    // The judge has the last word.
    vi.spyOn(strict.proposer, 'search').mockResolvedValue(candidates);
    expect(await strict.ask(DEFAULT_SETTINGS)).toEqual([]);
  });

  test('with no linked sentence, the teacher is asked to pick one', async () => {
    const lone = marked('Ice floats on «water». Kings ruled old France.');
    await expect(engine.open(lone.text, lone.span, { twoSentences: true })).rejects.toThrow(/Pick the second sentence/);
    const picked = await engine.open(lone.text, lone.span, { twoSentences: true, second: { start: 24, end: 25 } });
    expect(textAt(lone.text, picked.second)).toBe('Kings ruled old France.');
  });
});
