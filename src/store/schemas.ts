/** What a worksheet in a file must look like, in each version. */

import * as z from 'zod/mini';
import { ITEM_KINDS, KINDS, MOST_LINES, MOST_MARKS } from '../worksheet/worksheet.ts';

// The pages' content security policy forbids the code that zod would otherwise compile.
z.config({ jitless: true });

export const position = z.int().check(z.nonnegative());
export const span = z.object({ start: position, end: position });
export const strings = z.array(z.string());
export const pairs = z.array(z.object({ term: z.string(), definition: z.string() }));
export const lines = position.check(z.lte(MOST_LINES));
/** Milliseconds since 1970, within what a `Date` holds. */
export const time = z.number().check(z.nonnegative(), z.lte(8.64e15));

export const structure = z.object({
  headings: z.array(z.extend(span, { level: position })),
  terms: z.array(span),
  items: z.array(z.extend(span, { parent: z.exactOptional(position) })),
  unreadable: z.array(span),
});

export const details = {
  title: z.string(),
  instructions: z.optional(z.string()),
  credit: z.optional(z.string()),
  glossary: z.optional(z.boolean()),
};

export const sectionFields = { title: z.string(), instructions: z.string(), wordBank: z.boolean() };

function withDistinctIds<Entry extends z.ZodMiniType<{ id: string }>>(entry: Entry): z.ZodMiniArray<Entry> {
  return z.array(entry).check(z.refine((entries) => new Set(entries.map(({ id }) => id)).size === entries.length));
}

const inEveryVersion = {
  id: z.string(),
  question: z.string(),
  answer: z.string(),
  accepted: strings,
  place: position,
  status: z.enum(['generated', 'approved', 'edited', 'written']),
  source: z.optional(z.object({ passage: z.string(), answer: span, second: z.optional(span) })),
};

const item = z.object({
  ...inEveryVersion,
  kind: z.enum(ITEM_KINDS),
  acceptedFor: z.string(),
  refused: strings,
  cloze: z.optional(z.string()),
  wrong: z.optional(strings),
  statement: z.optional(z.string()),
  isTrue: z.boolean(),
  pairs,
  marks: position.check(z.lte(MOST_MARKS)),
  lines,
  generated: z.optional(z.object({ answer: z.string(), accepted: strings, cloze: z.string(), wrong: strings })),
});

const section = z.object({ id: z.string(), kind: z.literal('section'), ...sectionFields });

const passages = withDistinctIds(
  z.object({ id: z.string(), title: z.string(), text: z.string(), structure: z.optional(structure) }),
);

export const contents = z.object({ ...details, items: withDistinctIds(z.discriminatedUnion('kind', [item, section])) });

export const worksheet = z.extend(contents, { id: z.string(), passages, updated: time });

export const worksheetV1 = z.object({
  id: z.string(),
  title: z.string(),
  passages,
  items: withDistinctIds(z.object({ ...inEveryVersion, kind: z.enum(KINDS), cloze: z.string(), wrong: strings })),
});
