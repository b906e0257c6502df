import { beforeAll, describe, expect, test, vi } from 'vitest';
import { Picker } from '../../src/question/picker/picker.ts';
import { DEFAULT_QUIZ, makeQuiz, rewrite } from '../../src/quiz/index.ts';
import { textAt } from '../../src/text/span.ts';
import { GAP, promptOf } from '../../src/worksheet/worksheet.ts';
import { marked, shippedEngine } from '../engine.ts';
import { FOUR_FACTS, quizOf, scriptedEngine } from './texts.ts';

describe('ten questions asked of a passage that holds four', () => {
  let quiz: Awaited<ReturnType<typeof quizOf>>;
  beforeAll(async () => {
    quiz = await quizOf(FOUR_FACTS, { count: 10, kind: 'mixed' });
  });

  test('are four, one for each fact, with a line that says why', () => {
    const sentenceOf = ({ answer }) => FOUR_FACTS.slice(0, answer.start).split('.').length;
    expect(quiz.made.map(sentenceOf).sort()).toEqual([1, 2, 3, 4]);
    expect(quiz.notes).toEqual([expect.stringMatching(/^Made 4 of 10 questions\. The text holds no more/)]);
  });

  test('come in all three kinds, and none shows an answer', () => {
    expect(new Set(quiz.items.map(({ kind }) => kind)).size).toBe(3);
    for (const { item, answer } of quiz.made) {
      expect(textAt(FOUR_FACTS, answer)).toBe(item.answer);
      expect(item.cloze).toContain(GAP);
      expect(quiz.items.map(promptOf).join(' ')).not.toContain(item.answer);
    }
  });

  test('are announced as they are written, in plain data', () => {
    const types = quiz.events.map(({ type }) => type);
    expect(types.indexOf('item')).toBeLessThan(types.lastIndexOf('progress'));
    expect(structuredClone(quiz.events)).toEqual(quiz.events);
  });

  test('are not asked again when they are on the worksheet', async () => {
    const { items, notes } = await quizOf(FOUR_FACTS, { count: 2, existing: quiz.items });
    expect(items).toEqual([]);
    expect(notes[0]).toContain('on the worksheet');
  });
});

test('the real model asks about most plain facts, and each of its questions passes the check again', async () => {
  const engine = await shippedEngine();
  const { made } = await quizOf(FOUR_FACTS, { count: 4, kind: 'short' }, engine);
  expect(made.length).toBeGreaterThanOrEqual(3);
  for (const { item, answer } of made) {
    const asker = await engine.open(FOUR_FACTS, answer);
    expect((await asker.check([item.question]))[0].passed).toBe(true);
    asker.dispose();
  }
});

test('a book is covered from end to end, and only a few places in it are read', async () => {
  const engine = await scriptedEngine();
  const [open, picked] = [vi.spyOn(engine, 'open'), vi.spyOn(Picker.prototype, 'answersIn')];
  const parts = FOUR_FACTS.match(/\S[^.]*\./g).slice(1);
  const book = parts.map((fact) => `${fact}\n\n`.repeat(20_000)).join('');
  const { made } = await quizOf(book, { count: 3, kind: 'short' }, engine);
  const partOf = ({ answer }) => parts.findLastIndex((fact) => book.indexOf(fact) <= answer.start);
  expect(book.length).toBeGreaterThan(2_000_000);
  expect(made.map(partOf).sort()).toEqual([0, 1, 2]);
  expect(open.mock.calls.length).toBeLessThanOrEqual(60);
  expect(picked.mock.calls.length).toBeLessThan(300);
  vi.restoreAllMocks();
});

test('a long text’s first question comes before most of its sentences are read', async () => {
  const picked = vi.spyOn(Picker.prototype, 'answersIn');
  const chapter = `${FOUR_FACTS}\n\n`.repeat(50);
  for await (const { type } of makeQuiz(await scriptedEngine(), chapter, DEFAULT_QUIZ)) if (type === 'item') break;
  expect(picked.mock.calls.length).toBeLessThan(40);
  vi.restoreAllMocks();
});

