/** The part of a passage that the model reads. Training builds the same windows (training/…/windows.py). */

import { ParsedText } from './parsed-text.ts';
import { overlaps, type Span } from './span.ts';
import type { Token, Tokenizer } from './tokenizer.ts';

export interface Window {
  readonly tokens: readonly Token[];
  /** A range of `tokens`. */
  readonly answer: Span;
}

export interface Budget {
  readonly window: number;
  readonly longestWindow: number;
}

function located(tokens: readonly Token[], answer: Span): Window {
  const inside = (token: Token): boolean => overlaps(token, answer);
  return { tokens, answer: { start: Math.max(0, tokens.findIndex(inside)), end: tokens.findLastIndex(inside) + 1 } };
}

/** Whole words on both sides of the answer, for a sentence that is too long to read. */
function cut({ tokens, answer }: Window, longest: number): readonly Token[] {
  const spare = Math.max(0, longest - (answer.end - answer.start));
  let start = Math.max(0, answer.start - Math.max(spare >> 1, spare - (tokens.length - answer.end)));
  let end = Math.max(answer.end, start + longest);
  while (start < answer.start && tokens[start]?.continues) start++;
  while (end > answer.end && tokens[end]?.continues) end--;
  return tokens.slice(start, end);
}

/** The answer's sentence, then whole earlier and later ones of its paragraph while they fit and are complete. */
function sentencesAround(tokenizer: Tokenizer, parsed: ParsedText, answer: Span, budget: Budget): readonly Token[] {
  const all = parsed.paragraphsAt(answer).flatMap((paragraph) => parsed.sentencesOf(paragraph));
  const own = all.filter((sentence) => overlaps(sentence, answer));
  let tokens = (own.length > 0 ? own : [answer]).flatMap((sentence) => parsed.tokens(tokenizer, sentence));
  if (tokens.length > budget.longestWindow) return cut(located(tokens, answer), budget.longestWindow);
  for (const sentence of all.filter(({ end }) => end <= answer.start).reverse()) {
    const earlier = parsed.tokens(tokenizer, sentence);
    if (tokens.length + earlier.length > budget.window || !parsed.isComplete(sentence)) break;
    tokens = [...earlier, ...tokens];
  }
  for (const sentence of all.filter(({ start }) => start >= answer.end)) {
    const later = parsed.tokens(tokenizer, sentence);
    if (tokens.length + later.length > budget.window || !parsed.isComplete(sentence)) break;
    tokens = [...tokens, ...later];
  }
  return tokens;
}

/** A punctuation mark that the text lacks, so it covers none of it. */
function markAt(tokenizer: Tokenizer, mark: string, at: number): Token[] {
  return tokenizer.split(mark).map((token) => ({ ...token, start: at, end: at, spaced: false }));
}

/** The sentences around the answer. A list item often lacks a subject, so it is read as "Its heading: the item." */
export function windowAround(tokenizer: Tokenizer, text: string | ParsedText, answer: Span, budget: Budget): Window {
  const parsed = ParsedText.around(text, answer);
  const subject = parsed.subjectOf(answer);
  if (!subject) return located(sentencesAround(tokenizer, parsed, answer, budget), answer);

  const opening = [...parsed.tokens(tokenizer, subject), ...markAt(tokenizer, ':', subject.end)];
  const added = opening.length + 1;
  const room = { window: budget.window - added, longestWindow: budget.longestWindow - added };
  const item = sentencesAround(tokenizer, parsed, answer, room);
  const last = item.at(-1);
  const stop = last && !/[.?!;,"”]/.test(last.text) ? markAt(tokenizer, '.', last.end) : [];
  return located([...opening, ...item, ...stop], answer);
}

/** A window with one more sentence, which need not be next to it, in the passage's order. */
export function withSentence(window: Window, sentence: readonly Token[]): Window {
  const { tokens, answer } = window;
  const added = sentence.filter((token) => !tokens.some((other) => overlaps(token, other)));
  const shift = added.filter((token) => token.start < (tokens[answer.start]?.start ?? 0)).length;
  return {
    tokens: [...tokens, ...added].sort((a, b) => a.start - b.start),
    answer: { start: answer.start + shift, end: answer.end + shift },
  };
}

export function piecesOf(tokens: readonly Token[]): number[] {
  return tokens.map((token) => token.piece);
}

/** Tokens grouped into their words. Each punctuation mark is a word. */
export function wordsIn(tokens: readonly Token[]): Token[][] {
  const words: Token[][] = [];
  for (const token of tokens) {
    const last = words.at(-1);
    if (token.continues && last) last.push(token);
    else words.push([token]);
  }
  return words;
}
