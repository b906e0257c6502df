import { applyChanges, type Change } from '../worksheet/changes.ts';
import { fromVersion1, type ItemV1 } from '../worksheet/version-1.ts';
import type { Database, Transaction } from './database-schema.ts';

/** Version 1's other changes are applied as today's are. */
type ChangeV1 = Change | { readonly type: 'rename'; readonly title: string };

/** Folds each worksheet's journal into its record, and converts its items. Its date stays. */
export async function convertWorksheets(_: Database, transaction: Transaction<'versionchange'>): Promise<void> {
  const [records, journal] = [transaction.objectStore('worksheets'), transaction.objectStore('journal')];
  for (const record of await records.getAll()) {
    const entries = await journal.index('worksheet').getAll(record.id);
    const changes = entries
      .flatMap((entry): readonly ChangeV1[] => entry.changes)
      .map(
        (change): Change => (change.type === 'rename' ? { type: 'details', fields: { title: change.title } } : change),
      );
    const folded = applyChanges(record, changes);
    const passages = await transaction.objectStore('passages').getAll(IDBKeyRange.bound([record.id], [record.id, []]));
    const items = (folded.items as unknown as ItemV1[]).map((item) => fromVersion1(item, passages));
    await records.put({ ...folded, items, updated: entries.at(-1)?.updated ?? record.updated });
  }
  await journal.clear();
}
