import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../src/decode/random.ts';
import { readPastedExamples } from '../../src/formats/examples/read.ts';
import { readPack } from '../../src/model/pack/node.ts';
import { PAD } from '../../src/text/pieces.ts';
import { Tokenizer } from '../../src/text/tokenizer.ts';
import { packRows, shapeFor } from '../../src/train/cached/packing.ts';
import { taskFor } from '../../src/train/cached/task.ts';
import { keptWords, leftToRight } from '../../src/train/cached/views.ts';
import { withWordsOf } from '../../src/train/cached/word-list.ts';
import { datasetFrom, faultsOf } from '../../src/train/dataset.ts';
import { trainableModelOf } from '../../src/train/packs.ts';

const shipped = trainableModelOf(await readPack());
const tokenizer = new Tokenizer(shipped.vocabulary);
const sample = readPastedExamples(readFileSync('src/ui/train/exam-style.csv', 'utf8'));
const datasetOf = (examples, seed = 0) => datasetFrom(examples, tokenizer, shipped.limits, seed);

/** One more question about the sample's first answer, encoded. */
function asking(question) {
  const mine = { ...sample.examples[0], where: 'Mine', question };
  const { training, heldOut } = datasetOf([...sample.examples.slice(0, 10), mine]);
  return [...training, ...heldOut].find(({ source }) => source === mine);
}

test('all of the sample set can be trained on', () => {
  expect(sample.leftOut).toEqual([]);
  expect(faultsOf(sample.examples, tokenizer, shipped.limits)).toEqual(Array(200).fill(undefined));
});

test('whole passages are held out, however they are spaced or capitalised', () => {
  const examples = sample.examples
    .slice(0, 50)
    .map((e, i) => (i % 2 ? { ...e, passage: `${e.passage.toUpperCase()} ` } : e));
  for (const seed of [0, 1, 2]) {
    const { training, heldOut } = datasetOf(examples, seed);
    const passages = (examples) => new Set(examples.map(({ source }) => source.passage.trim().toUpperCase()));
    expect([training.length, heldOut.length]).toEqual([40, 10]);
    expect([...passages(heldOut)].filter((passage) => passages(training).has(passage))).toEqual([]);
  }
});

test('too few examples, or a single passage, are refused with the cure', () => {
  expect(() => datasetOf(sample.examples.slice(0, 7))).toThrow('at least 8 examples, and has 7');
  expect(() => datasetOf(Array(9).fill(sample.examples[0]))).toThrow('share one passage');
});

test.each([
  ['Name the process', 'Name the process.'],
  ['What is it called', 'What is it called?'],
  ['Name the process! [2 marks]', 'Name the process.'],
])('“%s” is learned as “%s”', (typed, learned) => {
  expect(asking(typed).question).toEqual(tokenizer.encode(learned));
});

test('a question that is too long is left out with its length', () => {
  const question = `What ${'and '.repeat(60)}?`;
  expect(faultsOf([{ ...sample.examples[0], question }], tokenizer, shipped.limits)).toEqual([
    'The question has 62 tokens, and the model writes at most 40.',
  ]);
  expect(asking(question)).toBeUndefined();
});

test("the teacher's own words become writable, but not names, numbers or what can be copied", () => {
  const extended = withWordsOf([asking('Substantiate how Priestley knew of chlorophyll by 1771.')], shipped);
  expect(extended.words.filter((word) => !shipped.words.includes(word))).toEqual(['substantiate']);
  for (const piece of tokenizer.encode('substantiate')) {
    expect(extended.tensors['vocab.bias'].data[extended.shortlist.indexOf(piece)]).toBeGreaterThan(-100);
  }
  expect(
    extended.shortlist.filter((piece, row) => piece !== shipped.shortlist[row] && shipped.shortlist[row] !== PAD),
  ).toEqual([]);
});

test('with no free rows, a word that lacks a piece stays unwritable', () => {
  const full = { ...shipped, shortlist: shipped.shortlist.map((piece) => piece || 5) };
  expect(withWordsOf([asking('Substantiate it.')], full).words).toEqual(shipped.words);
});

test.each([
  ['free', { free: true, sized: false }, [false]],
  ['sized', { free: false, sized: true }, [true]],
  ['both', { free: true, sized: true }, [false, true]],
])('training for %s orders teaches just those', (orders, abilities, kinds) => {
  const { training } = datasetOf(sample.examples.slice(0, 15));
  const task = taskFor({ ...shipped, abilities: { free: false, sized: false } }, training, [], orders);
  const given = [...task.trainPasses(training, seeded(0))].flatMap(({ inputs, scored }) =>
    scored.map((slot) => inputs.remaining.data[inputs.slotAt.data[slot]] > 0),
  );
  expect([...new Set(given)].sort()).toEqual(kinds);
  expect(task.model.abilities).toMatchObject(abilities);
});

test('kept words are filled whole, and every slot once', () => {
  const question = tokenizer.encode('Substantiate why chlorophyll is green.');
  const orders = Array.from({ length: 30 }, (_, seed) => keptWords(question, shipped.vocabulary, seeded(seed)).order);
  for (const order of orders) {
    expect(order.toSorted((a, b) => a - b)).toEqual([...question.keys()]);
    const continuing = order.filter((slot) => shipped.vocabulary[question[slot]].startsWith('##'));
    expect(continuing.map((slot) => order[order.indexOf(slot) - 1])).toEqual(continuing.map((slot) => slot - 1));
  }
  expect(new Set(orders.map(([first]) => first)).size).toBeGreaterThan(2);
});

test('packing places every example once, and overfills no row', () => {
  const sizes = fc.array(fc.tuple(fc.integer({ min: 1, max: 128 }), fc.integer({ min: 1, max: 40 })), { minLength: 1 });
  const property = fc.property(sizes, (all) => {
    const examples = all.map(([passage, question]) => ({
      pieces: Array(passage).fill(9),
      question: Array(question).fill(9),
    }));
    const shape = shapeFor(examples);
    const entries = examples.map((example) => ({
      example,
      views: [false, true].map((sized) => leftToRight(example.question, sized)),
    }));
    const rows = packRows(entries, shape);
    expect(new Set(rows.flat().map(({ example }) => example)).size).toBe(examples.length);
    expect(rows.flat()).toHaveLength(examples.length);
    for (const row of rows) {
      const slots = row.flatMap(({ views }) => views.flatMap(({ targets }) => targets)).length;
      expect(slots).toBeLessThanOrEqual(shape.slots);
      expect(row.flatMap(({ example }) => example.pieces).length + 4 * row.length + 2 * slots).toBeLessThanOrEqual(
        shape.tokens,
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