test('text pasted from a PDF gives the quiz that clean text gives', async () => {
  const clean = 'Alexander Fleming identified the first antibiotic in a crowded London laboratory in 1928.';
  const pasted =
    'Alexander\u00a0Fleming identi\ufb01ed the \ufb01rst anti-\nbiotic[4] in a crowded London labo\u00adratory in\n1928.';
  const engine = await shippedEngine();
  const { items } = await quizOf(clean, { count: 1 }, engine);
  expect(items).toHaveLength(1);
  expect((await quizOf(pasted, { count: 1 }, engine)).items).toEqual(items);
});

test('a quiz skips a paragraph in another language, and a sentence with an unreadable mark', async () => {
  const spanish = 'La fotosíntesis ocurre en las hojas de las plantas verdes de Madrid durante el día, desde 1989.';
  const text = `${spanish}\n\nBeethoven wrote [unreadable symbol] symphonies. The Danube flows into the Black Sea.`;
  const { made } = await quizOf(text, { count: 3 });
  expect(made.map(({ answer }) => answer.start >= text.indexOf('The Danube'))).toEqual([true]);
});

test('a question counts as needing two sentences only if it has a second, and a shortfall is told', async () => {
  const { made, notes } = await quizOf(FOUR_FACTS, { count: 2, kind: 'short', twoSentenceShare: 0.5 });
  expect(made.map(({ second }) => second)).toEqual([undefined, undefined]);
  expect(notes).toEqual([expect.stringContaining('two sentences')]);
  expect((await quizOf(FOUR_FACTS, { count: 2, kind: 'short', twoSentenceShare: 1 })).items).toEqual([]);
});

test.each([
  ['Spanish', 'La fotosíntesis ocurre en las hojas de las plantas verdes durante el día.', /reads English/],
  ['Chinese', '光合作用发生在绿色植物的叶子里。', /reads English/],
  ['one word', 'Mitochondria', /no full sentences/],
  ['only exercises', 'Exercises\n\n1. Why do rivers bend?\n2. Explain how a delta forms.', /no full sentences/],
])('%s gives no questions, and a note', async (_, text, note) => {
  const { items, notes } = await quizOf(text, { count: 3 });
  expect(items).toEqual([]);
  expect(notes).toEqual([expect.stringMatching(note)]);
});

test.each([
  [FOUR_FACTS, { count: 0 }, /from 1 to 100/],
  [FOUR_FACTS, { count: 2.5 }, /from 1 to 100/],
  [FOUR_FACTS, { twoSentenceShare: Number.NaN }, /from 0 to 1/],
  [FOUR_FACTS, { kind: 'blank', twoSentenceShare: 0.5 }, /cannot need two/],
  [' \n', {}, /no text/],
])('a request that cannot be met is refused with its cause (%#)', async (text, options, cause) => {
  await expect(quizOf(text, options)).rejects.toThrow(cause);
});

test('cancelling stops it after the question at hand', async () => {
  const stop = new AbortController();
  const made = [];
  const run = async () => {
    for await (const event of makeQuiz(await scriptedEngine(), FOUR_FACTS, DEFAULT_QUIZ, stop.signal)) {
      if (event.type !== 'item') continue;
      made.push(event);
      stop.abort(new Error('Cancelled'));
    }
  };
  await expect(run()).rejects.toThrow('Cancelled');
  expect(made).toHaveLength(1);
});

test('rewriting gives a new question that has the same answer, or none', async () => {
  const { text, span } = marked('Alexander Fleming discovered penicillin at a London hospital in «1928».');
  const seen = 'When did Alexander Fleming discover penicillin?';
  const fresh = 'In what year did Alexander Fleming discover penicillin at a London hospital?';
  const others = ['When did he discover it?', 'What did Alexander Fleming discover at a London hospital?'];
  const engine = await scriptedEngine({ 1928: [seen, ...others, fresh] });
  expect(await rewrite(engine, text, span, [seen])).toBe(fresh);
  expect(await rewrite(engine, text, span, [seen, fresh])).toBeUndefined();
  expect(await rewrite(await shippedEngine(), text, span, [seen])).toMatch(/penicillin.*\?$/);
});
