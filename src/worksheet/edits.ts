/** What each control of an item changes. Nothing that the teacher typed is altered by typing elsewhere. */

import { placeOfAnswer } from './answer-place.ts';
import { choiceFields, clozeFor, statementOf, wrongOf } from './derive.ts';
import { isFilled, isSameAnswer } from './typed-text.ts';
import type { Item, ItemKind, Pair, Passage } from './worksheet.ts';

export type ItemFields = Partial<Omit<Item, 'id'>>;

const EMPTY_PAIR: Pair = { term: '', definition: '' };

/** An approval was given to the words as they were. */
function edited({ status }: Item): ItemFields {
  return { status: status === 'written' ? 'written' : 'edited' };
}

/** For a change that leaves the model's question as it was, and so makes it no more the teacher's own. */
function unapproved({ status }: Item): ItemFields {
  return status === 'approved' ? { status: 'generated' } : {};
}

function withEntry<Value>(list: readonly Value[], place: number, value: Value, filler: Value): Value[] {
  return Array.from({ length: Math.max(list.length, place + 1) }, (_, n) =>
    n === place ? value : (list[n] ?? filler),
  );
}

export function setQuestion(item: Item, question: string): ItemFields {
  return { question, ...edited(item) };
}

/** Wrong choices that are in view stay, and are the teacher's from then on. */
export function setAnswer(item: Item, answer: string): ItemFields {
  // An answer that is only being typed out further is still the one that its alternatives were meant for.
  const isContinued = item.acceptedFor === item.answer && answer.startsWith(item.answer);
  return {
    answer,
    ...edited(item),
    ...(item.kind === 'choice' && wrongOf(item).length > 0 && { wrong: wrongOf(item) }),
    ...(isContinued && { acceptedFor: answer }),
  };
}

export function setAccepted(item: Item, place: number, text: string): ItemFields {
  const isOnlyOne = item.accepted.every((other, n) => n === place || !isFilled(other));
  return { accepted: withEntry(item.accepted, place, text, ''), ...(isOnlyOne && confirmAccepted(item)) };
}

export function confirmAccepted({ answer }: Item): ItemFields {
  return { acceptedFor: answer };
}

export function refuseVariant({ refused }: Item, variant: string): ItemFields {
  return { refused: [...refused, variant] };
}

/** `place` counts the wrong choices only. */
export function setWrong(item: Item, place: number, text: string): ItemFields {
  return { wrong: withEntry(wrongOf(item), place, text, '') };
}

/** Makes the choice at `place` the right one. The choices stay in order, and the old answer's alternatives go. */
export function markRight(item: Item, place: number): ItemFields {
  const { texts, right } = choiceFields(item);
  if (place === right) return {};
  return { answer: texts[place] ?? '', wrong: texts.toSpliced(place, 1), place, accepted: [], ...edited(item) };
}

export function setStatement(item: Item, passage: Passage | undefined, statement: string): ItemFields {
  return { statement, isTrue: statementOf(item, passage).isTrue, ...unapproved(item) };
}

/** Changes the key, and leaves the statement as it reads. */
export function markStatement(item: Item, passage: Passage | undefined, isTrue: boolean): ItemFields {
  const shown = statementOf(item, passage);
  return isTrue === shown.isTrue ? {} : { statement: shown.text, isTrue, ...unapproved(item) };
}

/** Puts the answer or a wrong choice into the sentence, whichever is not there now. */
export function reverseStatement(item: Item, passage: Passage | undefined): ItemFields {
  return { statement: undefined, isTrue: !statementOf(item, passage).isTrue, ...unapproved(item) };
}

export function setPair(item: Item, place: number, sides: Partial<Pair>): ItemFields {
  const pairs = withEntry(item.pairs, place, { ...EMPTY_PAIR, ...item.pairs[place], ...sides }, EMPTY_PAIR);
  return { pairs, ...edited(item) };
}

/** The highlighted sentence is no use for an answer that it does not hold, unless the teacher typed that beside it. */
function clozeOnSwitching(item: Item, passage: Passage | undefined): string | undefined {
  if (item.cloze || !item.source || placeOfAnswer(item, passage)) return item.cloze || undefined;
  return item.kind === 'blank' ? clozeFor(item, passage) : '';
}

export function setKind(item: Item, passage: Passage | undefined, kind: ItemKind): ItemFields {
  const isRepeat = (choice: string): boolean => isFilled(choice) && isSameAnswer(choice, item.answer);
  return {
    kind,
    cloze: clozeOnSwitching(item, passage),
    // The model is asked again after this, and Undo must bring back what it had supplied before.
    generated: item.generated,
    ...(kind === 'choice' && item.wrong?.some(isRepeat) && { wrong: item.wrong.map((w) => (isRepeat(w) ? '' : w)) }),
  };
}
