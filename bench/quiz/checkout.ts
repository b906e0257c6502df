/** Makes quizzes through a checkout's public library, so that another commit is measured by the same code. */

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ItemContent } from '../../src/worksheet/worksheet.ts';
import type { QuizText } from './texts.ts';

type Library = typeof import('../../src/node.ts');

export interface Quiz {
  /** In the text's order. */
  readonly items: readonly ItemContent[];
  readonly notes: readonly string[];
  /** From the request to the first question, and to the end. */
  readonly milliseconds: { readonly first: number; readonly all: number };
}

/** Writes multiple-choice questions. */
export type QuizWriter = (text: QuizText, count: number) => Promise<Quiz>;

export async function openCheckout(folder: string, seed: number): Promise<QuizWriter> {
  const library: Library = await import(pathToFileURL(resolve(folder, 'src/node.ts')).href);
  const engine = await library.openEngine({ threads: 1 });
  return async ({ fileName, contents }, count) => {
    const { text, title, structure } = await library.readDocument(fileName, Buffer.from(contents));
    const options = { ...library.DEFAULT_QUIZ, kind: 'choice', count, seed, title, structure } as const;
    const made: { item: ItemContent; start: number; after: number }[] = [];
    const notes: string[] = [];
    const started = performance.now();
    for await (const event of library.makeQuiz(engine, text, options)) {
      const after = performance.now() - started;
      if (event.type === 'item') made.push({ item: event.item, start: event.answer.start, after });
      if (event.type === 'done') notes.push(...event.notes);
    }
    const all = performance.now() - started;
    const items = made.toSorted((a, b) => a.start - b.start).map(({ item }) => item);
    return { items, notes, milliseconds: { first: made[0]?.after ?? all, all } };
  };
}
