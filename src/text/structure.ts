/** What a document says about its own text, as spans beside the plain text. Each list is in the order of the text. */

import type { Span } from './span.ts';
import type { Splice } from './splice.ts';

export interface Heading extends Span {
  /** From 1, the highest, to 6. */
  readonly level: number;
}

/** An item's own text, without its bullet and without the items under it. */
export interface ListItem extends Span {
  /** The index in `items` of the item that it stands under. */
  readonly parent?: number;
}

export interface Structure {
  readonly headings: readonly Heading[];
  /** Words and short phrases in bold, in italics, underlined or highlighted. */
  readonly terms: readonly Span[];
  readonly items: readonly ListItem[];
  /** Marks such as `[unreadable equation]`, each in the place of something that a file holds. */
  readonly unreadable: readonly Span[];
}

export interface StructuredText {
  readonly text: string;
  readonly structure: Structure;
}

export const NO_STRUCTURE: Structure = { headings: [], terms: [], items: [], unreadable: [] };

const UNREADABLE_KINDS = ['equation', 'symbol', 'text', 'picture', 'chart', 'object', 'page'] as const;
const UNREADABLE_MARK = new RegExp(String.raw`\[unreadable (${UNREADABLE_KINDS.join('|')})\]`, 'g');

export type UnreadableKind = (typeof UNREADABLE_KINDS)[number];

export function unreadableMark(kind: UnreadableKind): string {
  return `[unreadable ${kind}]`;
}

/** A mark is known by its words, so it is still one after its text has been copied somewhere without structure. */
export function findUnreadable(text: string): (Span & { readonly kind: UnreadableKind })[] {
  return Array.from(text.matchAll(UNREADABLE_MARK), ({ index, 0: mark, 1: kind }) => ({
    start: index,
    end: index + mark.length,
    kind: kind as UnreadableKind,
  }));
}

/** For each item, how many items it stands under. */
export function itemDepths(items: readonly ListItem[]): number[] {
  const depths: number[] = [];
  for (const { parent } of items) depths.push(parent === undefined ? 0 : (depths[parent] ?? 0) + 1);
  return depths;
}

/**
 * The structure after an edit, much as a word processor would keep it. `edited` is the text with the splice applied,
 * and `pasted` is the structure of the splice's own text.
 */
export function followEdit(structure: Structure, splice: Splice, edited: string, pasted = NO_STRUCTURE): Structure {
  const place = <T extends Span>(span: T): T => ({
    ...span,
    start: span.start + splice.start,
    end: span.end + splice.start,
  });
  const followLine = <T extends Span>(line: T) => wholeLines(lineAfter(line, splice), edited);
  const placeLine = <T extends Span>(line: T) => wholeLines(place(line), edited);

  const headings = [...structure.headings.map(followLine), ...pasted.headings.map(placeLine)];
  const terms = [...structure.terms.map((term) => termAfter(term, splice)), ...pasted.terms.map(place)];
  const offset = structure.items.length;
  const originals = [
    ...structure.items,
    ...pasted.items.map((item) => (item.parent === undefined ? item : { ...item, parent: item.parent + offset })),
  ];
  const items = originals.map((item, index) => (index < offset ? followLine(item) : placeLine(item)));
  const lines = new Set<Span>(inOrder([...headings, ...items]));
  const isKept = <T extends Span>(line: T | undefined): line is T => line !== undefined && lines.has(line);
  return {
    headings: inOrder(headings.filter(isKept)),
    terms: inOrder(terms),
    items: relink(inOrder(items.filter(isKept)), items, originals),
    unreadable: findUnreadable(edited).map(({ start, end }) => ({ start, end })),
  };
}

function growthOf({ start, end, text }: Splice): number {
  return text.length - (end - start);
}

/** What is typed inside a term joins it, and what is typed at either end does not. */
function termAfter(term: Span, splice: Splice): Span | undefined {
  const growth = growthOf(splice);
  if (splice.start >= term.end) return term;
  if (splice.end <= term.start) return { start: term.start + growth, end: term.end + growth };
  const [keepsHead, keepsTail] = [splice.start > term.start, splice.end < term.end];
  if (keepsHead && keepsTail && !splice.text.includes('\n')) return { start: term.start, end: term.end + growth };
  if (keepsHead) return { start: term.start, end: splice.start };
  return keepsTail ? { start: splice.end + growth, end: term.end + growth } : undefined;
}

/** What is typed anywhere on a heading or an item joins it. A new line break ends it, or moves it down from its start. */
function lineAfter<T extends Span>(line: T, splice: Splice): T | undefined {
  const growth = growthOf(splice);
  if (splice.start > line.end) return line;
  if (splice.end < line.start) return { ...line, start: line.start + growth, end: line.end + growth };
  const breaks = splice.text.includes('\n');
  if (splice.start > line.start) {
    return { ...line, end: breaks || splice.end >= line.end ? splice.start : line.end + growth };
  }
  if (splice.end < line.end) {
    return { ...line, start: splice.start + splice.text.lastIndexOf('\n') + 1, end: line.end + growth };
  }
  const isRetyped = splice.start === line.start && splice.end === line.end && !breaks;
  return isRetyped ? { ...line, end: line.end + growth } : undefined;
}

/** A heading or an item runs to the end of its line, and is one no more once it is joined to the line above. */
function wholeLines<T extends Span>(line: T | undefined, text: string): T | undefined {
  if (!line || line.end <= line.start || (line.start > 0 && text[line.start - 1] !== '\n')) return undefined;
  const lineEnd = text.indexOf('\n', line.end);
  const end = lineEnd < 0 ? text.length : lineEnd;
  return end === line.end ? line : { ...line, end };
}

/** Sorted, and without any that overlaps the one before it. */
function inOrder<T extends Span>(spans: readonly (T | undefined)[]): T[] {
  const kept: T[] = [];
  for (const span of spans.filter((span) => span !== undefined).sort((a, b) => a.start - b.start)) {
    if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  }
  return kept;
}

/** An item whose parent was deleted moves up under the nearest ancestor that is left. `followed` matches `originals`. */
function relink(
  kept: readonly ListItem[],
  followed: readonly (ListItem | undefined)[],
  originals: readonly ListItem[],
): ListItem[] {
  const indexes = new Map<ListItem | undefined, number>(kept.map((item, index) => [item, index]));
  return kept.map(({ start, end, parent: ancestor }) => {
    while (ancestor !== undefined && !indexes.has(followed[ancestor])) ancestor = originals[ancestor]?.parent;
    return ancestor === undefined ? { start, end } : { start, end, parent: indexes.get(followed[ancestor]) };
  });
}
