/** What a question may look like. Every rule tests a partly filled question, so it holds in any order. */

import { AUXILIARIES, FUNCTION_WORDS, QUESTION_WORDS } from '../text/english.ts';
import { FULL_STOP, QUESTION_MARK } from '../text/pieces.ts';
import { OPEN } from './hypothesis.ts';
import type { Lexicon } from './lexicon.ts';

export interface Rules {
  /** Pieces that a rule may force, so the model must be asked about them by name. */
  readonly needed: readonly number[];
  /** Pieces that `allows` may count on to finish a word begun with a copied piece. Too many to name in every search. */
  completing(): readonly number[];
  /** Whether the open slots can still be filled to make a sound question. The last slot is for its end mark. */
  allows(slots: readonly number[]): boolean;
  givesAway(slots: readonly number[]): boolean;
}

export interface Material {
  readonly vocabulary: readonly string[];
  readonly lexicon: Lexicon;
  readonly window: readonly number[];
  readonly answer: readonly number[];
  /** The pieces of the teacher's opening and kept words. */
  readonly kept?: readonly number[];
}

const PAIRS = ['()', '[]', '{}'];
const CANNOT_OPEN = /^[^\p{L}\p{N}"$£€]/u;
const CANNOT_CLOSE = /^(?:[,:/&\p{Pd}\p{Sc}]|an|the|and|or|its|their)$/u;
const PAUSE = /^[,:/\p{Pd}]$/u;

export function occursIn(whole: readonly number[], run: readonly number[]): boolean {
  return whole.some((_, at) =>
    run.every((piece, i) => piece === whole[at + i] || (piece === OPEN && at + i < whole.length)),
  );
}

/** A pair of pieces may come twice, or a piece twice running, only inside a run that the passage has too. */
function repeats(slots: readonly number[], window: readonly number[]): boolean {
  const firstSeen = new Map<string, number>();
  return slots.some((piece, slot) => {
    const next = slots[slot + 1];
    if (piece === OPEN || next === OPEN || next === undefined) return false;
    const earlier = firstSeen.get(`${piece} ${next}`);
    if (earlier === undefined) firstSeen.set(`${piece} ${next}`, slot);
    return (earlier !== undefined || piece === next) && !occursIn(window, slots.slice(earlier ?? slot, slot + 2));
  });
}

/** An open slot is `undefined`, and can supply a missing bracket or quote. */
function canClose(texts: readonly (string | undefined)[]): boolean {
  const unmatched = (marks: readonly (string | undefined)[], open?: string, close?: string): boolean => {
    let room = 0;
    return marks.some((mark) => {
      room += Number(mark === open || mark === undefined) - Number(mark === close);
      return room < 0;
    });
  };
  const quotes = texts.filter((text) => text === '"').length;
  if (quotes % 2 === 1 && !texts.includes(undefined)) return false;
  return PAIRS.every(([open, close]) => !unmatched(texts, open, close) && !unmatched(texts.toReversed(), close, open));
}

function wellPunctuated(texts: readonly (string | undefined)[], mark: number | undefined): boolean {
  const [first = 'a'] = texts;
  const asks = QUESTION_WORDS.has(first) || AUXILIARIES.has(first);
  if (CANNOT_OPEN.test(first) || CANNOT_CLOSE.test(texts.at(-1) ?? '')) return false;
  if (mark === FULL_STOP && (asks || texts.at(-1) === '.')) return false;
  return texts.every((text = '', slot) => {
    const next = texts[slot + 1] ?? '';
    return !((PAUSE.test(text) || text === '(') && (PAUSE.test(next) || next === ')'));
  });
}

export function rulesFor({ vocabulary, lexicon, window, answer, kept = [] }: Material): Rules {
  const telling = answer.slice(
    Math.max(
      0,
      answer.findIndex((piece) => !FUNCTION_WORDS.has(vocabulary[piece] ?? '')),
    ),
  );
  const terms = kept.filter(
    (piece) => /^\p{L}{3}/u.test(vocabulary[piece] ?? '') && !FUNCTION_WORDS.has(vocabulary[piece] ?? ''),
  );
  const count = (pieces: readonly number[], piece: number): number => pieces.filter((each) => each === piece).length;
  const closers = [')', '"', "'", 's'].map((text) => vocabulary.indexOf(text)).filter((piece) => piece >= 0);
  return {
    needed: [QUESTION_MARK, FULL_STOP, ...closers],
    completing: () => lexicon.completing(window),
    allows(slots) {
      const mark = slots.at(-1);
      if (mark !== OPEN && mark !== QUESTION_MARK && mark !== FULL_STOP) return false;
      const body = lexicon.implied(slots.slice(0, -1));
      if (terms.some((piece) => count(body, piece) > count(kept, piece))) return false;
      const texts = body.map((piece) => (piece === OPEN ? undefined : vocabulary[piece]));
      return lexicon.tiles(body) && !repeats(body, window) && wellPunctuated(texts, mark) && canClose(texts);
    },
    givesAway: (slots) => telling.length > 0 && occursIn(slots, telling),
  };
}
