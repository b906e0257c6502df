import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/decode/settings.ts';
import { PassageController } from '../../src/ui/passage/passage-controller.ts';
import { Inquiry } from '../../src/ui/question/inquiry.ts';
import { QuestionController } from '../../src/ui/question/question-controller.ts';
import { ordersOf, steered } from '../../src/ui/question/steer.ts';
import { verdictOf } from '../../src/ui/question/verdict.ts';

const ALL = { free: true, sized: true, answers: true, twoSentences: true, longest: 40 };
const HIGHLIGHT = { start: 0, end: 4 };
const listOf = (question, tokens = 10) => [{ question, tokens, score: 0, slots: [] }];
const judged = (tokens, usable) => ({
  question: `Of ${tokens}?`,
  tokens,
  usable,
  score: Math.log(usable / (1 - usable)),
  ...(usable < 0.5 && { fault: 'garbled' }),
});
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The worker's replies are given by hand, since these tests are about which of them comes when. */
function asking(exact) {
  const calls = [];
  const method =
    (name) =>
    (input, { signal, onEvent }) =>
      new Promise((resolve, reject) => {
        calls.push({ name, input, signal, onEvent, resolve });
        signal.addEventListener('abort', () => reject(signal.reason));
      });
  const methods = ['ask', 'askLengths', 'best', 'pool', 'check'].map((name) => [name, method(name)]);
  const generator = { ...Object.fromEntries(methods), overview: async () => ({}) };
  const host = { addController() {}, requestUpdate() {} };
  const passage = new PassageController(host);
  passage.open({ title: '', text: 'Rome fell.', highlight: HIGHLIGHT });
  passage.controls = { ...passage.controls, exact };
  const questions = new QuestionController(host, passage);
  questions.aim(new Inquiry(generator, { text: 'Rome fell.', highlight: HIGHLIGHT }), ALL, false);
  const last = (name) => calls.findLast((call) => call.name === name);
  const reply = (name, value) => {
    last(name).resolve(value);
    return settled();
  };
  const replyToGroup = () =>
    reply('askLengths', new Map(last('askLengths').input.lengths.map((n) => [n, listOf(`Length ${n}?`, n)])));
  return { questions, wordings: passage.wordings, calls, last, reply, replyToGroup };
}

async function afterFirstQuestion({ exact = false } = {}) {
  const scene = asking(exact);
  await scene.reply('ask', listOf('Quick?'));
  expect(scene.questions.text).toBe('Quick?');
  return scene;
}

test('the checked question takes the place of the quick one', async () => {
  const { questions, reply } = await afterFirstQuestion();
  await reply('best', listOf('Checked?'));
  expect(questions.text).toBe('Checked?');
});

test('a question that the teacher has clicked into stays, and is checked too', async () => {
  const { questions, reply, last } = await afterFirstQuestion();
  questions.pin();
  await reply('best', listOf('Checked?'));
  expect(questions.text).toBe('Quick?');
  questions.hostUpdated();
  await vi.waitFor(() => expect(last('check')?.input.questions).toEqual(['Quick?']));
});

test('an edit is not swapped for the checked question', async () => {
  const { questions, wordings, reply } = await afterFirstQuestion();
  wordings.type('Mine?');
  await reply('best', listOf('Checked?'));
  expect(questions.text).toBe('Mine?');
});

test('a drag shows the soundest question near each length without a wait, and with its true length', async () => {
  const { questions, reply, calls } = await afterFirstQuestion();
  await reply('best', listOf('Checked?'));
  await reply('pool', [judged(7, 0.9), judged(8, 0.1), judged(13, 0.9), judged(20, 0.9)]);
  const asked = calls.length;
  const shown = [8, 14, 30].map((length) => {
    questions.steer({ length });
    return [questions.text, questions.tokens, questions.thumb];
  });
  expect(shown).toEqual([
    ['Of 7?', 7, 8],
    ['Of 13?', 13, 14],
    ['Of 20?', 20, 30],
  ]);
  expect(calls).toHaveLength(asked);
});

