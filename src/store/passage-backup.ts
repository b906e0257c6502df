/** The passages in a backup: those that were on the page, whether or not a question comes from them. */

import * as z from 'zod/mini';
import { newId } from '../worksheet/worksheet.ts';
import { writeNow } from './database.ts';
import { recordOf } from './draft-writer.ts';
import { drafts } from './drafts.ts';
import { position, span, structure, time } from './schemas.ts';

const wording = z.object({
  id: z.string(),
  text: z.string(),
  by: z.enum(['teacher', 'model']),
  tokens: z.optional(position),
  answer: z.optional(span),
  answerText: z.string(),
});

export const savedPassage = z.object({
  title: z.string(),
  text: z.string(),
  structure,
  highlight: z.optional(span),
  wordings: z.array(wording),
  updated: time,
});

export type SavedPassage = z.infer<typeof savedPassage>;

export async function listPassages(): Promise<SavedPassage[]> {
  const passages: SavedPassage[] = [];
  for (const { id, updated } of await drafts.list()) {
    const draft = await drafts.read(id);
    // Parsing leaves out the state of the page's controls.
    if (draft) passages.push(savedPassage.parse({ ...draft, updated }));
  }
  return passages;
}

/** Adds those that this browser lacks, and says how many that was. */
export async function addPassages(passages: readonly SavedPassage[]): Promise<number> {
  const fingerprint = ({ title, text, wordings }: SavedPassage): string =>
    JSON.stringify([title, text, wordings.map((one) => one.text).sort()]);
  const known = new Set((await listPassages()).map(fingerprint));
  const missing = passages.filter((passage) => !known.has(fingerprint(passage)));
  await writeNow(['drafts', 'draftTexts'], (transaction) =>
    missing.flatMap(({ updated, ...passage }) => {
      const id = newId();
      return [
        transaction.objectStore('drafts').put(recordOf({ ...passage, id }, updated)),
        transaction.objectStore('draftTexts').put(passage.text, id),
      ];
    }),
  );
  return missing.length;
}
