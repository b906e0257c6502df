/** Questions as flashcards. A matching question gives a card for each term. */

import type { Listed } from '../../worksheet/outline.ts';
import { answerKeyOf, lettered, sentenceOf, unmarkable, type WriteOptions } from './writer.ts';

export interface Card {
  /** In lines. */
  readonly front: readonly string[];
  readonly back: string;
}

export function frontsOfCards(question: Listed): Card['front'][] {
  if (question.kind === 'matching') return question.pairs.map(({ term }) => [term]);
  if (question.kind === 'truefalse') return [['True or false?', question.prompt]];
  return [[question.prompt, ...(question.kind === 'choice' ? lettered(question.choices) : [])]];
}

function backOf(question: Listed, card: number): string {
  if (question.kind === 'matching') return question.pairs[card]?.definition ?? '';
  const correction = question.kind === 'truefalse' && !question.isTrue ? sentenceOf(question) : '';
  return correction ? `False. ${correction}` : answerKeyOf(question);
}

export function cardsOf(question: Listed): Card[] {
  return frontsOfCards(question).map((front, card) => ({ front, back: backOf(question, card) }));
}

export function noCard(question: Listed, { termsOnly }: WriteOptions): string | undefined {
  if (termsOnly && question.kind !== 'matching') return 'It is not a term with its definition.';
  if (question.kind === 'open' && !question.answer) return 'It has no model answer for the back of the card.';
  return unmarkable(question);
}
