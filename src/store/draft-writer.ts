// A long draft is stored as a base text and one splice, so that a keystroke in a book does not write the book.

import { type Splice, spliceBetween } from '../text/splice.ts';
import { newId } from '../worksheet/worksheet.ts';
import { writeNow } from './database.ts';
import type { DraftRecord } from './database-schema.ts';
import { type Draft, previewOf } from './draft.ts';
import { unsaved } from './unsaved.ts';

/** In characters. A text no longer than this is written whole, and so is one whose splice has outgrown it. */
const LONGEST_SPLICE = 20_000;

/** With no splice, the record goes with the whole text as its base. */
export function recordOf({ text, ...rest }: Draft, updated: number, splice = spliceBetween(text, text)): DraftRecord {
  return { ...rest, ...previewOf(text), splice, updated };
}

/**
 * Changes with every write of a draft, in any tab. It is in `localStorage` because that can be read without waiting:
 * a write that first had to read the database would be lost if the tab closed in between.
 */
export function revisionOf(id: string): string | null {
  try {
    return localStorage.getItem(revisionKey(id));
  } catch {
    // Storage is blocked, which the write itself reports.
    return null;
  }
}

export function newRevision(id: string): string | null {
  try {
    localStorage.setItem(revisionKey(id), newId());
  } catch {
    // A full or blocked `localStorage` must not stop a write to the database.
  }
  return revisionOf(id);
}

const revisionKey = (id: string): string => `askwright-draft-${id}`;

/** Writes one draft, and holds its latest state until the database has it. */
export class DraftWriter {
  latest: Draft;
  /** The base text, where the database is known to hold it. */
  #base: string | undefined;
  #revision: string | null;
  #saved: Draft | undefined;
  #isWritingBook = false;

  /** `stored` is for a draft that was read from the database. */
  constructor(draft: Draft, stored?: { base: string; revision: string | null }) {
    this.latest = draft;
    this.#base = stored?.base;
    this.#revision = stored ? stored.revision : revisionOf(draft.id);
    this.#saved = stored && draft;
  }

  get isSaved(): boolean {
    return this.#saved === this.latest;
  }

  /** Another tab has changed or deleted the draft since this one last read or wrote it. */
  get isStale(): boolean {
    return revisionOf(this.latest.id) !== this.#revision;
  }

  /** A stale draft goes on as a copy, under a new id. A failure is reported to `unsaved`. */
  save(draft: Draft): void {
    const id = this.isStale ? newId() : this.latest.id;
    if (id !== this.latest.id) this.#base = undefined;
    this.latest = { ...draft, id };
    this.#revision = newRevision(id);
    void this.#writeLatest();
  }

  retry(): void {
    this.save(this.latest);
  }

  /** For a draft that is being deleted: nothing more is written. */
  close(): void {
    this.#saved = this.latest;
    unsaved.clear(this);
  }

  async #writeLatest(): Promise<void> {
    const draft = this.latest;
    // A splice against a long text that is still on its way would be nonsense if that text did not fit.
    if (this.#isWritingBook || this.isSaved) return;
    const splice = this.#base === undefined ? undefined : spliceBetween(this.#base, draft.text);
    if (draft.text.length <= LONGEST_SPLICE) {
      this.#base = undefined;
      await this.#write(draft);
    } else if (splice && Math.max(splice.text.length, splice.end - splice.start) <= LONGEST_SPLICE) {
      await this.#write(draft, splice);
    } else {
      this.#isWritingBook = true;
      if ((await this.#write(draft)) && draft.id === this.latest.id) this.#base = draft.text;
      this.#isWritingBook = false;
      if (this.latest !== draft) await this.#writeLatest();
    }
  }

  /** With no splice, it writes the whole text as the new base. Says whether it succeeded. */
  async #write(draft: Draft, splice?: Splice): Promise<boolean> {
    try {
      await writeNow(['drafts', 'draftTexts'], (transaction) => [
        transaction.objectStore('drafts').put(recordOf(draft, Date.now(), splice)),
        ...(splice ? [] : [transaction.objectStore('draftTexts').put(draft.text, draft.id)]),
      ]);
      if (!this.isSaved) this.#saved = draft;
      unsaved.clear(this);
      return true;
    } catch (error) {
      if (!this.isSaved) unsaved.report(this, error);
      return false;
    }
  }
}
