import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/decode/settings.ts';
import { Edits } from '../../src/ui/passage/edits.ts';
import { Inquiry } from '../../src/ui/question/inquiry.ts';
import { QuestionController } from '../../src/ui/question/question-controller.ts';
import { ordersOf, steered } from '../../src/ui/question/steer.ts';

const ALL = { free: true, sized: true, answers: true, twoSentences: true, longest: 40 };
const HIGHLIGHT = { start: 0, end: 4 };
const listOf = (question, tokens = 10) => [{ question, tokens, score: 0, slots: [] }];
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The worker's replies are given by hand, since these tests are about which of them comes when. */
function asking() {
  const calls = [];
  const method =
    (name) =>
    (input, { signal }) =>
      new Promise((resolve, reject) => {
        calls.push({ name, input, signal, resolve });
        signal.addEventListener('abort', () => reject(signal.reason));
      });
  const methods = ['ask', 'askLengths', 'best', 'check'].map((name) => [name, method(name)]);
  const generator = { ...Object.fromEntries(methods), overview: async () => ({ notes: [], lengths: [] }) };
  const edits = new Edits(() => undefined);
  edits.moveTo(HIGHLIGHT);
  const questions = new QuestionController({ addController() {}, requestUpdate() {} }, edits);
  questions.aim(new Inquiry(generator, { text: 'Rome fell.', highlight: HIGHLIGHT }), ALL, 'highlight');
  const last = (name) => calls.findLast((call) => call.name === name);
  const reply = (name, value) => {
    last(name).resolve(value);
    return settled();
  };
  const replyToGroup = () =>
    reply('askLengths', new Map(last('askLengths').input.lengths.map((n) => [n, listOf(`Length ${n}?`, n)])));
  return { questions, edits, calls, last, reply, replyToGroup };
}

async function afterFirstQuestion() {
  const scene = asking();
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
  const { questions, edits, reply } = await afterFirstQuestion();
  edits.type('Mine?');
  await reply('best', listOf('Checked?'));
  expect(questions.text).toBe('Mine?');
});

test('every length of a drag from 6 to 24 is written ahead, once, and shown without a wait', async () => {
  const { questions, reply, replyToGroup, calls, last } = await afterFirstQuestion();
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

test('a length far from those being written aborts them, and is itself aborted when the thumb moves on', async () => {
  const { questions, reply, last } = await afterFirstQuestion();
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
