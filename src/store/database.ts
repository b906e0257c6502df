import { openDB, type StoreNames } from 'idb';
import type { Database, Schema, Transaction } from './database-schema.ts';
import { convertDrafts } from './drafts-version-1.ts';
import { convertWorksheets } from './worksheets-version-1.ts';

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

const TO_VERSION_2: readonly Migration[] = [
  convertWorksheets,
  convertDrafts,
  (database) => void database.createObjectStore('backupTarget'),
];

/** A new format adds a step. A step that has shipped never changes. */
const MIGRATIONS = [TO_VERSION_1, TO_VERSION_2];

/** Sends `written` after each write by this tab, and `persistence` when the browser has answered `askToPersist`. */
export const databaseEvents = new EventTarget();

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

/** Safari closes the connection of a tab in the background and sends no event, so it is found dead only when used. */
async function begin<Mode extends IDBTransactionMode>(
  stores: StoreNames<Schema>[],
  mode: Mode,
): Promise<Transaction<Mode>> {
  const used = connect();
  const database = await used;
  try {
    return database.transaction(stores, mode);
  } catch {
    if (connection === used) disconnect();
    return (await connect()).transaction(stores, mode);
  }
}

/** Transactions that are under way still finish. */
function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** Does all of `work` or none of it. Transactions run in the order in which they were asked for. */
export async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  stores: StoreNames<Schema>[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  const transaction = await begin(stores, mode);
  try {
    const [, result] = await Promise.all([transaction.done, work(transaction)]);
    if (mode === 'readwrite') databaseEvents.dispatchEvent(new Event('written'));
    return result;
  } catch (error) {
    // The connection itself may be at fault, so the next try gets a new one.
    disconnect();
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
export function askToPersist({ again = false } = {}): void {
  if (askedToPersist && !again) return;
  askedToPersist = true;
  const answered = (): boolean => databaseEvents.dispatchEvent(new Event('persistence'));
  // Plain HTTP has no `navigator.storage`.
  navigator.storage?.persist().then(answered, answered);
}
