/** The examples that are loaded on the fine-tuning page, by source, and those of them that the teacher removed. */

import type { DBSchema, IDBPDatabase } from 'idb';
import { type Example, type ExampleSet, isSameExample } from '../formats/examples/example.ts';
import type { ExampleSource } from '../formats/examples/selection.ts';
import { briefly, completed } from './brief-connection.ts';
import { ChangeChannel } from './change-channel.ts';
import { type GroupedExamples, groupByPassage, ungroup } from './grouped-examples.ts';

interface Schema extends DBSchema {
  sources: { key: string; value: Omit<ExampleSource, 'examples' | 'removed'> & { examples: GroupedExamples } };
  /** Under the source's name. They are kept apart, so that removing a row does not write a large source again. */
  removed: { key: string; value: Example[] };
}

const NAME = 'askwright-examples';
const VERSION = 1;

export const sourceChanges = new ChangeChannel(NAME);

const withDatabase = briefly<Schema>(NAME, VERSION, (created) => {
  created.createObjectStore('sources', { keyPath: 'name' });
  created.createObjectStore('removed');
});

async function change(write: (database: IDBPDatabase<Schema>) => Promise<unknown>): Promise<void> {
  await withDatabase(write);
  sourceChanges.announce();
}

/** Oldest first. */
export function listSources(): Promise<ExampleSource[]> {
  return withDatabase(async (database) => {
    const records = (await database.getAll('sources')).sort((a, b) => a.addedAt - b.addedAt);
    return Promise.all(
      records.map(async (record) => ({
        ...record,
        examples: ungroup(record.examples),
        removed: (await database.get('removed', record.name)) ?? [],
      })),
    );
  });
}

/** It replaces a source of the same name. The rows that were removed from that one stay removed. */
export function saveSource(name: string, set: ExampleSet): Promise<void> {
  const record = { ...set, name, addedAt: Date.now(), examples: groupByPassage(set.examples) };
  return change((database) => database.put('sources', record));
}

export function deleteSource(name: string): Promise<void> {
  return change((database) => {
    const transaction = database.transaction(['sources', 'removed'], 'readwrite');
    return completed(transaction, () => [
      transaction.objectStore('sources').delete(name),
      transaction.objectStore('removed').delete(name),
    ]);
  });
}

export function setRemoved(source: string, example: Example, removed: boolean): Promise<void> {
  return change(async (database) => {
    const transaction = database.transaction('removed', 'readwrite');
    const others = (await transaction.store.get(source))?.filter((other) => !isSameExample(other, example)) ?? [];
    await completed(transaction, () => [transaction.store.put(removed ? [...others, example] : others, source)]);
  });
}
