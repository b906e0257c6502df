/**
 * Lays examples end to end in rows of one size, so that a whole run has one shape and is compiled once.
 * Room that is left over takes further views of the same questions, which share their passage's reading.
 */

import type { EncodedExample } from '../dataset.ts';
import type { View } from './views.ts';

export interface Shape {
  /** In a pass. */
  readonly rows: number;
  /** These three are in a row. */
  readonly tokens: number;
  readonly slots: number;
  readonly examples: number;
}

/** The first view is always trained on, and the others where there is room. */
export interface Entry {
  readonly example: EncodedExample;
  readonly views: readonly View[];
}

export type Row = readonly Entry[];

/** [CLS], [SEP] and the two marks around the answer. */
const SPECIAL = 4;

export function shapeFor(examples: readonly EncodedExample[]): Shape {
  const most = (measure: (example: EncodedExample) => number): number =>
    examples.reduce((greatest, example) => Math.max(greatest, measure(example)), 0);
  const roundUp = (size: number): number => 16 * Math.ceil(size / 16);
  const tokens = roundUp(most(({ pieces, question }) => pieces.length + SPECIAL + 2 * (question.length + 1)));
  const slots = roundUp(
    Math.max(
      tokens / 3,
      most(({ question }) => question.length + 1),
    ),
  );
  return { rows: 2, tokens, slots, examples: 4 };
}

function slotsIn(row: Row): number {
  return row.flatMap(({ views }) => views).reduce((sum, view) => sum + view.targets.length, 0);
}

function tokensIn(row: Row): number {
  return row.reduce((sum, { example }) => sum + example.pieces.length + SPECIAL, 2 * slotsIn(row));
}

export function packRows(entries: readonly Entry[], shape: Shape): Row[] {
  const fits = (row: Row): boolean =>
    row.length <= shape.examples && slotsIn(row) <= shape.slots && tokensIn(row) <= shape.tokens;
  const bare = (entry: Entry): Entry => ({ ...entry, views: entry.views.slice(0, 1) });

  const rows: Entry[][] = [];
  for (const entry of entries.toSorted((a, b) => tokensIn([bare(b)]) - tokensIn([bare(a)]))) {
    const roomy = rows.find((row) => fits([...row, entry].map(bare)));
    if (roomy) roomy.push(entry);
    else rows.push([entry]);
  }

  return rows.map((wanted) => {
    let row = wanted.map(bare);
    const most = Math.max(...wanted.map(({ views }) => views.length));
    for (let count = 2; count <= most; count++) {
      for (const [i, entry] of wanted.entries()) {
        const fuller = row.with(i, { ...entry, views: entry.views.slice(0, count) });
        if (fits(fuller)) row = fuller;
      }
    }
    return row;
  });
}
