/** The database's stores and records, in the present version. */

import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { Splice } from '../text/splice.ts';
import type { Change } from '../worksheet/changes.ts';
import type { Passage, Worksheet } from '../worksheet/worksheet.ts';
import type { Draft, Preview } from './draft.ts';

/** A worksheet as it stood when its journal was last folded in. Its items name their passages. */
export interface WorksheetRecord extends Omit<Worksheet, 'passages'> {
  /** Milliseconds since 1970. */
  readonly updated: number;
}

export interface JournalEntry {
  readonly worksheet: string;
  readonly changes: readonly Change[];
  readonly updated: number;
}

export interface DraftRecord extends Omit<Draft, 'text'>, Preview {
  /** Turns the text under the same key in `draftTexts` into the draft's. */
  readonly splice: Splice;
  readonly updated: number;
}

export interface Schema extends DBSchema {
  worksheets: { key: string; value: WorksheetRecord };
  journal: { key: number; value: JournalEntry; indexes: { worksheet: string } };
  passages: { key: [worksheet: string, passage: string]; value: Passage };
  drafts: { key: string; value: DraftRecord };
  draftTexts: { key: string; value: string };
  backupTarget: { key: string; value: FileSystemFileHandle };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  Mode
>;
