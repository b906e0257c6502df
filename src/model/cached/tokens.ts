/** What each use feeds the model. It mirrors objective.py and views.py in training/, and tests hold the two together. */

import { CLS, HL, MASK, SEP } from '../../text/pieces.ts';
import type { Span } from '../../text/span.ts';
import { type Fill, type Mode, type Query, STYLES } from '../model.ts';

export const ROLES = {
  passage: 0,
  answer: 1,
  marker: 2,
  word: 3,
  blank: 4,
  asked: 5,
  start: 6,
  end: 7,
  verdict: 8,
} as const;

export const MODES: Readonly<Record<Mode, number>> = { 'one-sentence': 0, 'two-sentences': 1 };

export interface Token {
  readonly piece: number;
  readonly position: number;
  readonly role: number;
  /** Only on the question's side. `remaining` is 0 where the length is not given, and an open neighbour is [MASK]. */
  readonly context?: {
    readonly remaining: number;
    readonly style: number;
    readonly left: number;
    readonly right: number;
  };
}

export function passageTokens(pieces: readonly number[], answer: Span | undefined, passageStart: number): Token[] {
  const as = (role: number, part: readonly number[]): Omit<Token, 'position'>[] =>
    part.map((piece) => ({ piece, role }));
  const body = answer
    ? [
        ...as(ROLES.passage, pieces.slice(0, answer.start)),
        ...as(ROLES.marker, [HL]),
        ...as(ROLES.answer, pieces.slice(answer.start, answer.end)),
        ...as(ROLES.marker, [HL]),
        ...as(ROLES.passage, pieces.slice(answer.end)),
      ]
    : as(ROLES.passage, pieces);
  const rest = [...body, ...as(ROLES.passage, [SEP])].map((token, i) => ({ ...token, position: passageStart + i }));
  return [{ piece: CLS, position: 0, role: ROLES.passage }, ...rest];
}

/** `last` and the fills before it, in the order in which they were filled. */
export function history(last: Fill | undefined): Fill[] {
  const fills: Fill[] = [];
  for (let fill = last; fill; fill = fill.before) fills.push(fill);
  return fills.reverse();
}

/** A slot as its word, for later slots to read, or with no `word` as the [MASK] that predicts it. */
export function slotToken(slot: number, query: Query, earlier: readonly Fill[], word?: number): Token {
  const { length, style = 'classroom' } = query;
  const at = (place: number): number => earlier.find((fill) => fill.slot === place)?.piece ?? MASK;
  const remaining = length === undefined ? 0 : length - slot;
  return {
    piece: word ?? MASK,
    position: slot + 1,
    role: word === undefined ? ROLES.blank : ROLES.word,
    context: { remaining, style: STYLES.indexOf(style), left: slot === 0 ? CLS : at(slot - 1), right: at(slot + 1) },
  };
}

function unsized(piece: number, position: number, role: number, left: number, right = MASK): Token {
  return { piece, position, role, context: { remaining: 0, style: 0, left, right } };
}

function inOrder(question: readonly number[], role: number): Token[] {
  return question.map((piece, i) => unsized(piece, i + 1, role, question[i - 1] ?? CLS));
}

/** The first two point at the answer's start and end. They are read together with the passage. */
export function answeringTokens(question: readonly number[]): Token[] {
  return [unsized(MASK, 0, ROLES.start, MASK), unsized(MASK, 0, ROLES.end, MASK), ...inOrder(question, ROLES.asked)];
}

/** The last one gives the verdict. Each sees those before it. */
export function verdictTokens(question: readonly number[], far: readonly number[]): Token[] {
  const flagged = (token: Token): Token => (far.includes(token.piece) ? { ...token, role: ROLES.marker } : token);
  return [...inOrder(question, ROLES.word).map(flagged), unsized(MASK, 0, ROLES.verdict, question.at(-1) ?? CLS)];
}

/** The last one gives the rating. All see each other. */
export function ratingTokens(question: readonly number[]): Token[] {
  const words = question.map((piece, i) =>
    unsized(piece, i + 1, ROLES.asked, question[i - 1] ?? CLS, question[i + 1] ?? SEP),
  );
  return [...words, unsized(MASK, 0, ROLES.verdict, MASK)];
}
