/** An item as the student meets it and as it is marked: the one form from which every export is written. */

import { TYPED_GAP } from './cloze.ts';
import { choicesOf, clozeFor, derivedVariants, ownAccepted, statementOf } from './derive.ts';
import { seededBy, unmatchedOrder } from './letters.ts';
import { distinct, isFilled, oneLine, printable } from './typed-text.ts';
import { GAP, type Item, type Pair, type Passage } from './worksheet.ts';

interface Asked {
  readonly item: Item;
  readonly passage: Passage | undefined;
  readonly prompt: string;
  /** For the whole question. */
  readonly marks: number;
}

export interface TypedQuestion extends Asked {
  readonly kind: 'short' | 'blank';
  readonly answer: string;
  /** Everything that is marked right, the answer first. */
  readonly answers: readonly string[];
}

export interface ChoiceQuestion extends Asked {
  readonly kind: 'choice';
  readonly choices: readonly string[];
  readonly right: number;
}

export interface MatchingQuestion extends Asked {
  readonly kind: 'matching';
  readonly pairs: readonly Pair[];
  /** The definitions are lettered in this order of `pairs`. */
  readonly order: readonly number[];
}

export type Question =
  | TypedQuestion
  | ChoiceQuestion
  | MatchingQuestion
  | (Asked & { readonly kind: 'truefalse'; readonly isTrue: boolean })
  | (Asked & { readonly kind: 'open'; readonly answer: string; readonly lines: number });

export const MATCHING_PROMPT = 'Match each term with its definition.';
/** One for each letter. */
export const MOST_PAIRS = 26;

export function isStarted({ term, definition }: Pair): boolean {
  return isFilled(term) || isFilled(definition);
}

export function questionOf(item: Item, passage: Passage | undefined): Question {
  const { kind } = item;
  const asked = { item, passage, prompt: printable(item.question), marks: item.marks };
  const answer = printable(item.answer);
  switch (kind) {
    case 'short':
    case 'blank': {
      const answers = distinct([oneLine(answer), ...ownAccepted(item), ...derivedVariants(item)]).filter(Boolean);
      const prompt = kind === 'blank' ? printable(clozeFor(item, passage)) : asked.prompt;
      return { ...asked, kind, prompt, answer, answers };
    }
    case 'choice':
      return { ...asked, kind, ...choicesOf(item) };
    case 'truefalse': {
      const { text, isTrue } = statementOf(item, passage);
      return { ...asked, kind, prompt: printable(text), isTrue };
    }
    case 'matching': {
      const tidied = (text: string): string => oneLine(printable(text));
      const pairs = item.pairs
        .filter(isStarted)
        .map((pair) => ({ term: tidied(pair.term), definition: tidied(pair.definition) }));
      const order = unmatchedOrder(pairs.length, seededBy(item.id));
      return {
        ...asked,
        kind,
        prompt: asked.prompt || MATCHING_PROMPT,
        marks: item.marks * pairs.length,
        pairs,
        order,
      };
    }
    case 'open':
      return { ...asked, kind, answer, lines: item.lines };
  }
}

const hasRepeats = (texts: readonly string[]): boolean => distinct(texts).length < texts.length;

function choiceProblem({ choices, right }: ChoiceQuestion): string | undefined {
  if (!choices[right]) return 'It has no answer.';
  if (choices.length < 2) return 'It has no wrong choices yet.';
  return hasRepeats(choices) ? 'Two of its choices are the same.' : undefined;
}

function matchingProblem({ pairs }: MatchingQuestion): string | undefined {
  if (pairs.some(({ term, definition }) => !term || !definition)) return 'One of its pairs is half empty.';
  if (pairs.length < 2) return 'It needs two pairs or more.';
  if (pairs.length > MOST_PAIRS) return `It has more than ${MOST_PAIRS} pairs.`;
  if (hasRepeats(pairs.map(({ term }) => term))) return 'Two of its terms are the same.';
  return hasRepeats(pairs.map(({ definition }) => definition)) ? 'Two of its definitions are the same.' : undefined;
}

/** Why a student could not be asked this. */
export function problemOf(question: Question): string | undefined {
  const { kind, prompt } = question;
  if (!prompt) return kind === 'blank' || kind === 'truefalse' ? 'It has no sentence.' : 'It has no question.';
  if (kind === 'blank' && !TYPED_GAP.test(prompt)) return `Its sentence has no gap (${GAP}).`;
  if (kind === 'choice') return choiceProblem(question);
  return kind === 'matching' ? matchingProblem(question) : undefined;
}

/** The right answer in words. Matching has one for each pair, and so none here. */
export function answerOf(question: Question): string {
  if (question.kind === 'choice') return question.choices[question.right] ?? '';
  if (question.kind === 'truefalse') return question.isTrue ? 'True' : 'False';
  return question.kind === 'matching' ? '' : question.answer;
}
