import { CITATION, HYPHENATED_BREAK } from './clean.ts';
import { neighbourhood } from './paragraphs.ts';
import { overlaps, type Span, textAt } from './span.ts';

const LETTERS = String.raw`(?:(?!\p{Script=Han})[\p{L}\p{N}]\p{M}*)+`;
const JOINT = String.raw`${HYPHENATED_BREAK}|\u00ad|(?<=\d)[.,:/](?=\d)|['’](?![sS]\b)`;
const INITIALS = String.raw`(?:\p{L}\.){2,}`;
const WORD = new RegExp(
  String.raw`(?<citation>${CITATION})|${INITIALS}|${LETTERS}(?:(?:${JOINT})${LETTERS})*|\p{Script=Han}`,
  'gu',
);
const PAIRS = ['()', '[]', '{}', '“”', '‘’'];
const LONGEST_WORD = 200;

function count(text: string, mark: string): number {
  return text.split(mark).length - 1;
}

/** Takes in the bracket or quote at either end whose other half is inside. */
function balanced(text: string, span: Span): Span {
  let { start, end } = span;
  for (const [open = '', close = ''] of PAIRS) {
    const inside = text.slice(start, end);
    const surplus = count(inside, open) - count(inside, close);
    if (surplus > 0 && text[end] === close) end++;
    if (surplus < 0 && text[start - 1] === open) start--;
  }
  if (count(text.slice(start, end), '"') % 2 === 1) {
    if (text[end] === '"') end++;
    else if (text[start - 1] === '"') start--;
  }
  return { start, end };
}

/** The whole words that a selection touches, without the spaces, punctuation and citation marks at its ends. */
export function snapToWords(text: string, selection: Span): Span | undefined {
  if (selection.end <= selection.start) return undefined;
  const around = neighbourhood(text, selection, LONGEST_WORD);
  let words: Span | undefined;
  for (const match of textAt(text, around).matchAll(WORD)) {
    const word = { start: around.start + match.index, end: around.start + match.index + match[0].length };
    if (!match.groups?.citation && overlaps(word, selection)) words = { start: (words ?? word).start, end: word.end };
  }
  if (!words) return undefined;
  // Signs that were selected with a word are part of the answer: $5, -40, 12%, C++.
  const lead = /(?:[\p{Sc}\p{Sm}#@]|(?<!\S)-)*$/u.exec(text.slice(selection.start, words.start).slice(-4))?.[0] ?? '';
  const trail = /^[%‰°+#>]*/.exec(text.slice(words.end, selection.end))?.[0] ?? '';
  return balanced(text, { start: words.start - lead.length, end: words.end + trail.length });
}
