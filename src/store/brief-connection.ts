import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { explain } from './problems.ts';

type Use<Schema extends DBSchema> = <T>(use: (database: IDBPDatabase<Schema>) => Promise<T>) => Promise<T>;

/**
 * For a database that is seldom used: it is open only for the length of each use, so it never holds up a newer
 * version in another tab. A failure becomes a `StoreError`.
 */
export function briefly<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: (database: IDBPDatabase<Schema>) => unknown,
): Use<Schema> {
  return async (use) => {
    let database: IDBPDatabase<Schema> | undefined;
    try {
      database = await openDB<Schema>(name, version, { upgrade });
      return await use(database);
    } catch (error) {
      throw explain(error);
    } finally {
      database?.close();
    }
  };
}

/** Waits for a transaction and its requests. Those say only that they were aborted, and the transaction says why. */
export async function completed(
  transaction: { readonly done: Promise<void>; readonly error: DOMException | null },
  requests: () => Promise<unknown>[],
): Promise<void> {
  try {
    await Promise.all([transaction.done, (async () => Promise.all(requests()))()]);
  } catch (error) {
    throw transaction.error ?? error;
  }
}
