import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textAt } from '../../src/text/span.ts';
import { applyChanges, revised } from '../../src/worksheet/changes.ts';
import { Editor } from '../../src/worksheet/editor.ts';
import { passageOf } from '../../src/worksheet/worksheet.ts';
import { item, worksheet } from '../store/examples.ts';

function open(sheet = worksheet('w', [], { title: '' })) {
  const target = {
    sheet,
    journal: [],
    apply(changes, passages = []) {
      this.journal.push(...changes);
      this.sheet = revised(this.sheet, changes, passages);
    },
  };
  return { editor: new Editor(target), target };
}

const TEXT = 'Ravi sold 12 apples on Monday at the market. On Friday he picked 12 pears in the orchard.';

function origin(text, words, title = 'Fruit') {
  const start = text.lastIndexOf(words);
  return { origin: { passage: { title, text }, answer: { start, end: start + words.length } } };
}

const ids = ({ items }) => items.map(({ id }) => id).join('');

describe('any run of edits', () => {
  const pick = (editor, n) => editor.sheet.items[n % editor.sheet.items.length]?.id ?? 'gone';
  const action = fc.oneof(
    fc.string().map((title) => (editor) => editor.setDetails({ title })),
    fc
      .constantFrom(TEXT, `At first, ${TEXT}`, 'Quite another text about pears.')
      .map((text) => (editor) => editor.add(item('new'), origin(text, 'pears'))),
    fc.tuple(fc.nat(), fc.string(), fc.constantFrom('typing', undefined)).map(
      ([n, question, group]) =>
        (editor) =>
          editor.edit(pick(editor, n), { question }, group),
    ),
    fc.tuple(fc.nat(), fc.nat(5)).map(
      ([n, place]) =>
        (editor) =>
          editor.move(pick(editor, n), place),
    ),
    fc.nat().map((n) => (editor) => editor.remove(pick(editor, n))),
  );
  const start = worksheet('w', [item('a'), item('b'), item('c')]);
  const afterEdits = (check) =>
    fc.assert(
      fc.property(fc.array(action, { maxLength: 20 }), (actions) => {
        const opened = open(start);
        for (const act of actions) act(opened.editor);
        check(opened);
      }),
      { seed: 5, numRuns: 300 },
    );

  test('is undone and redone exactly, passages included', () => {
    afterEdits(({ editor }) => {
      const end = editor.sheet;
      while (editor.canUndo) editor.undo();
      expect(editor.sheet).toEqual(start);
      while (editor.canRedo) editor.redo();
      expect(editor.sheet).toEqual(end);
    });
  });

  test('ends the same when its journal is written again after a write failed half way', () => {
    afterEdits(({ editor, target: { journal } }) => {
      // The first change is lost, those behind it land, and the retry sends them all.
      const order = { type: 'order', ids: editor.sheet.items.map(({ id }) => id) };
      const { title, items } = applyChanges(start, [...journal.slice(1), ...journal, order]);
      expect({ ...editor.sheet, title, items }).toEqual(editor.sheet);
    });
  });
});

test('a run of typing in one field is one step to undo', () => {
  const { editor } = open(worksheet('w', [item('a')]));
  for (const question of ['W', 'Wh', 'Why']) editor.edit('a', { question }, 'question');
  editor.edit('a', { answer: 'Because' }, 'answer');
  editor.undo();
  expect(editor.item('a')).toEqual(item('a', { question: 'Why' }));
  editor.undo();
  expect(editor.item('a')).toEqual(item('a'));
});

test('undo leaves alone what another tab has done since', () => {
  const { editor, target } = open(worksheet('w', [item('a'), item('b')]));
  editor.edit('a', { question: 'Mine?' });
  editor.move('b', 0);
  target.apply([
    { type: 'edit', id: 'a', fields: { answer: 'Theirs' } },
    { type: 'insert', item: item('c'), before: 'a' },
  ]);
  editor.undo();
  editor.undo();
  expect(editor.item('a')).toEqual(item('a', { answer: 'Theirs' }));
  expect(ids(editor.sheet)).toBe('acb');
});

