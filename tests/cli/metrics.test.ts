import { expect, test } from 'vitest';
import { inventsName } from '../../src/cli/evaluate/invented.ts';
import { perSentence, plainWords } from '../../src/cli/evaluate/rules.ts';
import { bleu, rougeL, thesisWords } from '../../src/text/metrics.ts';
import { tokenizer } from '../text/tokenizer.ts';

const row = (prediction, ...references) => ({
  prediction: prediction.split(' '),
  references: references.map((reference) => reference.split(' ')),
});

test('BLEU pools clipped counts over the corpus, and takes the closest reference length', () => {
  const rows = [row('a b c d e', 'a b c d x y', 'a b c d x y z z z'), row('p p q r', 'p q r s t')];
  const expected = [7 / 9, 5 / 7, 3 / 5, 1 / 3].reduce((product, precision) => product * precision) ** 0.25;
  expect(bleu(rows)[0]).toBeCloseTo(100 * Math.exp(1 - 11 / 9) * (7 / 9));
  expect(bleu(rows)[3]).toBeCloseTo(100 * Math.exp(1 - 11 / 9) * expected);
});

test('ROUGE-L weighs recall by beta 1.2, and an empty prediction scores nothing', () => {
  expect(rougeL([row('a x b', 'a b c d')])).toBeCloseTo((100 * 2.44 * (2 / 3) * 0.5) / (0.5 + 1.44 * (2 / 3)));
  expect(rougeL([{ prediction: [], references: [['a']] }, row('a', 'a')])).toBe(50);
});

test("the thesis's rule leaves punctuation on its word, and the others split it off", () => {
  const question = "What did Émilie's long-term plan cost, in chloroplasts?";
  expect(thesisWords(tokenizer, question).join('|')).toBe("what|did|emilie's|long|-|term|plan|cost,|in|chloroplasts?");
  expect(plainWords(question).join('|')).toBe("what|did|émilie|'|s|long|-|term|plan|cost|,|in|chloroplasts|?");
});

test("a sentence's first prediction is scored against all of its questions", () => {
  const all = [
    { sentence: 0, question: 'a' },
    { sentence: 0, question: 'b' },
    { sentence: 1, question: 'c' },
  ];
  const predictions = all.slice(0, 2).map((example, i) => ({ example, question: `p${i}` }));
  expect(perSentence(predictions, all)).toEqual([row('p0', 'a', 'b')]);
});

test('a name or number that the passage lacks counts as invented', () => {
  const passage = 'The canal reached Albany in 1825.';
  expect(
    ['Who reached Albany in 1825?', 'Who reached Rome?', 'Who came in 1826?'].map((q) => inventsName(q, passage)),
  ).toEqual([false, true, true]);
});
