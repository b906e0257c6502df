/** What a system wrote: one file, with a row for each text. */

import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jsonLines, readJsonLines } from '../usable/json-lines.ts';
import type { QuizWriter } from './checkout.ts';
import type { QuizText } from './texts.ts';

const QUESTIONS_PER_TEXT = 6;

export interface Item {
  /** The text's id. */
  readonly passage: string;
  readonly question: string;
  readonly answer: string;
  readonly wrong: readonly string[];
}

export interface Row {
  readonly id: string;
  readonly subject: string;
  readonly asked: number;
  readonly items: readonly Item[];
  readonly notes: readonly string[];
}

const fileOf = (folder: string, name: string): string => join(folder, `${name}.jsonl`);

export async function writeSystem(
  folder: string,
  name: string,
  write: QuizWriter,
  texts: readonly QuizText[],
): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(fileOf(folder, name), '');
  for (const text of texts) {
    const { id, subject } = text;
    const quiz = await write(text, QUESTIONS_PER_TEXT);
    const items = quiz.items.map(({ question, answer, wrong }) => ({ passage: id, question, answer, wrong }));
    const row: Row = { id, subject, asked: QUESTIONS_PER_TEXT, items, notes: quiz.notes };
    await appendFile(fileOf(folder, name), jsonLines([row]));
    console.error(`${id}: ${items.length} of ${QUESTIONS_PER_TEXT}`);
  }
}

/** Keeps only the texts that all the systems have, so that their figures compare. */
export async function readSystems(folder: string, names: readonly string[]): Promise<Map<string, Row[]>> {
  const systems = await Promise.all(names.map((name) => readJsonLines<Row>(fileOf(folder, name))));
  const isShared = ({ id }: Row): boolean => systems.every((rows) => rows.some((row) => row.id === id));
  return new Map(names.map((name, i) => [name, systems[i]?.filter(isShared) ?? []]));
}
