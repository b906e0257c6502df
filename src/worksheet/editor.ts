import type { Span } from '../text/span.ts';
import { type Change, type Fields, undoOf } from './changes.ts';
import { adoptPassage, type Source } from './passages.ts';
import { type Item, newId, type Passage, type Worksheet } from './worksheet.ts';

const STEPS_KEPT = 200;

/** Whatever holds the worksheet. `passages` has any that the changes name and the worksheet lacks. */
export interface Editable {
  readonly sheet: Worksheet;
  apply(changes: readonly Change[], passages?: readonly Passage[]): void;
}

interface Step {
  readonly changes: readonly Change[];
  readonly passages: readonly Passage[];
  /** Edits in a row that share a group are undone together: a run of typing, or a whole quiz. */
  readonly group?: string | undefined;
}

export interface Origin {
  readonly passage: Source;
  readonly answer: Span;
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
    return this.sheet.items.find((item) => item.id === id);
  }

  originOf({ source }: Item): Origin | undefined {
    const passage = this.sheet.passages.find(({ id }) => id === source?.passage);
    return source && passage && { passage, answer: source.answer };
  }

  rename(title: string): void {
    this.#do([{ type: 'rename', title }], 'title');
  }

  /** The first passage gives an untitled worksheet its title. */
  add(
    content: Omit<Item, 'id' | 'source'>,
    options: { origin?: Origin; before?: string | undefined; group?: string } = {},
  ): Item {
    const { origin, before, group } = options;
    let item: Item = { ...content, id: newId() };
    const changes: Change[] = [];
    const passages: Passage[] = [];
    if (origin) {
      const { passage, changes: moves } = adoptPassage(this.sheet, origin.passage);
      item = { ...item, source: { passage: passage.id, answer: origin.answer } };
      passages.push(passage);
      changes.push(...moves);
      if (!this.sheet.title && this.sheet.passages.length === 0) changes.push({ type: 'rename', title: passage.title });
    }
    this.#do([...changes, { type: 'insert', item, before }], group, passages);
    return item;
  }

  edit(id: string, fields: Fields, group?: string): void {
    this.#do([{ type: 'edit', id, fields }], group);
  }

  /** For what the model supplies a moment after a question is added. It is no step of its own to undo. */
  supply(id: string, fields: Fields): void {
    this.#target.apply([{ type: 'edit', id, fields }]);
  }

  move(id: string, place: number): void {
    const ids = this.sheet.items.map((item) => item.id);
    const from = ids.indexOf(id);
    if (from < 0 || place === from || place < 0 || place >= ids.length) return;
    this.#do([{ type: 'order', ids: ids.toSpliced(from, 1).toSpliced(place, 0, id) }]);
  }

  /** Gives a function that puts the item back, whatever else has been done since. */
  remove(id: string): () => void {
    const removal: Change[] = [{ type: 'remove', id }];
    const { changes, passages } = this.#reverse(removal);
    this.#do(removal);
    return () => this.#do(changes, undefined, passages);
  }

  undo(): void {
    this.#travel(this.#undo, this.#redo);
  }

  redo(): void {
    this.#travel(this.#redo, this.#undo);
  }

  #reverse(changes: readonly Change[]): Step {
    return { changes: undoOf(this.sheet, changes), passages: this.sheet.passages };
  }

  #do(changes: readonly Change[], group?: string, passages?: readonly Passage[]): void {
    const step = this.#reverse(changes);
    const continues = group !== undefined && this.#undo.at(-1)?.group === group && !this.canRedo;
    const earlier = continues ? this.#undo.pop() : undefined;
    this.#undo.push({
      changes: [...step.changes, ...(earlier?.changes ?? [])],
      passages: [...new Set([...step.passages, ...(earlier?.passages ?? [])])],
      group,
    });
    if (this.#undo.length > STEPS_KEPT) this.#undo.shift();
    this.#redo.length = 0;
    this.#target.apply(changes, passages);
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#reverse(step.changes));
    this.#target.apply(step.changes, step.passages);
  }
}
