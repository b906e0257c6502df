import { isItem, newId, type Worksheet } from '../worksheet/worksheet.ts';
import { type Listeners, OpenWorksheet } from './open-worksheet.ts';
import { explain, StoreError } from './problems.ts';
import { unsaved } from './unsaved.ts';
import {
  compactWorksheet,
  createWorksheets,
  type DatedWorksheet,
  deleteWorksheet,
  listRecords,
  listWorksheets,
  readWorksheet,
} from './worksheets.ts';

const TAB_KEY = 'askwright-worksheet';

export interface Summary {
  readonly id: string;
  readonly title: string;
  readonly count: number;
  /** Absent while its latest changes are not saved. */
  readonly updated?: number;
}

/** The teacher's worksheets, and the one that this tab shows. Sends `change`. */
class WorksheetLibrary extends EventTarget {
  readonly #tabs = new BroadcastChannel('askwright-worksheets');
  /** Every worksheet opened here: one that is put aside may still be owed a write, or be gaining questions. */
  readonly #opened = new Map<string, OpenWorksheet>();
  readonly #listeners: Listeners = {
    changed: () => this.dispatchEvent(new Event('change')),
    stored: (id) => this.#tabs.postMessage(id),
  };
  #current = this.#hold();

  constructor() {
    super();
    this.#tabs.addEventListener('message', ({ data }: MessageEvent<string>) => void this.#catchUp(data));
  }

  get current(): OpenWorksheet {
    return this.#current;
  }

  /** Opens the worksheet that this tab showed before a reload, or else the one last changed. */
  async resume(): Promise<void> {
    const records = await listRecords();
    const record = records.find(({ id }) => id === sessionStorage.getItem(TAB_KEY)) ?? records[0];
    if (record) await this.open(record.id);
    else this.create();
  }

  async open(id: string): Promise<void> {
    let opened = this.#opened.get(id);
    if (!opened) {
      opened = this.#hold(await this.read(id));
      void compactWorksheet(id);
    } else if (opened.state === 'deleted') {
      // It may have been restored from a backup since.
      await opened.refresh();
    }
    this.#show(opened);
  }

  create(): void {
    this.#show(this.#hold());
  }

  /** The worksheet as this tab has it, or else as it is stored. */
  async read(id: string): Promise<Worksheet> {
    const sheet = this.#opened.get(id)?.sheet ?? (await readWorksheet(id));
    if (!sheet) throw new StoreError('That worksheet has been deleted in another tab.');
    return sheet;
  }

  /** Gives the copy's id. */
  async duplicate(id: string): Promise<string> {
    const sheet = await this.read(id);
    const copy = { ...sheet, id: newId(), title: `${sheet.title} (copy)`.trim(), updated: Date.now() };
    await createWorksheets([copy]);
    return copy.id;
  }

  async delete(id: string): Promise<void> {
    await deleteWorksheet(id);
    this.#opened.get(id)?.close();
    this.#opened.delete(id);
    this.#tabs.postMessage(id);
    unsaved.retry();
    if (id === this.#current.sheet.id) await this.resume();
  }

  /** Last changed first. */
  async list(): Promise<Summary[]> {
    const owed = this.#owed().map(({ id, title, items }) => ({ id, title, count: items.filter(isItem).length }));
    const stored = (await listRecords()).map(({ id, title, items, updated }) => ({
      id,
      title,
      count: items.filter(isItem).length,
      updated,
    }));
    return overlay<Summary>(owed, stored);
  }

  /** For a backup: with the changes that could not be saved, and only those where storage cannot even be read. */
  async everything(): Promise<{ worksheets: DatedWorksheet[]; unread?: StoreError }> {
    const owed = this.#owed().map((sheet) => ({ ...sheet, updated: Date.now() }));
    try {
      return { worksheets: overlay(owed, await listWorksheets()) };
    } catch (error) {
      return { worksheets: owed, unread: explain(error) };
    }
  }

  #owed(): Worksheet[] {
    return [...this.#opened.values()].filter(({ state }) => state === 'failed').map(({ sheet }) => sheet);
  }

  #hold(stored?: Worksheet): OpenWorksheet {
    const sheet = stored ?? { id: newId(), title: '', passages: [], items: [] };
    const opened = new OpenWorksheet(sheet, stored !== undefined, this.#listeners);
    this.#opened.set(sheet.id, opened);
    return opened;
  }

  #show(opened: OpenWorksheet): void {
    this.#current = opened;
    this.#listeners.changed();
    sessionStorage.setItem(TAB_KEY, opened.sheet.id);
  }

  async #catchUp(id: string): Promise<void> {
    // If storage cannot be read, this tab keeps what it has, and its next save reports the cause.
    await this.#opened
      .get(id)
      ?.refresh()
      .catch(() => undefined);
  }
}

function overlay<Entry extends { readonly id: string }>(newer: readonly Entry[], older: readonly Entry[]): Entry[] {
  return [...newer, ...older.filter(({ id }) => !newer.some((entry) => entry.id === id))];
}

export const library = new WorksheetLibrary();
