/** Blind lists for a rater, and the ratings that come back. data/rating.md says how to rate. */

import { existsSync } from 'node:fs';
import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { seeded, shuffled } from '../../src/decode/random.ts';
import { snapToWords } from '../../src/text/highlight.ts';
import { textAt } from '../../src/text/span.ts';
import { type Highlight, highlightKey, inUtf16, type Passages } from './dev-set.ts';
import { jsonLines, readJsonLines, readText } from './json-lines.ts';

export interface Item extends Highlight {
  readonly question: string;
}

/** An item's letter, if it has one. */
export type Ratings = (item: Item) => string | undefined;

const QUESTIONS_PER_FILE = 700;
/** The list's items in the order of their numbers. The rater does not need it. */
const KEY = 'key.jsonl';

const itemKey = (item: Item): string => `${highlightKey(item)} ${item.question}`;
const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

export async function readRatings(path: string): Promise<Ratings> {
  const rows = existsSync(path) ? await readJsonLines<Item & { rating: string }>(path) : [];
  const letters = new Map(rows.map((row) => [itemKey(row), row.rating]));
  return (item) => letters.get(itemKey(item));
}

function groups(items: readonly Item[], key: (item: Item) => string): [Item, ...Item[]][] {
  const grouped = new Map<string, [Item, ...Item[]]>();
  for (const item of items) grouped.set(key(item), [item, ...(grouped.get(key(item)) ?? [])]);
  return [...grouped.values()];
}

/** A passage's questions stay in one file, so that one rater compares them. Returns what it did. */
export async function writeList(
  folder: string,
  items: readonly Item[],
  ratings: Ratings,
  passages: Passages,
): Promise<string> {
  if (existsSync(folder)) throw new Error(`${folder} exists, and answers to a list in it would lose their key.`);
  const unrated = [...new Map(items.map((item) => [itemKey(item), item])).values()].filter((item) => !ratings(item));
  const fileCount = Math.ceil(unrated.length / QUESTIONS_PER_FILE);
  const files: string[] = [];
  const numbered: Item[] = [];
  for (const ofPassage of groups(shuffled(unrated, seeded(1)), ({ passage }) => passage)) {
    const file = Math.floor((numbered.length * fileCount) / unrated.length);
    const text = passages(ofPassage[0].passage);
    const lines = [`PASSAGE ${oneLine(text)}`];
    for (const ofAnswer of groups(ofPassage, highlightKey)) {
      const span = inUtf16(text, ofAnswer[0]);
      lines.push(`ANSWER ${oneLine(textAt(text, snapToWords(text, span) ?? span))}`);
      for (const item of ofAnswer) lines.push(`${numbered.push(item)} ${item.question}`);
    }
    files[file] = `${files[file] ?? ''}${lines.join('\n')}\n\n`;
  }
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, KEY), jsonLines(numbered));
  await Promise.all(files.map((text, i) => writeFile(join(folder, `${i + 1}.txt`), text)));
  return `${numbered.length} questions to rate, in ${files.length} files in ${folder}.`;
}

/** Keeps nothing unless every answer can be read. A question keeps its first rating. Returns what it did. */
export async function keepAnswers(folder: string, files: readonly string[], path: string): Promise<string> {
  const [items, ratings] = await Promise.all([readJsonLines<Item>(join(folder, KEY)), readRatings(path)]);
  const answered = new Map<Item, string>();
  for (const file of files) {
    for (const answer of (await readText(file)).match(/[^\s,]+/g) ?? []) {
      const [, number, letter] = /^(\d+)([Ugfavt])$/.exec(answer) ?? [];
      const item = items[Number(number) - 1];
      if (!item || !letter) {
        throw new Error(`${file} holds "${answer}", not a number from 1 to ${items.length} and one of U g f a v t.`);
      }
      if (!ratings(item) && !answered.has(item)) answered.set(item, letter);
    }
  }
  await appendFile(path, jsonLines([...answered].map(([item, rating]) => ({ ...item, rating }))));
  const left = items.filter((item) => !ratings(item) && !answered.has(item)).length;
  return `Kept ${answered.size} ratings. ${left} questions of the list have none.`;
}
