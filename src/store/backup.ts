/** Backups, and the other JSON files that open as worksheets. A worksheet for a colleague is a backup of just that one. */

import * as z from 'zod/mini';
import { decodeText } from '../formats/read/bytes.ts';
import { fromVersion1 } from '../worksheet/version-1.ts';
import { newId, type Worksheet } from '../worksheet/worksheet.ts';
import { exportedWorksheet } from './exported-json.ts';
import { type SavedPassage, savedPassage } from './passage-backup.ts';
import { StoreError } from './problems.ts';
import { contents, worksheet, worksheetV1 } from './schemas.ts';
import type { DatedWorksheet } from './worksheets.ts';

const FORMAT = 'askwright-backup';
const VERSION = 2;
/** A JavaScript string holds little more. */
const LARGEST_MB = 500;

export interface Backup {
  readonly worksheets: readonly DatedWorksheet[];
  readonly passages: readonly SavedPassage[];
}

type Readers = Readonly<Record<number, z.ZodMiniType<Backup>>>;

/** Version 1 has no dates, but lists the latest first. */
const version1 = z.pipe(
  z.object({ saved: z.optional(z.string()), worksheets: z.array(worksheetV1) }),
  z.transform(({ saved = '', worksheets }) => ({
    worksheets: worksheets.map((sheet, place) => ({
      ...sheet,
      items: sheet.items.map((item) => fromVersion1(item, sheet.passages)),
      updated: (Date.parse(saved) || Date.now()) - place,
    })),
    passages: [],
  })),
);

const exported = z.pipe(
  exportedWorksheet,
  z.transform((sheet) => ({ worksheets: [{ ...sheet, updated: Date.now() }], passages: [] })),
);

/** Each version's file, read into today's form. A new version adds a reader, and the old ones transform. */
const BACKUP_READERS: Readers = {
  1: version1,
  2: z.object({ worksheets: z.array(worksheet), passages: z.array(savedPassage) }),
};
const EXPORT_READERS: Readers = { 1: exported, 2: exported };

const version = z.int().check(z.positive());
const envelope = z.union([
  z.object({ version, format: z.literal(FORMAT) }),
  z.object({ version, title: z.string(), questions: z.array(z.unknown()) }),
]);

export function writeBackup(backup: Backup, name?: string, now = new Date()): File {
  const saved = now.toISOString();
  const json = JSON.stringify({ format: FORMAT, version: VERSION, saved, ...backup }, null, 1);
  return new File([json], name ?? `askwright-backup-${saved.slice(0, 10)}.json`, { type: 'application/json' });
}

const NOT_OURS = 'is not an Askwright backup or worksheet';

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const looksOurs = /askwright-backup|"version": \d+,\s+"title"/.test(text.slice(0, 200));
    throw new StoreError(`“${name}” ${looksOurs ? 'is cut short or damaged' : NOT_OURS}.`, { cause });
  }
}

export async function readBackup(file: File): Promise<Backup> {
  const { name } = file;
  if (file.size > LARGEST_MB * 1e6) throw new StoreError(`“${name}” is over ${LARGEST_MB} MB, too large for a backup.`);
  const json = parseJson(decodeText(new Uint8Array(await file.arrayBuffer())), name);
  const head = envelope.safeParse(json).data;
  if (!head) throw new StoreError(`“${name}” ${NOT_OURS}.`);
  const read = ('format' in head ? BACKUP_READERS : EXPORT_READERS)[head.version]?.safeParse(json);
  if (!read) throw new StoreError(`“${name}” comes from a newer version of Askwright. Update Askwright to open it.`);
  if (!read.success) throw new StoreError(`“${name}” is damaged at ${read.error.issues[0]?.path.join('.')}.`);
  return read.data;
}

export interface Restoration {
  /** Worksheets that this device lacks. */
  readonly added: DatedWorksheet[];
  /** Worksheets that differ from this device's, under new ids and titles, so that both are kept. */
  readonly copies: DatedWorksheet[];
  /** This device's own, where they are the same. */
  readonly unchanged: Worksheet[];
}

function fingerprint(sheet: Worksheet): string {
  // Parsing puts the keys in one order, and drops the id, the date and the passages.
  return JSON.stringify(contents.parse(sheet));
}

/** What to store so that nothing in the backup is missing and nothing on the device is overwritten. */
export function planRestoration(backup: readonly DatedWorksheet[], present: readonly Worksheet[]): Restoration {
  const ids = new Set(present.map(({ id }) => id));
  const known = new Map(present.map((sheet) => [fingerprint(sheet), sheet]));
  const plan: Restoration = { added: [], copies: [], unchanged: [] };
  for (const sheet of backup) {
    const copy = { ...sheet, id: newId(), title: `${sheet.title} (from backup)`.trim() };
    const same = known.get(fingerprint(sheet)) ?? known.get(fingerprint(copy));
    if (same) plan.unchanged.push(same);
    else if (ids.has(sheet.id)) plan.copies.push(copy);
    else plan.added.push(sheet);
    ids.add(sheet.id);
  }
  return plan;
}
