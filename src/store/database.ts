import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Span } from '../text/span.ts';
import type { Splice } from '../text/splice.ts';
import type { Change } from '../worksheet/changes.ts';
import type { Passage, Worksheet } from '../worksheet/worksheet.ts';
import { convertWorksheets } from './worksheets-version-1.ts';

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

/** The teacher's own wording of the question about one answer. */
export interface Edit {
  readonly answer: Span;
  readonly text: string;
}

export interface DraftRecord {
  readonly id: string;
  readonly title: string;
  /** Turns the text under the same key in `draftTexts` into the draft's. */
  readonly splice: Splice;
  readonly highlight?: Span | undefined;
  readonly edits?: readonly Edit[] | undefined;
  readonly updated: number;
}

interface Schema extends DBSchema {
  worksheets: { key: string; value: WorksheetRecord };
  journal: { key: number; value: JournalEntry; indexes: { worksheet: string } };
  passages: { key: [worksheet: string, passage: string]; value: Passage };
  drafts: { key: string; value: DraftRecord };
  draftTexts: { key: string; value: string };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  Mode
>;

/** It may await requests of its transaction and nothing else, or the transaction ends under it. */
type Migration = (database: Database, transaction: Transaction<'versionchange'>) => void | Promise<void>;

const TO_VERSION_1: readonly Migration[] = [
  (database) => {
    database.createObjectStore('worksheets', { keyPath: 'id' });
    database.createObjectStore('journal', { autoIncrement: true }).createIndex('worksheet', 'worksheet');
    database.createObjectStore('passages');
    database.createObjectStore('drafts', { keyPath: 'id' });
    database.createObjectStore('draftTexts');
  },
];

const TO_VERSION_2: readonly Migration[] = [convertWorksheets];

/** A new format adds a step. A step that has shipped never changes. */
const MIGRATIONS = [TO_VERSION_1, TO_VERSION_2];

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Schema>('askwright', MIGRATIONS.length, {
    async upgrade(database, from, _to, transaction) {
      try {
        for (const migrate of MIGRATIONS.slice(from).flat()) await migrate(database, transaction);
      } catch {
        // Half a migration must never be committed. Opening fails, and the data stays at its old version.
        if (!transaction.error) transaction.abort();
      }
    },
    // A newer Askwright in another tab waits to migrate. From here on, opening fails and its data is left alone.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection;
}

/** Does all of `work` or none of it. Transactions run in the order in which they were asked for. */
export async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  stores: StoreNames<Schema>[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  const transaction = (await connect()).transaction(stores, mode);
  try {
    const [, result] = await Promise.all([transaction.done, work(transaction)]);
    return result;
  } catch (error) {
    // Requests behind the one that failed say only that they were aborted.
    throw transaction.error ?? error;
  }
}

/** Writes without reading and commits at once, so the browser finishes the write even if the tab dies. */
export async function writeNow(
  stores: StoreNames<Schema>[],
  writes: (transaction: Transaction) => Promise<unknown>[],
): Promise<void> {
  await transact(stores, 'readwrite', (transaction) => {
    const requests = writes(transaction);
    transaction.commit();
    return Promise.all(requests);
  });
}

let askedToPersist = false;

/** Asks the browser not to evict our data when space runs low. Firefox asks the teacher, so wait for work worth keeping. */
export function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  // Plain HTTP has no `navigator.storage`. A refusal changes nothing that we do.
  navigator.storage?.persist().catch(() => false);
}
