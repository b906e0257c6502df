// A worksheet is stored as a record, its passages, and a journal of the changes since the record was written.
// An edit only appends to the journal: it is small, needs no read, and cannot overwrite what another tab wrote.
import { applyChanges, type Change, passageIds } from '../worksheet/changes.ts';
import type { Passage, Worksheet } from '../worksheet/worksheet.ts';
import { transact, writeNow } from './database.ts';
import type { Transaction, WorksheetRecord } from './database-schema.ts';
import { explain } from './problems.ts';

const STORES = ['worksheets', 'journal', 'passages'] as const;

/** With the time of its last change, in milliseconds since 1970. */
export type DatedWorksheet = Worksheet & Pick<WorksheetRecord, 'updated'>;

type Reading = Transaction<'readonly' | 'readwrite'>;

function passagesOf(worksheet: string): IDBKeyRange {
  // An array sorts after every string.
  return IDBKeyRange.bound([worksheet], [worksheet, []]);
}

async function upToDate(transaction: Reading, record: WorksheetRecord): Promise<WorksheetRecord> {
  const entries = await transaction.objectStore('journal').index('worksheet').getAll(record.id);
  const changes = entries.flatMap((entry) => entry.changes);
  return { ...applyChanges(record, changes), updated: entries.at(-1)?.updated ?? record.updated };
}

async function withPassages(
  transaction: Reading,
  record: WorksheetRecord,
  known: readonly Passage[],
): Promise<DatedWorksheet> {
  const { id, items } = record;
  const passages = await Promise.all(
    passageIds(items).map(
      (wanted) =>
        known.find((passage) => passage.id === wanted) ?? transaction.objectStore('passages').get([id, wanted]),
    ),
  );
  return { ...record, passages: passages.filter((passage) => passage !== undefined) };
}

async function allRecords(transaction: Reading): Promise<WorksheetRecord[]> {
  const stored = await transaction.objectStore('worksheets').getAll();
  const records = await Promise.all(stored.map((record) => upToDate(transaction, record)));
  return records.toSorted((a, b) => b.updated - a.updated);
}

async function clearJournal(transaction: Transaction, id: string): Promise<void> {
  const journal = transaction.objectStore('journal');
  const keys = await journal.index('worksheet').getAllKeys(id);
  await Promise.all(keys.map((key) => journal.delete(key)));
}

function putPassages(transaction: Transaction, id: string, passages: readonly Passage[]): Promise<unknown>[] {
  return passages.map((passage) => transaction.objectStore('passages').put(passage, [id, passage.id]));
}

/** Every worksheet without its passages, last changed first. */
export function listRecords(): Promise<WorksheetRecord[]> {
  return transact([...STORES], 'readonly', allRecords);
}

/** Every worksheet, last changed first. Rejects with a `StoreError`. */
export async function listWorksheets(): Promise<DatedWorksheet[]> {
  try {
    return await transact([...STORES], 'readonly', async (transaction) => {
      const records = await allRecords(transaction);
      return Promise.all(records.map((record) => withPassages(transaction, record, [])));
    });
  } catch (error) {
    throw explain(error);
  }
}

/** A passage never changes under its id, so those that are `known` are not read again. */
export function readWorksheet(id: string, known: readonly Passage[] = []): Promise<Worksheet | undefined> {
  return transact([...STORES], 'readonly', async (transaction) => {
    const record = await transaction.objectStore('worksheets').get(id);
    return record && withPassages(transaction, await upToDate(transaction, record), known);
  });
}

function putWorksheet(transaction: Transaction, { passages, ...record }: DatedWorksheet): Promise<unknown>[] {
  return [transaction.objectStore('worksheets').put(record), ...putPassages(transaction, record.id, passages)];
}

/** Stores all of these new worksheets, or none. */
export function createWorksheets(worksheets: readonly DatedWorksheet[]): Promise<void> {
  return writeNow([...STORES], (transaction) => worksheets.flatMap((sheet) => putWorksheet(transaction, sheet)));
}

export interface Update {
  /** The worksheet before the changes, where the database does not have it yet. */
  readonly base?: Worksheet | undefined;
  readonly changes: readonly Change[];
  /** Those that the changes bring into use. */
  readonly passages: readonly Passage[];
}

export function updateWorksheet(id: string, { base, changes, passages }: Update): Promise<void> {
  const entry = { worksheet: id, changes, updated: Date.now() };
  return writeNow([...STORES], (transaction) => [
    ...(base ? putWorksheet(transaction, { ...base, updated: entry.updated }) : []),
    ...putPassages(transaction, id, passages),
    transaction.objectStore('journal').add(entry),
  ]);
}

async function compact(transaction: Transaction, id: string): Promise<void> {
  const stored = await transaction.objectStore('worksheets').get(id);
  if (!stored) return;
  const record = await upToDate(transaction, stored);
  await transaction.objectStore('worksheets').put(record);
  await clearJournal(transaction, id);
  const passages = transaction.objectStore('passages');
  const used = passageIds(record.items);
  const unused = (await passages.getAllKeys(passagesOf(id))).filter(([, passage]) => !used.includes(passage));
  await Promise.all(unused.map((key) => passages.delete(key)));
}

/** Folds the journal into the record, and drops the passages that no item uses. If it fails, the journal stays good. */
export function compactWorksheet(id: string): Promise<void> {
  return transact([...STORES], 'readwrite', (transaction) => compact(transaction, id)).catch(() => undefined);
}

export function deleteWorksheet(id: string): Promise<void> {
  return transact([...STORES], 'readwrite', async (transaction) => {
    await transaction.objectStore('worksheets').delete(id);
    await transaction.objectStore('passages').delete(passagesOf(id));
    await clearJournal(transaction, id);
  });
}
