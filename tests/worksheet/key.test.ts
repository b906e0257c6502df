import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FORMATS, writeWorksheet } from '../../src/formats/write/write.ts';
import { textAt } from '../../src/text/span.ts';
import { placeOfAnswer } from '../../src/worksheet/answer-place.ts';
import { hasDoubtfulAccepted } from '../../src/worksheet/derive.ts';
import { Editor, inMemory } from '../../src/worksheet/editor.ts';
import * as edits from '../../src/worksheet/edits.ts';
import { evidenceOf } from '../../src/worksheet/evidence.ts';
import { giveaways } from '../../src/worksheet/giveaways.ts';
import { outlineOf, questionsIn } from '../../src/worksheet/outline.ts';
import { plainVariants } from '../../src/worksheet/spellings.ts';
import { generatedItem, ITEM_KINDS } from '../../src/worksheet/worksheet.ts';
import { expectMarks } from '../formats/read-back.ts';
import { onScreen } from './screen.ts';

const TEXT = `Matter has three common states. John Dalton proposed the atomic theory in 1808. Democritus taught that matter is made of atoms.

The first reactor was built in the United States. It had four walls.`;
const PASSAGE = { title: 'Atoms', text: TEXT };

const MADE = [
  ['How many states does matter have?', 'three', ['3'], ['two', 'four', 'five']],
  ['Who proposed the atomic theory?', 'John Dalton', ['Dalton'], ['Democritus', 'Robert Boyle', 'Niels Bohr']],
  ['Where was the first reactor built?', 'the United States', ['United States'], ['Japan', 'Canada']],
];

function open() {
  const editor = new Editor(inMemory({ id: 'w', title: '', passages: [], items: [] }));
  const ids = MADE.map(([question, answer, accepted, wrong], place) => {
    const start = TEXT.indexOf(answer);
    const cloze = TEXT.split(/(?<=\.)\s+/)
      .find((sentence) => sentence.includes(answer))
      .replace(answer, '_____');
    const content = generatedItem({ kind: 'short', question, answer, accepted, wrong, cloze, place });
    return editor.add(
      { ...content, status: 'approved' },
      { origin: { passage: PASSAGE, answer: { start, end: start + answer.length } } },
    );
  });
  const [passage] = editor.sheet.passages;
  const change = (n, edit) => editor.item(ids[n]) && editor.edit(ids[n], edit(editor.item(ids[n]), passage));
  const type = (n, answer) => {
    for (let length = 0; length <= answer.length; length++)
      change(n, (item) => edits.setAnswer(item, answer.slice(0, length)));
  };
  const setKind = (n, kind) => change(n, (item) => edits.setKind(item, passage, kind));
  const question = (n) => questionsIn(outlineOf(editor.sheet))[n];
  return { editor, ids, passage, change, type, setKind, question };
}

