import { applyChange, type Change, type Fields, inverseOf, revised, stillStands } from './changes.ts';
import { adoptPassage, type Source } from './passages.ts';
import {
  type Details,
  type Item,
  isItem,
  type NewItem,
  newId,
  type Passage,
  type Section,
  type Spans,
  type Worksheet,
} from './worksheet.ts';

const STEPS_KEPT = 200;

/** Whatever holds the worksheet. `passages` has any that the changes name and the worksheet lacks. */
export interface Editable {
  readonly sheet: Worksheet;
  apply(changes: readonly Change[], passages?: readonly Passage[]): void;
}

/** Holds a worksheet that is stored nowhere. */
export function inMemory(first: Worksheet): Editable {
  let sheet = first;
  return {
    get sheet() {
      return sheet;
    },
    apply(changes, passages = []) {
      sheet = revised(sheet, changes, passages);
    },
  };
}

/** One press of Undo or Redo. */
interface Step {
  /** The latest first, each with the change that takes it back. */
  readonly done: readonly { readonly change: Change; readonly inverse: Change }[];
  readonly passages: readonly Passage[];
  readonly group?: Group | undefined;
}

/** Changes that are undone together: a run of typing in one field, or a batch such as a whole quiz. */
type Group = { readonly typing: string } | { readonly batch: string };

export interface Origin extends Spans {
  readonly passage: Source;
}

interface Placing {
  readonly origin?: Origin | undefined;
  readonly before?: string | undefined;
  /** Everything added under one name is one step to undo, whatever else is done in between. */
  readonly batch?: string | undefined;
}

/** What a teacher can do to a worksheet, with undo. Undo takes back this editor's own changes, never another tab's. */
export class Editor {
  readonly #target: Editable;
  readonly #undo: Step[] = [];
  readonly #redo: Step[] = [];

  constructor(target: Editable) {
    this.#target = target;
  }

  get sheet(): Worksheet {
    return this.#target.sheet;
  }

  get canUndo(): boolean {
    return this.#undo.length > 0;
  }

  get canRedo(): boolean {
    return this.#redo.length > 0;
  }

  item(id: string): Item | undefined {
    return this.sheet.items.filter(isItem).find((item) => item.id === id);
  }

  setDetails(fields: Partial<Details>, batch?: string): void {
    this.#do([{ type: 'details', fields }], batch ? { batch } : { typing: Object.keys(fields).join() });
  }

  /** Gives the new item's id. The first passage gives an untitled worksheet its title. */
  add(content: NewItem, { origin, before, batch }: Placing = {}): string {
    let item: Item = { ...content, id: newId() };
    const changes: Change[] = [];
    const passages: Passage[] = [];
    if (origin) {
      const { passage, changes: moves } = adoptPassage(this.sheet, origin.passage);
      const { answer, second } = origin;
      item = { ...item, source: { passage: passage.id, answer, ...(second && { second }) } };
      passages.push(passage);
      changes.push(...moves);
      const isUntitled = !this.sheet.title && this.sheet.passages.length === 0;
      if (isUntitled) changes.push({ type: 'details', fields: { title: passage.title } });
    }
    this.#do([...changes, { type: 'insert', item, before }], batch ? { batch } : undefined, passages);
    return item.id;
  }

  addSection(content: Omit<Section, 'id'>, { before, batch }: Omit<Placing, 'origin'> = {}): string {
    const item = { ...content, id: newId() };
    this.#do([{ type: 'insert', item, before }], batch ? { batch } : undefined);
    return item.id;
  }

  /** Edits in a row that name the same `field` are one step to undo. */
  edit(id: string, fields: Fields, field?: string): void {
    if (Object.keys(fields).length === 0) return;
    this.#do([{ type: 'edit', id, fields }], field ? { typing: `${id} ${field}` } : undefined);
  }

  /** Gives an item all new contents. Returns a function that brings the old back, whatever else has been done since. */
  replace(id: string, content: Omit<Item, 'id'>): () => void {
    const fields = { cloze: undefined, wrong: undefined, statement: undefined, generated: undefined, ...content };
    const { passages } = this.sheet;
    const inverse = inverseOf(this.sheet, { type: 'edit', id, fields });
    this.edit(id, fields);
    return () => inverse && this.#do([inverse], undefined, passages);
  }

  editAll(edits: ReadonlyMap<string, Fields>): void {
    this.#do(Array.from(edits, ([id, fields]) => ({ type: 'edit', id, fields })));
  }

  /** For what the model supplies a moment after it is asked. It is no step of its own to undo. */
  supply(id: string, generated: Item['generated']): void {
    this.#target.apply([{ type: 'edit', id, fields: { generated } }]);
  }

  move(id: string, place: number): void {
    const ids = this.sheet.items.map((item) => item.id);
    const from = ids.indexOf(id);
    if (from < 0 || place === from || place < 0 || place >= ids.length) return;
    this.#do([{ type: 'order', ids: ids.toSpliced(from, 1).toSpliced(place, 0, id) }]);
  }

  /** Gives a function that puts the item back, whatever else has been done since. */
  remove(id: string): () => void {
    const removal: Change = { type: 'remove', id };
    const { passages } = this.sheet;
    const inverse = inverseOf(this.sheet, removal);
    this.#do([removal]);
    return () => inverse && this.#do([inverse], undefined, passages);
  }

  /** Says whether all of the step was undone. What has been changed again since, in another tab, is left. */
  undo(): boolean {
    return this.#travel(this.#undo, this.#redo);
  }

  redo(): boolean {
    return this.#travel(this.#redo, this.#undo);
  }

  #stepOf(changes: readonly Change[]): Step {
    const done: Step['done'][number][] = [];
    let { sheet } = this;
    for (const change of changes) {
      const inverse = inverseOf(sheet, change);
      if (inverse) done.unshift({ change, inverse });
      sheet = applyChange(sheet, change);
    }
    return { done, passages: this.sheet.passages };
  }

  /** The step that a change in this group joins, or -1. */
  #placeOf(group: Group | undefined): number {
    if (!group) return -1;
    const place = this.#undo.findLastIndex((step) => JSON.stringify(step.group) === JSON.stringify(group));
    return 'batch' in group || (place === this.#undo.length - 1 && !this.canRedo) ? place : -1;
  }

  #do(changes: readonly Change[], group?: Group, passages?: readonly Passage[]): void {
    const step = this.#stepOf(changes);
    const place = this.#placeOf(group);
    const earlier = this.#undo[place];
    this.#undo[earlier ? place : this.#undo.length] = {
      done: [...step.done, ...(earlier?.done ?? [])],
      passages: [...new Set([...step.passages, ...(earlier?.passages ?? [])])],
      group,
    };
    if (this.#undo.length > STEPS_KEPT) this.#undo.shift();
    this.#redo.length = 0;
    this.#target.apply(changes, passages);
  }

  #travel(from: Step[], to: Step[]): boolean {
    const step = from.pop();
    if (!step) return true;
    const changes: Change[] = [];
    let { sheet } = this;
    for (const { change, inverse } of step.done) {
      if (!stillStands(sheet, change)) continue;
      changes.push(inverse);
      sheet = applyChange(sheet, inverse);
    }
    if (changes.length > 0) {
      to.push(this.#stepOf(changes));
      this.#target.apply(changes, step.passages);
    }
    return changes.length === step.done.length;
  }
}
