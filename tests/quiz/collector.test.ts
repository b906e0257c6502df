import { expect, test } from 'vitest';
import { seeded } from '../../src/decode/random.ts';
import { QuizCollector } from '../../src/quiz/collector.ts';
import { addWordBank, isLopsided, spreadRightAnswers } from '../../src/worksheet/arrange.ts';
import { Editor, inMemory } from '../../src/worksheet/editor.ts';
import { outlineOf, questionsIn } from '../../src/worksheet/outline.ts';

const TOWNS = Array.from({ length: 12 }, (_, n) => `Town ${n} has an _____.`);

/** A quiz from scripted questions, written last to first, each with its right choice at D. */
function collect(kind, seed, clozes = TOWNS, more = '') {
  const sentences = clozes.map((cloze) => cloze.replace('_____', 'abbey'));
  const text = sentences.join(' ') + more;
  const editor = new Editor(inMemory({ id: 'w', title: '', passages: [], items: [] }));
  const collector = new QuizCollector(
    editor,
    { title: '', text },
    { kind, seed, count: clozes.length, twoSentenceShare: 0 },
  );
  for (const [n, cloze] of [...clozes.entries()].reverse()) {
    const start = text.indexOf(sentences[n]) + cloze.indexOf('_');
    const content = { question: `${n}?`, answer: 'abbey', accepted: [], wrong: ['mill', 'inn', 'fort'], place: 3 };
    const item = { ...content, kind: collector.options.kind, cloze: cloze.replace('an _', 'a(n) _') };
    collector.add({ item, answer: { start, end: start + 5 } });
  }
  return { editor, collector, sentences, questions: () => questionsIn(outlineOf(editor.sheet)) };
}

const SEEDS = [...Array(20).keys()];
const letters = (questions) =>
  questions
    .map(({ right }) => 'ABCD'[right])
    .sort()
    .join('');

test('a quiz is in the text’s order, with its right answers spread evenly over the letters', () => {
  for (const seed of SEEDS) {
    const questions = collect('choice', seed).questions();
    expect(questions.map(({ prompt }) => prompt)).toEqual(TOWNS.map((_, n) => `${n}?`));
    expect([letters(questions), isLopsided(questions)]).toEqual(['AAABBBCCCDDD', false]);
  }
});

test('six Ds in ten are noticed, and spread in one step', () => {
  const { editor, questions } = collect('choice', 0, TOWNS.slice(2));
  for (const [n, { id }] of editor.sheet.items.entries()) editor.edit(id, { place: n < 6 ? 3 : n % 3 });
  expect(isLopsided(questions())).toBe(true);
  spreadRightAnswers(editor, seeded(1));
  expect(letters(questions())).toMatch(/^A{2,3}B{2,3}C{2,3}D{2,3}$/);
  expect(new Set(questions().map(({ choices, right }) => choices[right]))).toEqual(new Set(['abbey']));
});

test('about half the statements are true, in no fixed order, and those are the text’s own sentences', () => {
  const patterns = SEEDS.map((seed) => {
    const { questions, sentences } = collect('truefalse', seed);
    for (const [n, { prompt, isTrue }] of questions().entries())
      expect(prompt).toBe(isTrue ? sentences[n] : `Town ${n} has a mill.`);
    expect(Math.abs(questions().filter(({ isTrue }) => isTrue).length - 6)).toBeLessThanOrEqual(1);
    return questions()
      .map(({ isTrue }) => isTrue)
      .join();
  });
  expect(new Set(patterns).size).toBeGreaterThan(10);
});

test('a sentence is not made false where it could still be true, or where the text says that too', () => {
  const hedged = ['Leeds never had an _____.', 'York has sights such as an _____.', 'Hull may get an _____.'];
  for (const seed of SEEDS) {
    const { questions, collector } = collect('truefalse', seed, hedged);
    expect([questions().every(({ isTrue }) => isTrue), collector.notes.length]).toEqual([true, 1]);
    expect(collect('truefalse', seed, TOWNS.slice(0, 1), ' Town 0 has a mill.').questions()[0].prompt).not.toContain(
      'mill',
    );
  }
});

test('a word bank opens the run of blanks that it was asked for', () => {
  const { editor } = collect('blank', 0, TOWNS.slice(0, 3));
  const [first, , third] = editor.sheet.items;
  editor.edit(first.id, { kind: 'short' });
  addWordBank(editor, third.id);
  expect(outlineOf(editor.sheet).map(({ bank, questions }) => [bank, questions.length])).toEqual([
    [[], 1],
    [['abbey'], 2],
  ]);
});
