/** Blind lists for a rater, and the ratings that come back. data/rating.md says how to rate. */

import { existsSync } from 'node:fs';
import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { seeded, shuffled } from '../src/decode/random.ts';
import { jsonLines, readJsonLines, readText } from './usable/json-lines.ts';

interface OfPassage {
  readonly passage: string;
}

export interface Rubric<Item> {
  /** Equal for two items that need only one rating. */
  key(item: Item): string;
  /** The letters that may stand at each place of a rating. */
  readonly letters: readonly string[];
}

export interface Layout<Item> {
  /** What each file starts with. */
  readonly preface: string;
  fileCount(items: readonly Item[]): number;
  /** One passage and its items. `number` gives an item the next number of the list. */
  lines(items: readonly [Item, ...Item[]], number: (item: Item) => number): string[];
}

/** An item's letters, if it has any. */
export type Ratings<Item> = (item: Item) => string | undefined;

/** The list's items in the order of their numbers. The rater does not need it. */
const KEY = 'key.jsonl';

export function groups<Item>(items: readonly Item[], key: (item: Item) => string): [Item, ...Item[]][] {
  const grouped = new Map<string, [Item, ...Item[]]>();
  for (const item of items) grouped.set(key(item), [item, ...(grouped.get(key(item)) ?? [])]);
  return [...grouped.values()];
}

export async function readRatings<Item>({ key }: Rubric<Item>, path: string): Promise<Ratings<Item>> {
  const rows = existsSync(path) ? await readJsonLines<Item & { rating: string }>(path) : [];
  const letters = new Map(rows.map((row) => [key(row), row.rating]));
  return (item) => letters.get(key(item));
}

/** A passage's questions stay in one file, so that one rater compares them. Returns what it did. */
export async function writeList<Item extends OfPassage>(
  { key }: Rubric<Item>,
  layout: Layout<Item>,
  folder: string,
  items: readonly Item[],
  ratings: Ratings<Item>,
): Promise<string> {
  if (existsSync(folder)) throw new Error(`${folder} exists, and answers to a list in it would lose their key.`);
  const unrated = [...new Map(items.map((item) => [key(item), item])).values()].filter((item) => !ratings(item));
  const fileCount = layout.fileCount(unrated);
  const files = new Map<number, string>();
  const numbered: Item[] = [];
  for (const ofPassage of groups(shuffled(unrated, seeded(1)), ({ passage }) => passage)) {
    const file = Math.floor((numbered.length * fileCount) / unrated.length);
    const lines = layout.lines(ofPassage, (item) => numbered.push(item));
    files.set(file, `${files.get(file) ?? layout.preface}${lines.join('\n')}\n\n`);
  }
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, KEY), jsonLines(numbered));
  await Promise.all([...files.values()].map((text, i) => writeFile(join(folder, `${i + 1}.txt`), text)));
  return `${numbered.length} questions to rate, in ${files.size} files in ${folder}.`;
}

/** Keeps nothing unless every answer can be read. A question keeps its first rating. Returns what it did. */
export async function keepAnswers<Item>(
  rubric: Rubric<Item>,
  folder: string,
  files: readonly string[],
  path: string,
): Promise<string> {
  const [items, ratings] = await Promise.all([readJsonLines<Item>(join(folder, KEY)), readRatings(rubric, path)]);
  const pattern = new RegExp(`^(\\d+)(${rubric.letters.map((letters) => `[${letters}]`).join('')})$`);
  const wanted = rubric.letters.map((letters) => `one of ${[...letters].join(' ')}`).join(', then ');
  const answered = new Map<Item, string>();
  for (const file of files) {
    for (const answer of (await readText(file)).match(/[^\s,]+/g) ?? []) {
      const [, number, rating] = pattern.exec(answer) ?? [];
      const item = items[Number(number) - 1];
      if (!item || !rating) {
        throw new Error(`${file} holds "${answer}", not a number from 1 to ${items.length} and ${wanted}.`);
      }
      if (!ratings(item) && !answered.has(item)) answered.set(item, rating);
    }
  }
  await appendFile(path, jsonLines([...answered].map(([item, rating]) => ({ ...item, rating }))));
  const left = items.filter((item) => !ratings(item) && !answered.has(item)).length;
  return `Kept ${answered.size} ratings. ${left} questions of the list have none.`;
}
