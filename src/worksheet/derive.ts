/** What follows from an item as it now stands. The editor and every export read an item through these alone. */

import { ParsedText } from '../text/parsed-text.ts';
import { placeOfAnswer } from './answer-place.ts';
import { clozeOf, withGapFilled } from './cloze.ts';
import { plainVariants, spellings } from './spellings.ts';
import { comparable, distinct, isFilled, isSameAnswer, oneLine, printable } from './typed-text.ts';
import { type Generated, type Item, type ItemContent, type Passage, WRONG_CHOICES } from './worksheet.ts';

/** What the model supplied, unless that was for another answer. */
export function generatedFor({ generated, answer }: Item): Generated | undefined {
  return generated && isSameAnswer(generated.answer, answer) ? generated : undefined;
}

export function ownAccepted({ accepted }: Item): string[] {
  return accepted.filter(isFilled).map((text) => oneLine(printable(text)));
}

/** What is marked right besides the answer and the teacher's own alternatives. */
export function derivedVariants(item: Item): string[] {
  const answer = oneLine(printable(item.answer));
  const own = ownAccepted(item);
  const taken = new Set([answer, ...own, ...item.refused].map(comparable));
  const wordings = [...(generatedFor(item)?.accepted ?? []), ...own];
  const variants = distinct([...plainVariants(answer), ...wordings.flatMap(spellings)]);
  return variants.filter((variant) => variant && !taken.has(comparable(variant)));
}

/** Whether the teacher's own alternatives were typed for some other answer, and need a second look. */
export function hasDoubtfulAccepted(item: Item): boolean {
  return ownAccepted(item).length > 0 && !isSameAnswer(item.acceptedFor, item.answer);
}

export function wrongOf(item: Item): readonly string[] {
  return item.wrong ?? generatedFor(item)?.wrong ?? [];
}

/** The choices as the editor shows them: with an empty one for each that is still to be typed. */
export function choiceFields(item: Item): { texts: string[]; right: number } {
  const wrong = wrongOf(item);
  const padded = Array.from({ length: Math.max(WRONG_CHOICES, wrong.length) }, (_, place) => wrong[place] ?? '');
  const right = Math.min(item.place, padded.length);
  return { texts: padded.toSpliced(right, 0, item.answer), right };
}

/** The choices as the student sees them, with no empty ones. */
export function choicesOf(item: Item): { choices: string[]; right: number } {
  const { texts, right } = choiceFields(item);
  const choices = texts.filter((text, place) => place === right || isFilled(text)).map(printable);
  return { choices, right: texts.slice(0, right).filter(isFilled).length };
}

/** The text's sentence around the answer. For an answer that the text does not hold, the one that was highlighted. */
function clozeInText(item: Item, passage: Passage | undefined): string {
  const supplied = generatedFor(item)?.cloze;
  if (supplied || !item.source || !passage) return supplied ?? '';
  const place = placeOfAnswer(item, passage) ?? item.source.answer;
  return clozeOf(passage.text, ParsedText.around(passage.text, place).sentenceAround(place), place);
}

export function clozeFor(item: Item, passage: Passage | undefined): string {
  return item.cloze ?? clozeInText(item, passage);
}

/** Until it is typed in, it is the answer's sentence, with a wrong choice in the answer's place if it is false. */
export function statementOf(item: Item, passage: Passage | undefined): { text: string; isTrue: boolean } {
  if (item.statement !== undefined) return { text: item.statement, isTrue: item.isTrue };
  const wrong = item.isTrue ? undefined : surelyWrong(item)[0];
  return { text: withGapFilled(clozeFor(item, passage), wrong ?? item.answer), isTrue: wrong === undefined };
}

/** Its wrong choices, less any that the answer has since become or that are accepted. */
export function surelyWrong(item: Item): string[] {
  const right = new Set([item.answer, ...item.accepted, ...derivedVariants(item)].map(comparable));
  return wrongOf(item).filter((choice) => isFilled(choice) && !right.has(comparable(choice)));
}

/** The item as the quiz maker needs to know it, so that a new question neither repeats it nor gives it away. */
export function contentOf(item: Item, passage: Passage | undefined): ItemContent {
  const { question, answer, place } = item;
  const kind = item.kind === 'blank' || item.kind === 'truefalse' ? 'blank' : 'short';
  const accepted = [...ownAccepted(item), ...derivedVariants(item)];
  return { kind, question, answer, place, accepted, cloze: clozeFor(item, passage), wrong: wrongOf(item) };
}
