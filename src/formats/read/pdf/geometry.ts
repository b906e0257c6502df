/** Things on a page. Measures are in points, from the top left of the page as its text is read. */

import type { Run } from '../blocks.ts';

export interface Placed {
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  /** Of the type: one em. */
  readonly size: number;
}

/** A glyph, or glyphs side by side in one font. */
export interface Piece extends Placed, Run {
  readonly font: string;
  /** The file draws a space before it. */
  readonly spaced?: boolean;
}

/** The box around something that is drawn and is not text. */
export interface Shape {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Text on one baseline with no wide gap in it. */
export interface Line extends Placed {
  readonly runs: readonly Run[];
  /** That of its runs, with raised and lowered ones unmarked. */
  readonly text: string;
}

export interface Page {
  readonly number: number;
  readonly height: number;
  /** In the order in which the file draws them. */
  readonly lines: readonly Line[];
  /** It shows something, and none of that is text. */
  readonly isPicture: boolean;
}

/** The value that carries the most weight. */
export function commonest<T>(
  things: readonly T[],
  measure: (thing: T) => number,
  weigh: (thing: T) => number = () => 1,
): number | undefined {
  const weights = new Map<number, number>();
  for (const thing of things) weights.set(measure(thing), (weights.get(measure(thing)) ?? 0) + weigh(thing));
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The size of the type that most of the text is set in. */
export function bodySize(lines: readonly (Placed & { readonly text: string })[]): number {
  return (
    commonest(
      lines,
      (line) => Math.round(line.size * 2) / 2,
      (line) => line.text.length,
    ) ?? 0
  );
}

/** Those that share a baseline, top to bottom, and left to right within a row. */
export function rowsOf<T extends Placed>(things: readonly T[]): T[][] {
  const rows: T[][] = [];
  for (const thing of things.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (row?.[0] && thing.baseline - row[0].baseline < 0.5 * thing.size) row.push(thing);
    else rows.push([thing]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** Gives a function that finds the things whose baselines lie between two heights. */
export function byBaseline<T extends Placed>(things: readonly T[]): (from: number, to: number) => T[] {
  const sorted = things.toSorted((a, b) => a.baseline - b.baseline);
  const firstFrom = (height: number): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle]?.baseline ?? 0) < height) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return (from, to) => sorted.slice(firstFrom(from), firstFrom(to));
}

export function extentOf(things: readonly Pick<Placed, 'left' | 'right'>[]): Pick<Placed, 'left' | 'right'> {
  return {
    left: things.reduce((least, { left }) => Math.min(least, left), Number.POSITIVE_INFINITY),
    right: things.reduce((most, { right }) => Math.max(most, right), Number.NEGATIVE_INFINITY),
  };
}