describe('retyping an answer', () => {
  test('drops what was derived from the old one, and brings it back with the old one', () => {
    const { type, question } = open();
    type(0, 'four');
    type(1, 'Democritus');
    expect([question(0).answers, question(1).answers]).toEqual([['four', '4'], ['Democritus']]);
    expect(question(1).item.status).toBe('edited');
    type(1, 'John Dalton');
    expect(question(1).answers).toEqual(['John Dalton', 'Dalton']);
  });

  test('keeps the teacher’s own alternatives, and asks about them if it became another answer', () => {
    const { type, change, question } = open();
    type(2, 'USA');
    change(2, (item) => edits.setAccepted(item, 0, 'United States'));
    type(2, 'United States of America');
    expect(question(2).answers).toEqual(['United States of America', 'United States']);
    expect(hasDoubtfulAccepted(question(2).item)).toBe(true);
    change(2, edits.confirmAccepted);
    expect(hasDoubtfulAccepted(question(2).item)).toBe(false);
  });

  test('moves the blank and the place to rewrite from to the new answer, or leaves none', () => {
    const { type, setKind, question, passage } = open();
    type(1, 'Democritus');
    expect(textAt(TEXT, placeOfAnswer(question(1).item, passage))).toBe('Democritus');
    setKind(1, 'blank');
    expect(question(1).prompt).toBe('_____ taught that matter is made of atoms.');
    type(2, 'Chicago');
    expect(placeOfAnswer(question(2).item, passage)).toBeUndefined();
    setKind(2, 'blank');
    expect(question(2)).toMatchObject({ prompt: '', number: undefined });
  });

  test('beside its blank keeps that sentence, through a change of kind and back', () => {
    const { type, setKind, question } = open();
    setKind(0, 'blank');
    type(0, 'five');
    setKind(0, 'short');
    setKind(0, 'blank');
    expect(question(0)).toMatchObject({ prompt: 'Matter has _____ common states.', answers: ['five', '5'] });
  });

  test('is undone whole, even after the model has supplied choices for the new answer', () => {
    const { editor, ids, change, setKind, question } = open();
    change(1, (item) => edits.setAnswer(item, 'Democritus'));
    setKind(1, 'choice');
    editor.supply(ids[1], { answer: 'Democritus', accepted: [], cloze: '', wrong: ['Plato'] });
    editor.undo();
    editor.undo();
    expect(question(1).answers).toEqual(['John Dalton', 'Dalton']);
  });

  test('quotes no sentence that holds the new answer only by chance', () => {
    const { type, question } = open();
    type(0, '3');
    expect(evidenceOf(question(0)).map((span) => textAt(TEXT, span))).toEqual(['Matter has three common states.']);
    type(0, 'four');
    expect(evidenceOf(question(0))).toEqual([]);
  });

  test('keeps the wrong choices that are in view, and not those that are hidden', () => {
    const { type, setKind, question } = open();
    setKind(0, 'choice');
    type(0, 'six');
    type(1, 'Lavoisier');
    setKind(1, 'choice');
    expect([question(0).choices, question(1).choices]).toEqual([['six', 'two', 'four', 'five'], ['Lavoisier']]);
  });
});

test('a choice that is made the right one keeps its letter, and the old answer is accepted nowhere', () => {
  const { setKind, change, question } = open();
  change(1, (item) => edits.setAccepted(item, 0, 'Mr Dalton'));
  setKind(1, 'choice');
  const { choices } = question(1);
  change(1, (item) => edits.markRight(item, 0));
  expect(question(1)).toMatchObject({ choices, right: 0 });
  setKind(1, 'short');
  expect(question(1).answers).toEqual(['Democritus']);
});

test('a statement is false only with a wrong choice in it, and marking it leaves its words alone', () => {
  const { setKind, change, question } = open();
  setKind(0, 'truefalse');
  expect(question(0)).toMatchObject({ prompt: 'Matter has three common states.', isTrue: true });
  change(0, edits.reverseStatement);
  expect(question(0)).toMatchObject({ prompt: 'Matter has two common states.', isTrue: false });
  expect(question(0).item.status).not.toBe('approved');
  change(0, (item, passage) => edits.markStatement(item, passage, true));
  expect(question(0)).toMatchObject({ prompt: 'Matter has two common states.', isTrue: true });
});

test('a change of kind that shows another answer is found', () => {
  const { editor, ids, change, setKind } = open();
  const found = () => giveaways(questionsIn(outlineOf(editor.sheet)));
  change(0, (item) => edits.setAnswer(item, '1808'));
  expect(found().size).toBe(0);
  setKind(1, 'blank');
  expect(found()).toEqual(new Map([[ids[1], [1]]]));
});

test.each([
  ['Paris', 'paris', 'Two of its choices are the same.'],
  ['Bb', 'bb', undefined],
  ['CO', 'Co', undefined],
])('%s beside %s', (answer, wrong, problem) => {
  const { setKind, change, question } = open();
  setKind(0, 'choice');
  change(0, () => ({ answer, wrong: [wrong] }));
  expect(question(0).problem).toBe(problem);
});

