/** Brings the passages of a version 1 database to version 2. */

import { type Span, textAt } from '../text/span.ts';
import { applySplice } from '../text/splice.ts';
import { NO_STRUCTURE } from '../text/structure.ts';
import { newId } from '../worksheet/worksheet.ts';
import type { Database, DraftRecord, Transaction } from './database-schema.ts';
import { previewOf } from './draft.ts';

interface RecordVersion1 extends Pick<DraftRecord, 'id' | 'title' | 'splice' | 'highlight' | 'updated'> {
  readonly edits?: readonly { readonly answer: Span; readonly text: string }[] | undefined;
}

export async function convertDrafts(_: Database, transaction: Transaction<'versionchange'>): Promise<void> {
  const records: RecordVersion1[] = await transaction.objectStore('drafts').getAll();
  for (const { edits = [], ...record } of records) {
    const text = applySplice((await transaction.objectStore('draftTexts').get(record.id)) ?? '', record.splice);
    const wordings = edits.map((edit) => ({
      ...edit,
      id: newId(),
      by: 'teacher' as const,
      answerText: textAt(text, edit.answer),
    }));
    await transaction.objectStore('drafts').put({ ...record, ...previewOf(text), structure: NO_STRUCTURE, wordings });
  }
}
