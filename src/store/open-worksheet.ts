import { type Change, revised } from '../worksheet/changes.ts';
import type { Editable } from '../worksheet/editor.ts';
import type { Passage, Worksheet } from '../worksheet/worksheet.ts';
import { askToPersist } from './database.ts';
import { unsaved } from './unsaved.ts';
import { compactWorksheet, readWorksheet, type Update, updateWorksheet } from './worksheets.ts';

const WRITES_BETWEEN_COMPACTIONS = 500;

interface Write extends Update {
  state: 'writing' | 'saved' | 'failed';
}

export interface Listeners {
  /** The worksheet, or whether it is saved, has changed. */
  changed(): void;
  /** The database has something new for other tabs. */
  stored(id: string): void;
}

/** A worksheet that this tab is editing. A change shows at once, and is held here until the database has it. */
export class OpenWorksheet implements Editable {
  readonly #listeners: Listeners;
  #sheet: Worksheet;
  /** Why the database lacks it, if it does. Either way, the next change stores it whole. */
  #absence: 'new' | 'deleted' | undefined;
  /** From the oldest write that is not saved. Later ones stay behind it, since they may build on it. */
  #queue: Write[] = [];
  #writes = 0;
  #closed = false;

  constructor(sheet: Worksheet, stored: boolean, listeners: Listeners) {
    this.#sheet = sheet;
    this.#absence = stored ? undefined : 'new';
    this.#listeners = listeners;
  }

  get sheet(): Worksheet {
    return this.#sheet;
  }

  get state(): 'new' | 'deleted' | Write['state'] {
    if (this.#queue.some(({ state }) => state === 'failed')) return 'failed';
    if (this.#queue.length > 0) return 'writing';
    return this.#absence ?? 'saved';
  }

  apply(changes: readonly Change[], passages: readonly Passage[] = []): void {
    if (this.#closed) return;
    const before = this.#sheet;
    this.#sheet = revised(before, changes, passages);
    const added = this.#sheet.passages.filter((passage) => !before.passages.includes(passage));
    this.#send({ base: this.#absence && before, changes, passages: added });
    askToPersist();
  }

  retry(): void {
    if (this.state === 'failed') this.#send({ changes: [], passages: [] });
  }

  /** Takes in what other tabs have saved. If one has deleted the worksheet, a change made here brings it back. */
  async refresh(): Promise<void> {
    const stored = await readWorksheet(this.#sheet.id, this.#sheet.passages);
    this.#absence = stored ? undefined : 'deleted';
    if (stored)
      this.#sheet = this.#queue.reduce((sheet, write) => revised(sheet, write.changes, write.passages), stored);
    else if (this.#queue.length > 0) this.apply([]);
    this.#listeners.changed();
  }

  /** For a worksheet that the teacher has deleted: late results are dropped, and nothing is owed to the database. */
  close(): void {
    this.#closed = true;
    this.#queue = [];
    unsaved.clear(this);
  }

  #send(update: Update): void {
    // Writes behind a failed one may have landed, so the order is stated again.
    const order = (): Update => ({
      changes: [{ type: 'order', ids: this.#sheet.items.map(({ id }) => id) }],
      passages: [],
    });
    const updates = this.state === 'failed' ? [...this.#queue.splice(0), update, order()] : [update];
    const write: Write = {
      base: updates.find(({ base }) => base)?.base,
      changes: updates.flatMap(({ changes }) => changes),
      // A passage whose questions have since been deleted may be the very thing that does not fit.
      passages: updates.flatMap(({ passages }) => passages).filter((passage) => this.#sheet.passages.includes(passage)),
      state: 'writing',
    };
    this.#absence = undefined;
    this.#queue.push(write);
    this.#listeners.changed();
    void this.#write(write);
  }

  async #write(write: Write): Promise<void> {
    const { id } = this.#sheet;
    try {
      await updateWorksheet(id, write);
      write.state = 'saved';
      while (this.#queue[0]?.state === 'saved') this.#queue.shift();
      if (this.state !== 'failed') unsaved.clear(this);
      this.#listeners.stored(id);
      if (++this.#writes % WRITES_BETWEEN_COMPACTIONS === 0) void compactWorksheet(id);
    } catch (error) {
      write.state = 'failed';
      if (this.#queue.includes(write)) unsaved.report(this, error);
    }
    this.#listeners.changed();
  }
}
