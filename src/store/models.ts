/** The teacher's own models, and which of them the generator uses. Pages and workers may both call these. */

import type { DBSchema, IDBPDatabase } from 'idb';
import { briefly, completed } from './brief-connection.ts';
import { ChangeChannel } from './change-channel.ts';

/** What a list of models shows. The weights are stored apart, so that listing stays quick. */
export interface SavedModel {
  readonly id: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly bytes: number;
  /** One line on where it came from. */
  readonly description: string;
}

interface Schema extends DBSchema {
  models: { key: string; value: SavedModel };
  /** Each model's one-file form, in parts, since Chromium refuses a record of more than 127 MB. */
  files: { key: [id: string, part: number]; value: Uint8Array<ArrayBuffer> };
  choices: { key: 'active'; value: string };
}

const NAME = 'askwright-models';
const VERSION = 1;
const PART_BYTES = 16 * 2 ** 20;

const partsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);

const withDatabase = briefly<Schema>(NAME, VERSION, (created) => {
  created.createObjectStore('models', { keyPath: 'id' });
  created.createObjectStore('files');
  created.createObjectStore('choices');
});

const changes = new ChangeChannel(NAME);

async function change(write: (database: IDBPDatabase<Schema>) => Promise<unknown>): Promise<void> {
  await withDatabase(write);
  changes.announce();
}

/** Calls `listener` after any change, made in this tab or another. Returns the way to stop listening. */
export function onModelsChanged(listener: () => void): () => void {
  return changes.listen(listener);
}

/** Newest first. */
export async function listModels(): Promise<SavedModel[]> {
  const models = await withDatabase((database) => database.getAll('models'));
  return models.sort((a, b) => b.savedAt - a.savedAt);
}

/** Undefined while the generator uses the shipped model. */
export function activeModel(): Promise<SavedModel | undefined> {
  return withDatabase(async (database) => {
    const id = await database.get('choices', 'active');
    return id === undefined ? undefined : database.get('models', id);
  });
}

/** Undefined goes back to the shipped model. */
export function setActiveModel(id: string | undefined): Promise<void> {
  return change((database) =>
    id === undefined ? database.delete('choices', 'active') : database.put('choices', id, 'active'),
  );
}

export async function readModelFile(id: string): Promise<Uint8Array> {
  const parts = await withDatabase((database) => database.getAll('files', partsOf(id)));
  if (parts.length === 0)
    throw new Error('That model is no longer in this browser. It may have been deleted in another tab.');
  const file = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  for (const [i, part] of parts.entries()) file.set(part, i * PART_BYTES);
  return file;
}

/** All or nothing: if the disk is full, no half of a model is left behind. */
export async function saveModel(
  about: Pick<SavedModel, 'id' | 'name' | 'description'>,
  file: Uint8Array,
): Promise<SavedModel> {
  const model = { ...about, savedAt: Date.now(), bytes: file.byteLength };
  await change((database) => {
    const transaction = database.transaction(['models', 'files'], 'readwrite');
    const files = transaction.objectStore('files');
    return completed(transaction, () => [
      files.delete(partsOf(model.id)),
      ...Array.from({ length: Math.ceil(file.length / PART_BYTES) }, (_, i) =>
        files.put(file.slice(i * PART_BYTES, (i + 1) * PART_BYTES), [model.id, i]),
      ),
      transaction.objectStore('models').put(model),
    ]);
  });
  return model;
}

export function renameModel(id: string, name: string): Promise<void> {
  return change(async (database) => {
    const transaction = database.transaction('models', 'readwrite');
    const model = await transaction.store.get(id);
    if (model) await transaction.store.put({ ...model, name });
    await transaction.done;
  });
}

/** If the generator was using it, the generator goes back to the shipped model. */
export function deleteModel(id: string): Promise<void> {
  return change(async (database) => {
    const transaction = database.transaction(['models', 'files', 'choices'], 'readwrite');
    const choices = transaction.objectStore('choices');
    if ((await choices.get('active')) === id) await choices.delete('active');
    await transaction.objectStore('models').delete(id);
    await transaction.objectStore('files').delete(partsOf(id));
    await transaction.done;
  });
}