test.each([
  ['−40 °C', ['-40 °C', '-40 C', '-40C', '-40 degrees C'], ['40 C']],
  ['carbon‑14', ['carbon-14', 'carbon 14'], []],
  ['25 m²', ['25 m2', '25 m^2'], []],
  ['10³', ['10^3'], ['103']],
  ['3 × 10⁻⁸', ['3 x 10^-8'], ['3 x 10-8']],
  ['2½ cups', ['2 1/2 cups'], ['21/2 cups']],
  ['Newton’s law', ["Newton's law"], []],
  ['8 µm', ['8 um'], ['8 mm']],
  ['Tromsø', ['Tromso'], []],
  ['CO₂', ['CO2'], []],
  ['A minor', [], ['minor']],
  ['a + b', [], ['+ b']],
])('%s can be typed on a plain keyboard, and its value stays', (answer, typed, wrong) => {
  const variants = plainVariants(answer);
  expect(variants).toEqual(expect.arrayContaining(typed));
  expect(variants.filter((variant) => wrong.includes(variant))).toEqual([]);
});

test('after any edits, every export marks exactly what the screen shows', async () => {
  const n = fc.nat(2);
  const words = fc.constantFrom('', 'four', 'three', 'Democritus', 'democritus', 'John Dalton', '−40 °C', 'Japan');
  const edit = (...args) => {
    const make = args.pop();
    return fc
      .tuple(n, ...args)
      .map(([at, ...values]) =>
        Object.assign((opened) => opened.change(at, make(...values)), { toString: () => `${at} ${make} ${values}` }),
      );
  };
  const action = fc.oneof(
    {
      weight: 3,
      arbitrary: edit(fc.constantFrom(...ITEM_KINDS), (kind) => (item, passage) => edits.setKind(item, passage, kind)),
    },
    { weight: 2, arbitrary: edit(words, (text) => (item) => edits.setAnswer(item, text)) },
    edit(n, words, (place, text) => (item) => edits.setWrong(item, place, text)),
    edit(n, fc.constantFrom('', 'Mine', 'my own'), (place, text) => (item) => edits.setAccepted(item, place, text)),
    edit(
      n,
      words,
      (place, term) => (item) => edits.setPair(item, place, { term, definition: term && `meaning ${place}` }),
    ),
    edit(fc.nat(3), (place) => (item) => edits.markRight(item, place)),
    edit(fc.constantFrom('3', '4', '-40 C'), (variant) => (item) => edits.refuseVariant(item, variant)),
    edit(fc.constantFrom('', 'Why?'), (text) => (item) => edits.setQuestion(item, text)),
    edit(() => edits.reverseStatement),
    edit(fc.boolean(), (isTrue) => (item, passage) => edits.markStatement(item, passage, isTrue)),
    n.map(
      (place) =>
        ({ editor, ids }) =>
          editor.move(ids[0], place),
    ),
    fc.constant(({ editor }) => editor.undo()),
  );
  const BELONGS_TO = {
    3: 'three',
    4: 'four',
    Dalton: 'John Dalton',
    'United States': 'the United States',
    '-40 C': '−40 °C',
  };
  const property = fc.asyncProperty(fc.array(action, { minLength: 4, maxLength: 25, size: 'max' }), async (actions) => {
    const opened = open();
    for (const act of actions) act(opened);
    const screen = onScreen(opened.editor.sheet);
    for (const { right } of screen) {
      for (const variant of right.slice(1).filter((text) => text in BELONGS_TO))
        expect(right[0]).toBe(BELONGS_TO[variant]);
    }
    for (const format of Object.keys(FORMATS))
      await expectMarks(format, await writeWorksheet(opened.editor.sheet, format), screen);
  });
  await fc.assert(property, { seed: 5, numRuns: 15 });
});
