import * as z from 'zod/mini';
import { decodeText } from '../formats/read/bytes.ts';
import { KINDS, newId, type Worksheet } from '../worksheet/worksheet.ts';
import { StoreError } from './problems.ts';

const FORMAT = 'askwright-backup';
const VERSION = 1;
/** A JavaScript string holds little more. */
const LARGEST_MB = 500;

// The pages' content security policy forbids the code that zod would otherwise compile.
z.config({ jitless: true });

const position = z.int().check(z.nonnegative());
const strings = z.array(z.string());

const item = z.object({
  id: z.string(),
  kind: z.enum(KINDS),
  question: z.string(),
  cloze: z.string(),
  answer: z.string(),
  accepted: strings,
  wrong: strings,
  place: position,
  status: z.enum(['generated', 'approved', 'edited', 'written']),
  source: z.optional(z.object({ passage: z.string(), answer: z.object({ start: position, end: position }) })),
});

const hasDistinctIds = (entries: readonly { id: string }[]): boolean =>
  new Set(entries.map(({ id }) => id)).size === entries.length;

const worksheets = z.array(
  z.object({
    id: z.string(),
    title: z.string(),
    passages: z
      .array(z.object({ id: z.string(), title: z.string(), text: z.string() }))
      .check(z.refine(hasDistinctIds)),
    items: z.array(item).check(z.refine(hasDistinctIds)),
  }),
);

const envelope = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });

/** Each version's file, read into today's worksheets. A new version adds a reader, and the old ones transform. */
const READERS: Readonly<Record<number, z.ZodMiniType<{ worksheets: Worksheet[] }>>> = {
  1: z.object({ worksheets }),
};

export function writeBackup(sheets: readonly Worksheet[], now = new Date()): File {
  const saved = now.toISOString();
  const json = JSON.stringify({ format: FORMAT, version: VERSION, saved, worksheets: sheets }, null, 1);
  return new File([json], `askwright-backup-${saved.slice(0, 10)}.json`, { type: 'application/json' });
}

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const fault = text.slice(0, 200).includes(FORMAT) ? 'is cut short or damaged' : 'is not an Askwright backup';
    throw new StoreError(`“${name}” ${fault}.`, { cause });
  }
}

export async function readBackup(file: File): Promise<Worksheet[]> {
  const { name } = file;
  if (file.size > LARGEST_MB * 1e6) throw new StoreError(`“${name}” is over ${LARGEST_MB} MB, too large for a backup.`);
  const json = parseJson(decodeText(new Uint8Array(await file.arrayBuffer())), name);
  const version = envelope.safeParse(json).data?.version;
  if (version === undefined) throw new StoreError(`“${name}” is not an Askwright backup.`);
  const read = READERS[version]?.safeParse(json);
  if (!read) throw new StoreError(`“${name}” comes from a newer version of Askwright. Update Askwright to restore it.`);
  if (!read.success) throw new StoreError(`“${name}” is damaged at ${read.error.issues[0]?.path.join('.')}.`);
  return read.data.worksheets;
}

export interface Restoration {
  /** Worksheets that this device lacks. */
  readonly added: Worksheet[];
  /** Worksheets that differ from this device's, under new ids and titles, so that both are kept. */
  readonly copies: Worksheet[];
  readonly unchanged: number;
}

function fingerprint({ title, items }: Worksheet): string {
  // Parsing puts the keys in one order.
  return JSON.stringify([title, items.map((entry) => item.parse(entry))]);
}

/** What to store so that nothing in the backup is missing and nothing on the device is overwritten. */
export function planRestoration(backup: readonly Worksheet[], present: readonly Worksheet[]): Restoration {
  const ids = new Set(present.map(({ id }) => id));
  const known = new Set(present.map(fingerprint));
  const added: Worksheet[] = [];
  const copies: Worksheet[] = [];
  for (const sheet of backup) {
    const copy = { ...sheet, id: newId(), title: `${sheet.title} (from backup)`.trim() };
    if (!ids.has(sheet.id)) added.push(sheet);
    else if (!known.has(fingerprint(sheet)) && !known.has(fingerprint(copy))) copies.push(copy);
    ids.add(sheet.id);
  }
  return { added, copies, unchanged: backup.length - added.length - copies.length };
}
