/** The passages in a backup: those that were on the page, whether or not a question comes from them. */

import * as z from 'zod/mini';
import { applySplice, spliceBetween } from '../text/splice.ts';
import { newId } from '../worksheet/worksheet.ts';
import { transact, writeNow } from './database.ts';
import { span, time } from './schemas.ts';

export const savedPassage = z.object({
  title: z.string(),
  text: z.string(),
  highlight: z.optional(span),
  edits: z.optional(z.readonly(z.array(z.object({ answer: span, text: z.string() })))),
  updated: time,
});

export type SavedPassage = z.infer<typeof savedPassage>;

export function listPassages(): Promise<SavedPassage[]> {
  return transact(['drafts', 'draftTexts'], 'readonly', async (transaction) => {
    const records = await transaction.objectStore('drafts').getAll();
    const passages = await Promise.all(
      records.map(async ({ id, splice, ...rest }) => {
        const base = await transaction.objectStore('draftTexts').get(id);
        return { ...rest, text: applySplice(base ?? '', splice) };
      }),
    );
    return passages.filter(({ text }) => text.trim());
  });
}

/** Adds those that this browser lacks, and says how many that was. */
export async function addPassages(passages: readonly SavedPassage[]): Promise<number> {
  const fingerprint = ({ title, text, edits = [] }: SavedPassage): string => JSON.stringify([title, text, edits]);
  const known = new Set((await listPassages()).map(fingerprint));
  const missing = passages.filter((passage) => !known.has(fingerprint(passage)));
  await writeNow(['drafts', 'draftTexts'], (transaction) =>
    missing.flatMap(({ text, ...rest }) => {
      const id = newId();
      const record = { ...rest, id, splice: spliceBetween(text, text) };
      return [transaction.objectStore('drafts').put(record), transaction.objectStore('draftTexts').put(text, id)];
    }),
  );
  return missing.length;
}
