import type { Generator } from '../../worker/generator-client.ts';
import type { Editor } from '../../worksheet/editor.ts';
import { type Item, WRONG_CHOICES } from '../../worksheet/worksheet.ts';

/** Wordings that each item has had, so that "Rewrite" does not go back to one. */
const earlierWordings = new Map<string, string[]>();

export function randomPlace(): number {
  return Math.floor(Math.random() * (WRONG_CHOICES + 1));
}

export function blankItem(): Omit<Item, 'id'> {
  return {
    kind: 'short',
    question: '',
    cloze: '',
    answer: '',
    accepted: [],
    wrong: [],
    place: randomPlace(),
    status: 'written',
  };
}

/** Has the model supply an item's other kinds. Whatever the teacher has typed in the meantime stands. */
export async function completeItem(editor: Editor, generator: Generator, id: string): Promise<void> {
  const asked = editor.item(id);
  const origin = asked && editor.originOf(asked);
  if (!origin) return;
  const { question, kind } = asked;
  const draft = await generator.draftItem({ text: origin.passage.text, answer: origin.answer, question, kind });
  const item = editor.item(id);
  if (item?.answer !== asked.answer) return;
  editor.supply(id, {
    cloze: item.cloze || draft.cloze,
    accepted: item.accepted.length > 0 ? item.accepted : draft.accepted,
    wrong: item.wrong.length > 0 ? item.wrong : draft.wrong,
  });
}

/** Has the model word an item's question afresh. Gives a line that says what came of it. */
export async function rewriteItem(editor: Editor, generator: Generator, id: string): Promise<string> {
  const asked = editor.item(id);
  const origin = asked && editor.originOf(asked);
  if (!origin) return 'Only a question from a passage can be rewritten.';
  const seen = [...(earlierWordings.get(id) ?? []), asked.question];
  const question = await generator.rewrite({ text: origin.passage.text, answer: origin.answer, seen });
  if (question === undefined) return 'No other good question was found for this answer.';
  if (editor.item(id)?.question !== asked.question)
    return 'The question was changed meanwhile, so it was not rewritten.';
  earlierWordings.set(id, seen);
  editor.edit(id, { question, status: 'generated' });
  return `Rewritten: ${question}`;
}