test('a drag does not restart the pool, and each round of it can improve the question', async () => {
  const { questions, calls, last } = await afterFirstQuestion();
  for (const length of [12, 16, 20]) questions.steer({ length });
  expect(calls.filter(({ name, signal }) => name === 'pool' && !signal.aborted)).toHaveLength(1);
  last('pool').onEvent([judged(10, 0.9)]);
  expect(questions.text).toBe('Of 10?');
  last('pool').onEvent([judged(10, 0.9), judged(19, 0.9)]);
  expect(questions.text).toBe('Of 19?');
  questions.steer({ opening: 'Why' });
  expect(calls.find(({ name }) => name === 'pool').signal.aborted).toBe(true);
});

test('where no sound question is near, more are written, and then the page says so and keeps the nearest', async () => {
  const { questions, reply, last } = await afterFirstQuestion();
  questions.steer({ length: 22 });
  await reply('pool', [judged(12, 0.9)]);
  expect(questions.noneNear).toBe(false);
  await vi.waitFor(() => expect(last('pool').input.settings.length).toBe(22));
  await reply('pool', [judged(12, 0.9), judged(22, 0.1)]);
  expect([questions.text, questions.noneNear]).toEqual(['Of 12?', true]);
});

test.each([
  [{ passed: true, approved: true, usable: 0.9 }, 'good', 'Checked'],
  [{ passed: true, approved: false, usable: 0.2, fault: 'garbled' }, 'warn', 'Check the wording'],
  [{ passed: false, approved: false, usable: 0.9 }, 'warn', 'May have another answer'],
  [{ passed: false, approved: false, usable: 0.2, fault: 'mismatched' }, 'warn', 'May have another answer'],
  [{ passed: true, approved: false }, 'info', 'Leads to your answer'],
])('the mark is green only where the judge and the answer check both pass: %o', (check, tone, label) => {
  expect(verdictOf({ ...check, found: HIGHLIGHT }, 'Rome fell.', HIGHLIGHT)).toMatchObject({ tone, label });
});

test('every exact length of a drag from 6 to 24 is written ahead, once, and shown without a wait', async () => {
  const { questions, reply, replyToGroup, calls, last } = await afterFirstQuestion({ exact: true });
  await reply('best', listOf('Checked?'));
  expect(last('askLengths').input.lengths[0]).toBe(10);
  for (let before = 0; before < calls.length; await replyToGroup()) before = calls.length;
  const written = calls.flatMap(({ input }) => input.lengths ?? []);
  expect(new Set(written).size).toBe(written.length);
  for (let length = 6; length <= 24; length++) {
    questions.steer({ length });
    expect(questions.text).toBe(`Length ${length}?`);
  }
});

test('an exact length far from those being written aborts them, and is itself aborted when the thumb moves on', async () => {
  const { questions, reply, last } = await afterFirstQuestion({ exact: true });
  await reply('best', listOf('Checked?'));
  questions.steer({ length: 38 });
  expect(last('askLengths').signal.aborted).toBe(true);
  const stale = last('ask');
  questions.steer({ length: 30 });
  expect(stale.signal.aborted).toBe(true);
  stale.resolve(listOf('Stale?'));
  await settled();
  expect(questions.phase).toBe('writing');
  await reply('ask', listOf('Newest?'));
  expect(questions.text).toBe('Newest?');
});

test('the free order and a given length each give way to the other', () => {
  const free = steered({ ...DEFAULT_SETTINGS, length: 9, keep: ['Rome'] }, { order: 'free' }, ALL);
  expect(free).toMatchObject({ order: 'free', length: 'auto', keep: [] });
  expect(steered(free, { length: 9 }, ALL)).toMatchObject({ order: undefined, length: 9 });
});

test('a model is offered and asked only the orders that it was trained for', () => {
  const [freeOnly, sizedOnly] = [
    { ...ALL, sized: false },
    { ...ALL, free: false },
  ];
  expect(ordersOf(freeOnly)).toEqual(['free']);
  expect(ordersOf(sizedOnly)).not.toContain('free');
  const random = { ...DEFAULT_SETTINGS, order: 'random', length: 9 };
  expect(steered(random, {}, freeOnly)).toMatchObject({ order: undefined, length: 'auto' });
  expect(steered(DEFAULT_SETTINGS, {}, sizedOnly).order).toBe('sequential');
});
