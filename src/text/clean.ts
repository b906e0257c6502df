/** Undoes what copying from a PDF or a wiki does to text, and remembers where each character came from. */

import type { Span } from './span.ts';

export interface Cleaned {
  readonly text: string;
  /** The range of the original that a range of `text` came from. */
  source(span: Span): Span;
}

export const CITATION = String.raw`\[(?:\d{1,3}(?:\s?[,–-]\s?\d{1,3})*|citation needed|note \d+|edit)\]`;
export const HYPHENATED_BREAK = String.raw`[-\u2010\u00ad][ \t]*(?:\r\n|\r|\n)[ \t]*`;

const NOISE = new RegExp(
  [
    String.raw`(?<broken>(?<=[\p{L}\d])${HYPHENATED_BREAK}(?=[\p{L}\d]))`,
    `(?<gone> ?${CITATION}|[\\u00ad\\u200b\\u2060\\ufeff])`,
    '(?<ligature>[\\ufb00-\\ufb06])',
    String.raw`\s{2,}|[^\S ]`,
  ].join('|'),
  'gu',
);

/** A hyphen after one of these belongs to the word, wherever the line happens to end. */
const COMPOUND_START =
  /(?:^|\P{L})(?:well|self|non|half|long|short|high|low|one|two|three|four|five|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)$/iu;

function keepsHyphen(text: string, at: number, length: number): boolean {
  if (text[at] === '\u00ad') return false;
  const before = /[\p{L}\d]*$/u.exec(text.slice(Math.max(0, at - 30), at))?.[0] ?? '';
  const after = /^[\p{L}\d]*/u.exec(text.slice(at + length, at + length + 30))?.[0] ?? '';
  const sameCase = /\p{Ll}\p{Ll}|\p{Lu}\p{Lu}/u.test(before.slice(-1) + after.slice(0, 1));
  const nearby = text.slice(Math.max(0, at - 2000), at + 2000);
  return !sameCase || COMPOUND_START.test(before) || nearby.includes(`${before}-${after}`);
}

export function clean(text: string, within: Span = { start: 0, end: text.length }): Cleaned {
  const starts: number[] = [];
  const ends: number[] = [];
  let result = '';
  let at = within.start;
  const copyUpTo = (end: number): void => {
    result += text.slice(at, end);
    for (; at < end; at++) {
      starts.push(at);
      ends.push(at + 1);
    }
  };
  for (const match of text.slice(within.start, within.end).matchAll(NOISE)) {
    copyUpTo(within.start + match.index);
    const { broken, gone, ligature } = match.groups ?? {};
    let replacement = gone ? '' : (ligature?.normalize('NFKC') ?? ' ');
    if (broken) replacement = keepsHyphen(text, at, broken.length) ? '-' : '';
    if (replacement === ' ' && result.endsWith(' ')) replacement = '';
    for (const character of replacement) {
      result += character;
      starts.push(at);
      ends.push(at + match[0].length);
    }
    at += match[0].length;
  }
  copyUpTo(within.end);
  return {
    text: result,
    source: ({ start, end }) => ({ start: starts[start] ?? within.end, end: ends[end - 1] ?? within.start }),
  };
}

/** The text on one line, as a reader would type it. */
export function tidy(text: string): string {
  return clean(text).text.trim().normalize('NFC');
}