test('undo wipes nothing that another tab typed later, in a field, the title or a new question', () => {
  const { editor, target } = open(worksheet('w', [item('a')]));
  for (const question of ['M', 'Mine']) editor.edit('a', { question }, 'question');
  editor.setDetails({ title: 'Mine' });
  const id = editor.add(item('new'));
  target.apply([
    { type: 'edit', id: 'a', fields: { question: 'Mine, and theirs' } },
    { type: 'details', fields: { title: 'Theirs' } },
    { type: 'edit', id, fields: { answer: 'Theirs' } },
  ]);
  const before = editor.sheet;
  expect([editor.undo(), editor.undo(), editor.undo()]).toEqual([false, false, false]);
  expect([editor.sheet, editor.canUndo, editor.canRedo]).toEqual([before, false, false]);
});

test('typing while a quiz is being made splits neither its undo nor the typing’s', () => {
  const { editor } = open(worksheet('w', [item('a')]));
  for (const question of ['W', 'Wh', 'Why']) {
    const id = editor.add(item('new'), { batch: 'quiz' });
    editor.supply(id, { answer: '', accepted: [], cloze: '', wrong: [] });
    editor.edit('a', { question }, 'question');
  }
  editor.undo();
  expect([editor.item('a'), editor.sheet.items.length]).toEqual([item('a'), 4]);
  editor.undo();
  expect([editor.sheet.items, editor.canUndo]).toEqual([[item('a')], false]);
});

test('a deleted question is put back in its place, with its passage, after later edits', () => {
  const { editor } = open(worksheet('w', [item('a')]));
  const added = editor.item(editor.add(item('new'), { ...origin(TEXT, '12'), before: 'a' }));
  const putBack = editor.remove(added.id);
  expect(editor.sheet.passages).toEqual([]);
  editor.setDetails({ title: 'Later' });
  putBack();
  expect(editor.sheet).toMatchObject({ title: 'Later', items: [added, item('a')], passages: [{ text: TEXT }] });
});

describe('a passage that is edited between two questions', () => {
  test.each([
    ['before the answer', `Yesterday, ${TEXT}`],
    ['after the answer', `${TEXT} They were ripe.`],
    ['on both sides', `Yesterday, ${TEXT} They were ripe.`],
    ['right beside the answer', TEXT.replace('12 pears', '12 ripe pears')],
  ])('%s is kept once, and the first answer stays on its own words', (_, edited) => {
    const { editor } = open();
    const id = editor.add(item('first'), origin(TEXT, '12'));
    editor.add(item('second'), origin(edited, 'Monday'));
    expect(editor.sheet.passages.map(({ text }) => text)).toEqual([edited]);
    expect(editor.item(id).source.answer.start).toBe(edited.lastIndexOf('12'));
  });

  test.each([
    ['loses the answer', TEXT.replace('12 pears', 'some pears')],
    ['is another text with the same words', 'On Monday there were 12 of them.'],
  ])('and %s is kept beside the old one', (_, edited) => {
    const { editor } = open();
    const first = editor.add(item('first'), origin(TEXT, '12'));
    editor.add(item('second'), origin(edited, 'Monday'));
    expect(editor.sheet.passages.map(({ text }) => text)).toEqual([TEXT, edited]);
    const added = editor.item(first);
    expect(textAt(passageOf(added, editor.sheet.passages).text, added.source.answer)).toBe('12');
  });
});

test('the first passage names an untitled worksheet, and never a titled one', () => {
  const titles = ['', 'Monday quiz'].map((title) => {
    const { editor } = open(worksheet('w', [], { title }));
    editor.add(item('a'), origin(TEXT, '12'));
    return editor.sheet.title;
  });
  expect(titles).toEqual(['Fruit', 'Monday quiz']);
});
