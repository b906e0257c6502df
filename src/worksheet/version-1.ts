/**
 * Converts version 1's items, which kept the model's variants and the teacher's own in one list and left both there
 * when the answer was retyped. The highlight in the passage says what the answer was, so most can be told apart.
 */

import { tidy } from '../text/clean.ts';
import { wordsOf } from '../text/english.ts';
import { neighbourhood } from '../text/paragraphs.ts';
import { type Span, textAt } from '../text/span.ts';
import { TYPED_GAP } from './cloze.ts';
import { plainVariants, withoutArticle } from './spellings.ts';
import { isFilled, isSameAnswer } from './typed-text.ts';
import { EMPTY_ITEM, type Item, type ItemContent, type Passage } from './worksheet.ts';

export interface ItemV1 extends ItemContent {
  readonly id: string;
  readonly source?: { readonly passage: string; readonly answer: Span } | undefined;
  readonly status: Item['status'];
}

const PREPOSITION = /^(?:because(?: of)?|in|on|at|by|to|for|from|with|of|into|through|during) +/i;

function isPlainVariant(variant: string, answer: string): boolean {
  return plainVariants(answer.trim()).some((plain) => isSameAnswer(plain, variant));
}

/** Whether version 1's quiz maker could have derived this from `answer`, which `following` comes after in the text. */
function isModelVariant(variant: string, answer: string, following = ''): boolean {
  const core = withoutArticle(answer.replace(PREPOSITION, ''));
  const surname = /^\p{Lu}.* (\p{Lu}\S+)$/u.exec(core)?.[1];
  const abbreviation = /^ \((\p{Lu}{2,6})\)/u.exec(following)?.[1];
  const wordings = [answer, core, core.split(' and ').toReversed().join(' and '), surname, abbreviation];
  return wordings.some((wording) => wording && isPlainVariant(withoutArticle(variant), wording));
}

/** Whether the words on both sides of the gap are still those around the highlight. */
function isFromText(cloze: string, text: string, answer: Span): boolean {
  const sides = cloze.replace(/\b[Aa]\(n\) /, '').split(TYPED_GAP);
  const near = neighbourhood(text, answer, 2 * cloze.length + 100);
  const [before = '', after = ''] = sides.map((side) => wordsOf(side).join(' '));
  const [left = '', right = ''] = [text.slice(near.start, answer.start), text.slice(answer.end, near.end)].map((side) =>
    wordsOf(tidy(side)).join(' '),
  );
  return sides.length === 2 && left.replace(/ ?\ban?$/, '').endsWith(before) && right.startsWith(after);
}

export function fromVersion1(old: ItemV1, passages: readonly Passage[]): Item {
  const { id, kind, question, answer, cloze, place, source } = old;
  const text = passages.find((passage) => passage.id === source?.passage)?.text;
  const accepted = old.accepted.filter((variant) => isFilled(variant) && !isPlainVariant(variant, answer));
  // Version 1 always offered the answer without its article, so the teacher removed it if it is missing.
  const bare = withoutArticle(answer.trim());
  const wasRemoved = bare !== answer.trim() && (cloze || !source) && !old.accepted.some((v) => isSameAnswer(v, bare));
  const item: Item = {
    ...EMPTY_ITEM,
    ...{ id, kind, question, answer, place, accepted, acceptedFor: answer, status: old.status },
    refused: wasRemoved ? [bare] : [],
    ...(source && { source }),
    ...(cloze && { cloze }),
    ...(old.wrong.length > 0 && { wrong: old.wrong }),
  };
  if (!source || text === undefined) return item;

  const original = tidy(textAt(text, source.answer));
  const following = text.slice(source.answer.end, source.answer.end + 10);
  const isRetyped = !isSameAnswer(original, answer);
  const derived = accepted.filter((variant) => isModelVariant(variant, original, following));
  // "Dalton" is still right for "Sir John Dalton", and "3" is not for "three hundred". Only the teacher can tell.
  const isExtended =
    isRetyped && ` ${wordsOf(answer).join(' ')} `.includes(` ${wordsOf(withoutArticle(original)).join(' ')} `);
  // A sentence that was in view when the answer was retyped is the one that the teacher meant.
  const isOwnCloze = (isRetyped && kind === 'blank') || !isFromText(cloze, text, source.answer);
  const { cloze: _, ...withoutCloze } = item;
  const generated = { answer: original, accepted: derived, cloze: isOwnCloze ? '' : cloze, wrong: [] };
  return {
    ...(isOwnCloze ? item : withoutCloze),
    accepted: isExtended ? accepted : accepted.filter((variant) => !derived.includes(variant)),
    acceptedFor: original,
    // With neither, the tab was closed before the model had answered, and it is still to be asked.
    ...((cloze || derived.length > 0) && { generated }),
    status: isRetyped ? 'edited' : old.status,
  };
}
