/** What a system wrote: a folder with a file of rows for each measure. */

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Highlight, highlightKey } from './dev-set.ts';
import { readJsonLines } from './json-lines.ts';

export const SLIDER_LENGTHS = [8, 14, 22];

export interface SavedQuestion {
  readonly question: string;
  readonly tokens: number;
  readonly logProbability: number;
  readonly usable?: number | undefined;
  /** These three only where it was checked. */
  readonly confidence?: number;
  readonly passed?: boolean;
  readonly green?: boolean;
}

export interface Row extends Highlight {
  readonly measure: 'default' | `slider-${number}` | 'two-sentences';
  /** Empty where the highlight was refused, or nothing was offered. */
  readonly shown: readonly SavedQuestion[];
  readonly candidates?: readonly SavedQuestion[];
  /** From a new highlight to the quick question, and to the judged one. */
  readonly milliseconds?: { readonly first: number; readonly judged: number };
}

async function readSystem(folder: string): Promise<Row[]> {
  const files = await readdir(folder);
  return (await Promise.all(files.map((file) => readJsonLines<Row>(join(folder, file))))).flat();
}

/** Systems that share a measure keep only the highlights that they all have, so that their figures compare. */
export async function readSystems(folder: string, names: readonly string[]): Promise<Map<string, Row[]>> {
  const systems = await Promise.all(names.map((name) => readSystem(join(folder, name))));
  const key = (row: Row): string => `${row.measure} ${highlightKey(row)}`;
  const held = systems.map((rows) => new Set(rows.flatMap((row) => [row.measure, key(row)])));
  // In two-sentence mode each system suggests its own answers.
  const shared = (row: Row): boolean =>
    row.measure === 'two-sentences' || held.every((keys) => !keys.has(row.measure) || keys.has(key(row)));
  return new Map(names.map((name, i) => [name, systems[i]?.filter(shared) ?? []]));
}
