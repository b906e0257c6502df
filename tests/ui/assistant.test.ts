import { expect, test } from 'vitest';
import { textAt } from '../../src/text/span.ts';
import { completeItem, rewriteItem } from '../../src/ui/worksheet/assistant.ts';
import { wrongOf } from '../../src/worksheet/derive.ts';
import { Editor, inMemory } from '../../src/worksheet/editor.ts';
import { EMPTY_ITEM } from '../../src/worksheet/worksheet.ts';

const [FIRST, SECOND] = ['Marie Curie was born in Warsaw.', 'She discovered radium in Paris.'];
const text = `${FIRST} ${SECOND}`;
const spanOf = (words) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length });

/** It says what it was asked about. */
const generator = {
  rewrite: async ({ text, answer, second }) => `${textAt(text, answer)} + ${textAt(text, second)}`,
  draftItem: async ({ text, answer }) => ({
    answer: textAt(text, answer),
    accepted: [],
    cloze: '',
    wrong: [`not ${textAt(text, answer)}`],
  }),
};

function open() {
  const editor = new Editor(inMemory({ id: 'w', title: '', passages: [], items: [] }));
  const origin = { passage: { title: '', text }, answer: spanOf('radium'), second: spanOf(FIRST) };
  return { editor, id: editor.add({ ...EMPTY_ITEM, question: 'What?', answer: 'radium' }, { origin }) };
}

test.each([
  ['radium', `radium + ${FIRST}`],
  ['Paris', `Paris + ${FIRST}`],
  ['Warsaw', `Warsaw + ${SECOND}`],
  ['polonium', 'What?'],
])('Rewrite asks about the answer as it is now, %s, and keeps both sentences', async (answer, question) => {
  const { editor, id } = open();
  editor.edit(id, { answer });
  await rewriteItem(editor, generator, id);
  expect(editor.item(id).question).toBe(question);
});

test('what arrives for an answer that has been retyped meanwhile is dropped, and is asked for again', async () => {
  const { editor, id } = open();
  const late = [completeItem(editor, generator, id), rewriteItem(editor, generator, id)];
  editor.edit(id, { answer: 'Paris' });
  await Promise.all(late);
  expect([editor.item(id).question, wrongOf(editor.item(id))]).toEqual(['What?', []]);
  await completeItem(editor, generator, id);
  expect(wrongOf(editor.item(id))).toEqual(['not Paris']);
});
