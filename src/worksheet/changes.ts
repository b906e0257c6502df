// Every edit of a worksheet is one of these changes. They name items by id and set only the fields that they carry,
// so changes from two tabs merge, and applying a run of them a second time alters nothing.
import type { Item, Passage, Worksheet } from './worksheet.ts';

export type Fields = Partial<Omit<Item, 'id'>>;

export type Change =
  | { readonly type: 'rename'; readonly title: string }
  /** At the end, where `before` is absent or gone. */
  | { readonly type: 'insert'; readonly item: Item; readonly before?: string | undefined }
  | { readonly type: 'edit'; readonly id: string; readonly fields: Fields }
  | { readonly type: 'remove'; readonly id: string }
  /** These items take each other's places. Any others stay where they are. */
  | { readonly type: 'order'; readonly ids: readonly string[] };

type Contents = Pick<Worksheet, 'title' | 'items'>;

function applyChange<Sheet extends Contents>(sheet: Sheet, change: Change): Sheet {
  const { items } = sheet;
  switch (change.type) {
    case 'rename':
      return { ...sheet, title: change.title };
    case 'insert': {
      if (items.some(({ id }) => id === change.item.id)) return sheet;
      const place = items.findIndex(({ id }) => id === change.before);
      return { ...sheet, items: items.toSpliced(place < 0 ? items.length : place, 0, change.item) };
    }
    case 'edit':
      return { ...sheet, items: items.map((item) => (item.id === change.id ? { ...item, ...change.fields } : item)) };
    case 'remove':
      return { ...sheet, items: items.filter(({ id }) => id !== change.id) };
    case 'order': {
      const byId = new Map(items.map((item) => [item.id, item]));
      const moving = new Set(change.ids);
      const queue = [...moving].flatMap((id) => byId.get(id) ?? []);
      return { ...sheet, items: items.map((item) => (moving.has(item.id) && queue.shift()) || item) };
    }
  }
}

export function applyChanges<Sheet extends Contents>(sheet: Sheet, changes: readonly Change[]): Sheet {
  return changes.reduce(applyChange, sheet);
}

function inverseOf({ title, items }: Contents, change: Change): Change | undefined {
  if (change.type === 'rename') return { type: 'rename', title };
  if (change.type === 'order') return { type: 'order', ids: items.map(({ id }) => id) };
  const id = change.type === 'insert' ? change.item.id : change.id;
  const place = items.findIndex((item) => item.id === id);
  const item = items[place];
  if (change.type === 'insert') return item ? undefined : { type: 'remove', id };
  if (!item) return undefined;
  if (change.type === 'remove') return { type: 'insert', item, before: items[place + 1]?.id };
  const names = Object.keys(change.fields) as (keyof Fields)[];
  return { type: 'edit', id, fields: Object.fromEntries(names.map((name) => [name, item[name]])) };
}

/** The changes that take `changes` back, once they have been applied to `sheet`. */
export function undoOf(sheet: Contents, changes: readonly Change[]): Change[] {
  const undo: Change[] = [];
  let present = sheet;
  for (const change of changes) {
    const inverse = inverseOf(present, change);
    if (inverse) undo.unshift(inverse);
    present = applyChange(present, change);
  }
  return undo;
}

/** The ids of the passages that these items come from, in order of first use. */
export function passageIds(items: readonly Item[]): string[] {
  return [...new Set(items.flatMap(({ source }) => source?.passage ?? []))];
}

/** Applies changes to a whole worksheet, which then holds just the passages that its items use. */
export function revised(sheet: Worksheet, changes: readonly Change[], passages: readonly Passage[]): Worksheet {
  const next = applyChanges(sheet, changes);
  const known = new Map([...passages, ...sheet.passages].map((passage) => [passage.id, passage]));
  return { ...next, passages: passageIds(next.items).flatMap((id) => known.get(id) ?? []) };
}
