import { expect, test } from 'vitest';
import { QuizCollector } from '../../src/quiz/collector.ts';
import { supplyChoices } from '../../src/ui/worksheet/assistant.ts';
import { rememberScope, replaceItem } from '../../src/ui/worksheet/replace.ts';
import { SpareChoices } from '../../src/ui/worksheet/spare-choices.ts';
import { wrongOf } from '../../src/worksheet/derive.ts';
import { Editor, inMemory } from '../../src/worksheet/editor.ts';
import { setAnswer } from '../../src/worksheet/edits.ts';
import { EMPTY_ITEM } from '../../src/worksheet/worksheet.ts';

const RIVERS = ['Nile', 'Rhine', 'Seine', 'Volga', 'Indus'];
const passage = { title: 'Rivers', text: RIVERS.join(', ') };

function written(answer) {
  const start = passage.text.indexOf(answer);
  const content = {
    question: `Which is ${answer}?`,
    answer,
    cloze: 'It is _____.',
    accepted: [],
    wrong: ['a', 'b', 'c'],
  };
  return { item: { ...content, kind: 'choice', place: 0 }, answer: { start, end: start + answer.length } };
}

/** It replaces a question by one on the first river that the request leaves open. */
const generator = {
  async replacementQuestion({ options: { existing, rejected, excludedTerms = [] } }) {
    const taken = [...excludedTerms, ...[...existing, ...rejected].map(({ answer }) => answer)];
    const free = RIVERS.find((river) => !taken.includes(river));
    return free && written(free);
  },
  spareChoices: async ({ answer, text }) => [`not ${answer}`, `from ${text}`],
};

function sheetOf(...rivers) {
  const editor = new Editor(inMemory({ id: 'w', title: '', passages: [], items: [] }));
  const collector = new QuizCollector(editor, passage, { kind: 'choice', count: 2, seed: 0, twoSentenceShare: 0 });
  for (const river of rivers) collector.add(written(river));
  const answers = () => editor.sheet.items.map(({ answer }) => answer);
  return { editor, answers, ids: editor.sheet.items.map(({ id }) => id) };
}

test('a replacement keeps the marks and the right letter, and either Undo brings back every edit', async () => {
  const { editor, ids } = sheetOf('Nile', 'Rhine');
  editor.edit(ids[0], {
    question: 'Mine?',
    wrong: ['x'],
    cloze: 'My _',
    accepted: ['Nil'],
    marks: 3,
    status: 'edited',
  });
  const mine = editor.item(ids[0]);
  const { action } = await replaceItem(editor, generator, ids[0]);
  const fresh = editor.item(ids[0]);
  expect(fresh).toMatchObject({ answer: 'Seine', cloze: undefined, accepted: [], marks: 3, place: mine.place });
  expect([wrongOf(fresh), fresh.status, fresh.source.answer]).toEqual([
    ['a', 'b', 'c'],
    'generated',
    written('Seine').answer,
  ]);

  editor.undo();
  expect(editor.item(ids[0])).toEqual(mine);
  editor.redo();
  editor.edit(ids[1], { marks: 2 });
  action.run();
  expect([editor.item(ids[0]), editor.item(ids[1]).marks]).toEqual([mine, 2]);
});

test('replacements bring no unticked term, none that was turned down, and not the same one twice', async () => {
  const { editor, ids, answers } = sheetOf('Nile', 'Rhine');
  rememberScope(editor, passage.text, { excludedTerms: ['Seine'] });
  await Promise.all(ids.map((id) => replaceItem(editor, generator, id)));
  expect(answers()).toEqual(['Volga', 'Indus']);
  expect((await replaceItem(editor, generator, ids[0])).text).toContain('No other good question');
  expect(answers()).toEqual(['Volga', 'Indus']);
});

test('a question that is typed in while its replacement is written stays', async () => {
  const { editor, ids } = sheetOf('Nile');
  const replacing = replaceItem(editor, generator, ids[0]);
  editor.edit(ids[0], { question: 'Mine?' });
  expect((await replacing).text).toContain('changed meanwhile');
  expect(editor.item(ids[0]).question).toBe('Mine?');
});

test('swapping goes round the spares and back to the first choice, and forgets them when the answer changes', async () => {
  const { editor, ids } = sheetOf('Nile');
  const host = { editor, item: editor.item(ids[0]), requestUpdate() {} };
  const spares = new SpareChoices(host, async ({ answer }) => [`${answer} 1`, 'A', `${answer} 2`], Boolean);
  const swapped = async () => {
    await spares.swap(1);
    return wrongOf(editor.item(ids[0])).join();
  };
  editor.edit(ids[0], { wrong: ['a', 'b', 'c'], accepted: ['A'] });
  expect([await swapped(), await swapped(), await swapped()]).toEqual(['a,Nile 1,c', 'a,Nile 2,c', 'a,b,c']);
  editor.edit(ids[0], { answer: 'Po' });
  expect([spares.offered, await swapped()]).toEqual([[], 'a,Po 1,c']);
});

test('a typed question gets choices, from a passage that holds its answer, unless the teacher has typed one', async () => {
  const { editor } = sheetOf('Nile');
  const supplied = async (answer, fields = {}) => {
    const id = editor.add({ ...EMPTY_ITEM, kind: 'choice', question: 'Which?', ...fields });
    editor.edit(id, setAnswer(editor.item(id), answer));
    await supplyChoices(editor, generator, id, 'Mars is red.');
    return wrongOf(editor.item(id));
  };
  expect(await supplied('Mars')).toEqual(['not Mars', 'from Mars is red.']);
  expect(await supplied('the Volga')).toEqual(['not the Volga', `from ${passage.text}`]);
  expect(await supplied('Etna')).toEqual(['not Etna', 'from undefined']);
  expect(await supplied('Mars', { wrong: ['Venus'] })).toEqual(['Venus']);
});
