/** Blocks to plain text, with its structure beside it and a note on whatever could not be read. */

import type { Span } from '../../text/span.ts';
import { findUnreadable, type Heading, type ListItem, NO_STRUCTURE, type Structure } from '../../text/structure.ts';
import { type Block, textOf } from './blocks.ts';
import type { ReadResult } from './document.ts';
import { flatten } from './flatten.ts';
import { findNoteMarks } from './note-marks.ts';
import { BULLET, markUnknown } from './symbols.ts';

const MOST_WORDS_IN_TERM = 6;
const MOST_WORDS_IN_BOLD_HEADING = 10;
/** Text that was left out may leave one. */
const SPACE_BEFORE_STOP = /(?<=[\p{L}\p{N}]) (?=[.,;](?:$|\s[^.]))/gu;

export function assemble(blocks: readonly Block[]): ReadResult {
  const marks = findNoteMarks(blocks);
  const paragraphs: string[] = [];
  const headings: Heading[] = [];
  const terms: Span[] = [];
  const items: ListItem[] = [];
  /** The items that the next one may stand under, outermost first. */
  let ancestors: { readonly index: number; readonly depth: number }[] = [];
  let statedLevel = 1;
  let title = '';
  let start = 0;

  for (const original of blocks) {
    const block = withTypedBullet({ ...original, runs: original.runs.filter((run) => !marks.has(run)) });
    const isBoldHeading = blocks.length > 1 && looksLikeHeading(block);
    const level = block.heading ?? (isBoldHeading ? statedLevel + 1 : undefined);
    const { text, emphases } = writeBlock(block, level !== undefined);
    if (!text) continue;
    const span = { start, end: start + text.length };
    const { depth } = block;

    if (level || depth === undefined) ancestors = [];
    if (level) {
      headings.push({ ...span, level: Math.min(level, 6) });
      statedLevel = block.heading ?? statedLevel;
      if (paragraphs.length < 3) title ||= text;
    } else {
      for (const term of emphases.flatMap((emphasis) => termIn(text, emphasis))) {
        terms.push({ start: start + term.start, end: start + term.end });
      }
    }
    if (!level && block.isItem && depth !== undefined) {
      ancestors = ancestors.filter((ancestor) => ancestor.depth < depth);
      const parent = ancestors.at(-1)?.index;
      ancestors.push({ index: items.length, depth });
      items.push(parent === undefined ? span : { ...span, parent });
    }
    paragraphs.push(text);
    start = span.end + 2;
  }
  return withUnreadable(title, paragraphs.join('\n\n'), { ...NO_STRUCTURE, headings, terms, items });
}

/** Finds a text's unreadable marks, and says what they are. */
export function withUnreadable(title: string, text: string, structure: Structure): ReadResult {
  const marks = findUnreadable(text);
  const counts = new Map<string, number>();
  for (const { kind } of marks) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  counts.delete('page'); // The PDF's reader names those by their numbers.
  const notes = [...counts].map(([kind, count]) => {
    const things = `${count} ${kind.replace('text', 'passage')}${count > 1 ? 's' : ''}`;
    return `${things} could not be read. Look for [unreadable ${kind}] in the text, and type what is missing there. Until then, no question is asked about that sentence.`;
  });
  const unreadable = marks.map(({ start, end }) => ({ start, end }));
  return { title, text, structure: { ...structure, unreadable }, notes };
}

/** A paragraph that opens with a bullet is a list item, whatever the file calls it. */
function withTypedBullet(block: Block): Block {
  const [first, ...others] = block.runs;
  const opening = (first?.text ?? '') + (others[0]?.text.slice(0, 3) ?? '');
  const bullet = !first?.kind && (BULLET.exec(opening) ?? /^[-–*] (?=\p{L}{2}|[AI] )/u.exec(opening));
  if (!first || !bullet || (block.isCell && bullet[0].length >= textOf(block.runs).length)) return block;
  const runs = [{ ...first, text: first.text.slice(bullet[0].length) }, ...others];
  return { ...block, runs, isItem: true, depth: block.depth ?? 0 };
}

/** Many people make a heading by setting a short line in bold. */
function looksLikeHeading({ runs, depth, isCell }: Block): boolean {
  if (depth !== undefined || isCell || !runs.every((run) => run.bold || !run.text.trim())) return false;
  const text = textOf(runs).trim();
  return (
    text.split(' ').length <= MOST_WORDS_IN_BOLD_HEADING &&
    /\p{L}{2}/u.test(text) &&
    !/\n|[.,;!]$|^(?:Fig|Figure|Table)\.? \d/.test(text)
  );
}

function writeBlock(block: Block, isHeading: boolean): { text: string; emphases: Span[] } {
  const pieces: string[] = [];
  const emphases: { start: number; end: number }[] = [];
  let length = 0;
  /** White space is held back until a word follows it. */
  let pending = '';
  const breaks = isHeading ? 0 : block.isItem ? 1 : 2;
  const space = (white: string) => '\n'.repeat(Math.min(breaks, white.split('\n').length - 1)) || ' ';

  for (const run of flatten(block.runs)) {
    const body = markUnknown(run.text.trim()).replace(/\s+/g, space).replace(SPACE_BEFORE_STOP, '');
    pending += run.text.slice(0, run.text.length - run.text.trimStart().length);
    const isEmphasised = run.bold || run.emphasised;
    if (!body) {
      // Two terms with a plain space between them stay two.
      if (!isEmphasised) emphases.push({ start: length, end: Number.NaN });
      continue;
    }
    const gap = length === 0 || !pending || (pending === ' ' && /^[.,;](?:\s|$)/.test(body)) ? '' : space(pending);
    const [start, end] = [length + gap.length, length + gap.length + body.length];
    const open = emphases.at(-1);
    if (isEmphasised && open?.end === length && !gap.includes('\n')) open.end = end;
    else if (isEmphasised) emphases.push({ start, end });
    pieces.push(gap, body);
    length = end;
    pending = run.text.slice(run.text.trimEnd().length);
  }
  return { text: pieces.join(''), emphases: emphases.filter(({ start, end }) => end > start) };
}

/** The emphasised words without the punctuation around them, if they are few enough to be a term. */
function termIn(text: string, { start, end }: Span): Span[] {
  const emphasised = text.slice(start, end);
  if (emphasised.split(/\s/).length > MOST_WORDS_IN_TERM || !/\p{L}{2}|\d{2}/u.test(emphasised)) return [];
  const isWholeSentence = end - start === text.length && /\s.*[.?!]$/.test(emphasised.slice(-100));
  const words = /[\p{L}\p{N}\p{Sc}](?:.*[\p{L}\p{N}\p{M}%⁺⁻])?/su.exec(emphasised);
  if (!words || isWholeSentence || findUnreadable(emphasised).length > 0) return [];
  const closes = words[0].includes('(') && emphasised[words.index + words[0].length] === ')' ? 1 : 0;
  return [{ start: start + words.index, end: start + words.index + words[0].length + closes }];
}
