// The passage on the page. Each tab owns one draft, so two tabs never write over each other.
// A draft is a base text and one splice: a keystroke in a long book writes the splice, not the book.

import type { Span } from '../text/span.ts';
import { applySplice, type Splice, spliceBetween } from '../text/splice.ts';
import { newId } from '../worksheet/worksheet.ts';
import { type DraftRecord, type Edit, transact, writeNow } from './database.ts';
import { unsaved } from './unsaved.ts';

export type { Edit };

export interface Draft {
  readonly title: string;
  readonly text: string;
  readonly highlight?: Span | undefined;
  /** Replaced, never altered, when one changes. */
  readonly edits?: readonly Edit[] | undefined;
}

/** In characters. A text no longer than this is written whole, and so is one whose splice has outgrown it. */
const LONGEST_SPLICE = 20_000;
const DRAFTS_KEPT = 10;
const TAB_KEY = 'askwright-draft';

export class DraftKeeper {
  readonly restored: Draft | undefined;
  readonly #id: string;
  /** The base text, where the database is known to hold it. */
  #base: string | undefined;
  #latest: Draft | undefined;
  #isSendingBook = false;

  constructor(id: string, restored?: Draft, base?: string) {
    this.#id = id;
    this.#base = base;
    this.restored = restored;
    this.#latest = restored;
  }

  /** Call it on every change. A failure is reported to `unsaved`. */
  save(draft: Draft): void {
    if (this.#latest && isSame(this.#latest, draft)) return;
    this.#latest = draft;
    void this.#writeLatest();
  }

  retry(): void {
    void this.#writeLatest();
  }

  async #writeLatest(): Promise<void> {
    const draft = this.#latest;
    // A splice against a long text that is still on its way would be nonsense if that text did not fit.
    if (!draft || this.#isSendingBook) return;
    const splice = this.#base === undefined ? undefined : spliceBetween(this.#base, draft.text);
    if (draft.text.length <= LONGEST_SPLICE) {
      this.#base = undefined;
      await this.#write(draft);
    } else if (splice && Math.max(splice.text.length, splice.end - splice.start) <= LONGEST_SPLICE) {
      await this.#write(draft, splice);
    } else {
      this.#isSendingBook = true;
      if (await this.#write(draft)) this.#base = draft.text;
      this.#isSendingBook = false;
      if (this.#latest !== draft) await this.#writeLatest();
    }
  }

  /** With no splice, it writes the whole text as the new base. Says whether it succeeded. */
  async #write({ title, text, highlight, edits }: Draft, splice?: Splice): Promise<boolean> {
    const id = this.#id;
    const record: DraftRecord = {
      id,
      title,
      splice: splice ?? spliceBetween(text, text),
      highlight,
      edits,
      updated: Date.now(),
    };
    try {
      sessionStorage.setItem(TAB_KEY, id);
      await writeNow(['drafts', 'draftTexts'], (transaction) => [
        transaction.objectStore('drafts').put(record),
        ...(splice ? [] : [transaction.objectStore('draftTexts').put(text, id)]),
      ]);
      unsaved.clear(this);
      return true;
    } catch (error) {
      unsaved.report(this, error);
      return false;
    }
  }
}

function isSame(a: Draft, b: Draft): boolean {
  const sameHighlight = a.highlight?.start === b.highlight?.start && a.highlight?.end === b.highlight?.end;
  return sameHighlight && a.edits === b.edits && a.title === b.title && a.text === b.text;
}

/** Takes a draft for as long as this tab lives, unless another tab has it. Plain HTTP has no locks: there each visit takes a copy. */
function claim(id: string): Promise<boolean> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(false);
    navigator.locks
      .request(`${TAB_KEY}-${id}`, { ifAvailable: true }, (lock) => {
        resolve(lock !== null);
        return lock && new Promise<never>(() => undefined);
      })
      .catch(() => resolve(false));
  });
}

async function read(id: string): Promise<{ draft: Draft; base: string } | undefined> {
  const [record, base] = await transact(['drafts', 'draftTexts'], 'readonly', (transaction) =>
    Promise.all([transaction.objectStore('drafts').get(id), transaction.objectStore('draftTexts').get(id)]),
  );
  if (!record || base === undefined) return undefined;
  const { title, splice, highlight, edits } = record;
  return { draft: { title, text: applySplice(base, splice), highlight, edits }, base };
}

async function dropIfUnused(id: string): Promise<void> {
  if (navigator.locks && !(await claim(id))) return;
  await writeNow(['drafts', 'draftTexts'], (transaction) => [
    transaction.objectStore('drafts').delete(id),
    transaction.objectStore('draftTexts').delete(id),
  ]);
}

async function start(restored?: Draft): Promise<DraftKeeper> {
  const id = newId();
  await claim(id);
  const keeper = new DraftKeeper(id, restored);
  // The copy is this tab's own from now on, whatever the other tab goes on to do.
  keeper.retry();
  return keeper;
}

async function resume(): Promise<DraftKeeper> {
  const records = await transact(['drafts'], 'readonly', (transaction) => transaction.objectStore('drafts').getAll());
  const ids = records.toSorted((a, b) => b.updated - a.updated).map(({ id }) => id);
  const own = ids.find((id) => id === sessionStorage.getItem(TAB_KEY));
  for (const id of ids.slice(DRAFTS_KEPT)) if (id !== own) await dropIfUnused(id);

  const candidates = own ? [own] : ids.slice(0, DRAFTS_KEPT);
  for (const id of candidates) {
    if (!(await claim(id))) continue;
    const found = await read(id);
    sessionStorage.setItem(TAB_KEY, id);
    return new DraftKeeper(id, found?.draft, found?.base);
  }
  const [inUse] = candidates;
  return start(inUse ? (await read(inUse))?.draft : undefined);
}

/** This tab's draft from before a reload; else the latest that no open tab has; else a copy of the latest. */
export function openDraft(): Promise<DraftKeeper> {
  // Where storage cannot be read, the page still works, and the first save says why nothing is kept.
  return resume().catch(() => start());
}
