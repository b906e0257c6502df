import { expect, test } from 'vitest';
import { DEFAULT_QUIZ } from '../../src/quiz/index.ts';
import { replacementQuestion } from '../../src/quiz/quiz.ts';
import { shippedEngine } from '../engine.ts';
import { FOUR_FACTS, quizOf, scriptedEngine } from './texts.ts';

const answersOf = async (text, options, engine?) =>
  (await quizOf(text, { kind: 'short', ...options }, engine)).items.map(({ answer }) => answer);

/** It has a sound question for every answer, in words that no other question or answer has. */
async function askingAnything() {
  const { reader } = await shippedEngine();
  const open = async ({ text }, { start, end }) => {
    const defined = /(\w+) is $/.exec(text.slice(0, start))?.[1] ?? /^ is called (\w+)/.exec(text.slice(end))?.[1];
    const question = defined ? `What is ${defined}?` : `Why is q${start}x${end} so?`;
    const judged = async ({ guards: [guard] }) => guard([{ question, usable: 0.95 }]);
    return { judged, select: async (pool) => pool, dispose() {} };
  };
  return { reader, open };
}

const LESSON = `A meander is a wide bend in a river. The wearing away of rock is called erosion. Glaciers carve deep valleys.
Deltas form because the current slows at the sea. The Nile flows through Egypt. Farmers build levees to keep floods out.
Limestone dissolves in rainwater. An aquifer is a layer of rock that holds water. The Amazon drains much of Brazil.`;

test('the teacher’s terms come first, in any number and case, and a note names the rest by their cause', async () => {
  const terms = ['PARIS', 'black seas', 'polonium', 'symphony'];
  const { items, notes } = await quizOf(FOUR_FACTS, { count: 3, kind: 'short', terms });
  expect(items.map(({ answer }) => answer).slice(0, 2)).toEqual(expect.arrayContaining(['Paris', 'the Black Sea']));
  expect(notes).toEqual([
    expect.stringMatching(/^Not found.*“polonium”\.$/),
    expect.stringMatching(/^No question.*“symphony”\.$/),
  ]);
});

test('no answer is unticked, in the title, or outside the chosen sections', async () => {
  const sections = [{ start: FOUR_FACTS.indexOf('The Danube'), end: FOUR_FACTS.length }];
  const options = { count: 4, sections, title: 'The Danube and Berlin’s wall', excludedTerms: ['beethoven'] };
  expect((await answersOf(FOUR_FACTS, options)).sort()).toEqual(['1989', 'nine symphonies', 'the Black Sea']);
});

test('a third of the answers are reasons or meanings, and another seed gives another quiz', async () => {
  const quizzes = [];
  for (const seed of [0, 1, 2]) quizzes.push(await answersOf(LESSON, { count: 6, seed }, await askingAnything()));
  for (const answers of quizzes) {
    const explaining = answers.filter((answer) =>
      /^(?:because|to|a wide bend|a layer of|The wearing) /.test(`${answer} `),
    );
    expect([answers.length, explaining.length >= 2]).toEqual([6, true]);
  }
  expect(new Set(quizzes.map((answers) => answers.toSorted().join())).size).toBeGreaterThan(1);
});

test('no answer comes twice in other words, and none is only supposed', async () => {
  const text = `The fleet was attacked by Japan. The islands were seized by the Japanese. The treaty was signed by Japan.
The navy would have needed Hawaii if the war had lasted.`;
  const answers = await answersOf(text, { count: 4, terms: ['Japan', 'Japanese', 'Hawaii'] }, await askingAnything());
  expect(answers.filter((answer) => /Japan|Hawaii/.test(answer))).toHaveLength(1);
});

test('a story is followed to its end', async () => {
  const walk = ['Tortoise', 'Hare', 'Zebra', 'Baboon', 'Hyena', 'Leopard'].map(
    (name) => `Anansi gave a yam to ${name}.`,
  );
  const text = `${walk.join(' ')} The old spider went home. The rain filled the empty pot.`;
  const { made } = await quizOf(text, { count: 4, kind: 'short' }, await askingAnything());
  expect(Math.max(...made.map(({ answer }) => answer.start))).toBeGreaterThan(text.indexOf('The old spider'));
});

test('a blank hides a key term and never an example, even where the model has no question for it', async () => {
  const text = `Trading one good for another without money is called barter. Shoes may cost $100 in a shop.
People have traded things such as shells, salt and cattle.

Coins

- Milling: the ridges cut into the edge of a coin
- Obverse: the side of a coin that shows a head`;
  const { items } = await quizOf(text, { count: 6, kind: 'blank' }, await scriptedEngine({}));
  expect(items.map(({ answer }) => answer).sort()).toEqual(['Milling', 'Obverse', 'barter']);
});

test('a replacement is none of those on the sheet or turned down, until the text has no more', async () => {
  const [kept, ...rejected] = (await quizOf(FOUR_FACTS, { count: 3, kind: 'short' })).items;
  const options = { ...DEFAULT_QUIZ, kind: 'short', existing: [kept] };
  const engine = await scriptedEngine();
  const { item } = await replacementQuestion(engine, FOUR_FACTS, { ...options, rejected });
  expect([kept, ...rejected].map(({ answer }) => answer)).not.toContain(item.answer);
  expect(await replacementQuestion(engine, FOUR_FACTS, { ...options, rejected: [...rejected, item] })).toBeUndefined();
});
