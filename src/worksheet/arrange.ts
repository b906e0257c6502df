/** Edits that reach beyond one question. */

import type { Random } from '../decode/random.ts';
import type { Editor } from './editor.ts';
import { evenPlaces, hasFixedOrder } from './letters.ts';
import { outlineOf, questionsIn } from './outline.ts';
import type { ChoiceQuestion, Question } from './question.ts';
import { EMPTY_SECTION } from './worksheet.ts';

/** Gives a word bank to the run of blanks that holds this one, under the section that opens it or a new one. */
export function addWordBank(editor: Editor, id: string): void {
  const { items } = editor.sheet;
  const own = items.findIndex((item) => item.id === id);
  const above = items.findLastIndex(({ kind }, place) => place < own && kind !== 'blank');
  const opening = items[above];
  if (opening?.kind === 'section') editor.edit(opening.id, { wordBank: true });
  else editor.addSection({ ...EMPTY_SECTION, wordBank: true }, { before: items[above + 1]?.id });
}

function movable(questions: readonly Question[]): ChoiceQuestion[] {
  return questions.filter((question) => question.kind === 'choice').filter(({ choices }) => !hasFixedOrder(choices));
}

/** Whether one letter is right so often that a student could notice. */
export function isLopsided(questions: readonly Question[]): boolean {
  const asked = movable(questions).filter(({ choices }) => choices.length > 1);
  const fairShare = asked.reduce((sum, { choices }) => sum + 1 / choices.length, 0);
  const uses = asked.map(({ right }) => asked.filter((other) => other.right === right).length);
  return Math.max(0, ...uses) > Math.ceil(1.25 * fairShare) + 1;
}

export function spreadRightAnswers(editor: Editor, random: Random): void {
  const asked = movable(questionsIn(outlineOf(editor.sheet)));
  const places = evenPlaces(
    asked.map(({ choices }) => choices.length),
    random,
  );
  // Empty choices go to the end, so that a place is its letter.
  const fields = asked.map(
    ({ item, choices, right }, n) => [item.id, { place: places[n] ?? 0, wrong: choices.toSpliced(right, 1) }] as const,
  );
  editor.editAll(new Map(fields));
}
