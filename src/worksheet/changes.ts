// Every edit of a worksheet is one of these changes. They name items by id and set only the fields that they carry,
// so changes from two tabs merge, and applying a run of them a second time alters nothing.
import {
  type Details,
  type Entry,
  type Item,
  isItem,
  type Passage,
  type Section,
  type Worksheet,
} from './worksheet.ts';

export type Fields = Partial<Omit<Item, 'id'> & Omit<Section, 'id' | 'kind'>>;

export type Change =
  | { readonly type: 'details'; readonly fields: Partial<Details> }
  /** At the end, where `before` is absent or gone. */
  | { readonly type: 'insert'; readonly item: Entry; readonly before?: string | undefined }
  | { readonly type: 'edit'; readonly id: string; readonly fields: Fields }
  | { readonly type: 'remove'; readonly id: string }
  /** These items take each other's places. Any others stay where they are. */
  | { readonly type: 'order'; readonly ids: readonly string[] };

type Contents = Omit<Worksheet, 'id' | 'passages'>;

export function applyChange<Sheet extends Contents>(sheet: Sheet, change: Change): Sheet {
  const { items } = sheet;
  switch (change.type) {
    case 'details':
      return { ...sheet, ...change.fields };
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

/** The values that `holder` has now for the fields that are about to be set. */
function present<Named extends object>(holder: object, fields: Named): Named {
  return Object.fromEntries(Object.keys(fields).map((name) => [name, Reflect.get(holder, name)])) as Named;
}

/** The change that takes `change` back, once it has been applied to `sheet`. */
export function inverseOf(sheet: Contents, change: Change): Change | undefined {
  const { items } = sheet;
  if (change.type === 'details') return { type: 'details', fields: present(sheet, change.fields) };
  if (change.type === 'order') {
    const moving = new Set(change.ids);
    return { type: 'order', ids: items.map(({ id }) => id).filter((id) => moving.has(id)) };
  }
  const id = change.type === 'insert' ? change.item.id : change.id;
  const place = items.findIndex((item) => item.id === id);
  const item = items[place];
  if (change.type === 'insert') return item ? undefined : { type: 'remove', id };
  if (!item) return undefined;
  if (change.type === 'remove') return { type: 'insert', item, before: items[place + 1]?.id };
  return { type: 'edit', id, fields: present(item, change.fields) };
}

/** Leaves out what the model and the editor fill in by themselves. */
function typedPart(value: unknown): string {
  return JSON.stringify(value, (name, each) => (name === 'generated' || name === 'source' ? undefined : each));
}

/** Whether what `change` set is still there, so that taking it back wipes nothing that came after it. */
export function stillStands(sheet: Contents, change: Change): boolean {
  const undo = inverseOf(sheet, change);
  switch (change.type) {
    case 'details':
    case 'edit':
      return undo !== undefined && typedPart(undo) === typedPart(change);
    case 'insert':
      return typedPart(sheet.items.find(({ id }) => id === change.item.id)) === typedPart(change.item);
    case 'order':
      return typedPart(applyChange(sheet, change).items) === typedPart(sheet.items);
    case 'remove':
      return true;
  }
}

/** The ids of the passages that these items come from, in order of first use. */
export function passageIds(items: readonly Entry[]): string[] {
  return [...new Set(items.filter(isItem).flatMap(({ source }) => source?.passage ?? []))];
}

/** Applies changes to a whole worksheet, which then holds just the passages that its items use. */
export function revised(sheet: Worksheet, changes: readonly Change[], passages: readonly Passage[]): Worksheet {
  const next = applyChanges(sheet, changes);
  const known = new Map([...passages, ...sheet.passages].map((passage) => [passage.id, passage]));
  return { ...next, passages: passageIds(next.items).flatMap((id) => known.get(id) ?? []) };
}
