// Every passage is kept until the teacher deletes it. Two tabs may show one passage: the tab that changes it second
// goes on in a copy, so neither writes over the other.

import { applySplice } from '../text/splice.ts';
import { transact, writeNow } from './database.ts';
import type { DraftRecord } from './database-schema.ts';
import { type Draft, isBlank } from './draft.ts';
import { DraftWriter, newRevision, recordOf, revisionOf } from './draft-writer.ts';

const TAB_KEY = 'askwright-draft';

/** One tab's view of the saved passages, including any that the database has so far refused. */
export class Drafts {
  readonly #writers = new Map<string, DraftWriter>();
  #current: DraftWriter | undefined;

  /** This tab's draft from before a reload, or else the one that was changed last. */
  async resume(): Promise<Draft | undefined> {
    const own = sessionStorage.getItem(TAB_KEY);
    const draft = own ? await this.open(own) : undefined;
    if (draft) return draft;
    const [latest] = await this.#records();
    return latest && this.open(latest.id);
  }

  /** Call it with the draft on the page, on every change. It returns the id that the draft has from now on. */
  save(draft: Draft): string {
    const known = this.#writers.get(draft.id);
    const writer = known ?? new DraftWriter(draft);
    if (!known || !isSame(known.latest, draft)) writer.save(draft);
    this.#writers.delete(draft.id);
    this.#writers.set(writer.latest.id, writer);
    this.#moveTo(writer);
    return writer.latest.id;
  }

  /** Newest first, without the blank ones. */
  async list(): Promise<DraftRecord[]> {
    return (await this.#records()).filter((record) => !isBlank({ ...record, text: record.excerpt }));
  }

  /** Reads a draft in order to change it. */
  async open(id: string): Promise<Draft | undefined> {
    const revision = revisionOf(id);
    const found = await this.#read(id);
    if (found?.base !== undefined) this.#writers.set(id, new DraftWriter(found.draft, { base: found.base, revision }));
    return found?.draft;
  }

  async read(id: string): Promise<Draft | undefined> {
    return (await this.#read(id))?.draft;
  }

  /** The newest draft with exactly this text. */
  async openByText(text: string): Promise<Draft | undefined> {
    for (const { id, length } of await this.list()) {
      if (length === text.length && (await this.read(id))?.text === text) return this.open(id);
    }
    return undefined;
  }

  async delete(id: string): Promise<void> {
    this.#writers.get(id)?.close();
    this.#writers.delete(id);
    newRevision(id);
    await writeNow(['drafts', 'draftTexts'], (transaction) => [
      transaction.objectStore('drafts').delete(id),
      transaction.objectStore('draftTexts').delete(id),
    ]);
  }

  #moveTo(writer: DraftWriter): void {
    const left = this.#current;
    this.#current = writer;
    try {
      sessionStorage.setItem(TAB_KEY, writer.latest.id);
    } catch {
      // Storage is blocked, which the writer reports.
    }
    // A blank draft only remembers that the page was cleared. One that cannot be deleted is not listed either.
    if (left && left.latest.id !== writer.latest.id && isBlank(left.latest) && !left.isStale)
      this.delete(left.latest.id).catch(() => undefined);
  }

  get #pending(): Draft[] {
    return [...this.#writers.values()].filter(({ isSaved }) => !isSaved).map(({ latest }) => latest);
  }

  async #records(): Promise<DraftRecord[]> {
    const stored = await transact(['drafts'], 'readonly', (transaction) => transaction.objectStore('drafts').getAll());
    const records = [...stored, ...this.#pending.map((draft) => recordOf(draft, Date.now()))];
    return [...new Map(records.map((record) => [record.id, record])).values()].sort((a, b) => b.updated - a.updated);
  }

  /** One that is still to be written has no base. */
  async #read(id: string): Promise<{ draft: Draft; base?: string } | undefined> {
    const pending = this.#pending.find((draft) => draft.id === id);
    if (pending) return { draft: pending };
    const [record, base] = await transact(['drafts', 'draftTexts'], 'readonly', (transaction) =>
      Promise.all([transaction.objectStore('drafts').get(id), transaction.objectStore('draftTexts').get(id)]),
    );
    if (!record || base === undefined) return undefined;
    const { splice, updated, excerpt, length, ...rest } = record;
    return { draft: { ...rest, text: applySplice(base, splice) }, base };
  }
}

function isSame(a: Draft, b: Draft): boolean {
  const small = ({ title, highlight, second, wordings, wordingsAside, controls }: Draft): string =>
    JSON.stringify([title, highlight, second, wordings, wordingsAside, controls]);
  return a.text === b.text && a.structure === b.structure && small(a) === small(b);
}

export const drafts = new Drafts();
