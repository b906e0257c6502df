/** The JSON export, read back as a worksheet. It has no passage, so its questions are as if the teacher wrote them. */

import * as z from 'zod/mini';
import { plainVariants } from '../worksheet/spellings.ts';
import { isSameAnswer } from '../worksheet/typed-text.ts';
import {
  EMPTY_ITEM,
  type Entry,
  ITEM_KINDS,
  type Item,
  MOST_MARKS,
  newId,
  type Worksheet,
} from '../worksheet/worksheet.ts';
import { details, lines, pairs, position, sectionFields, strings } from './schemas.ts';

const question = z
  .object({
    kind: z.enum(ITEM_KINDS),
    question: z.string(),
    answer: z.string(),
    choices: z.optional(strings),
    accepted: z.optional(strings),
    pairs: z.optional(pairs),
    marks: z.optional(position),
    lines: z.optional(lines),
    section: z.optional(position),
  })
  .check(z.refine(({ kind, answer, choices }) => kind !== 'choice' || choices?.includes(answer)))
  .check(z.refine(({ kind, answer }) => kind !== 'truefalse' || answer === 'True' || answer === 'False'));

/** Version 2 only adds to version 1. */
const file = z.object({
  ...details,
  version: z.int(),
  sections: z.optional(z.array(z.object(sectionFields))),
  questions: z.array(question),
});

function itemOf(entry: z.infer<typeof question>, id: string, version: number): Item {
  const { kind, answer, choices = [], accepted = [], pairs = [], lines = EMPTY_ITEM.lines } = entry;
  const count = Math.max(1, pairs.length);
  const item = {
    ...EMPTY_ITEM,
    id,
    kind,
    lines,
    pairs,
    marks: Math.min(MOST_MARKS, Math.round((entry.marks ?? count) / count)),
  };
  if (kind === 'truefalse') return { ...item, statement: entry.question, isTrue: answer === 'True' };
  const derived = plainVariants(answer.trim()).slice(1);
  const place = Math.max(0, choices.indexOf(answer));
  const isListed = (list: readonly string[]) => (text: string) => list.some((other) => isSameAnswer(other, text));
  return {
    ...item,
    ...(kind === 'blank' ? { cloze: entry.question } : { question: entry.question }),
    ...(kind === 'choice' && { place, wrong: choices.toSpliced(place, 1) }),
    answer,
    accepted: accepted.filter((text) => !isListed(derived)(text)),
    // Version 1 could leave an earlier answer's variants in the list, and nothing here says which.
    acceptedFor: version === 1 ? '' : answer,
    refused: version > 1 && entry.accepted ? derived.filter((text) => !isListed(accepted)(text)) : [],
  };
}

export const exportedWorksheet = z.pipe(
  file,
  z.transform(({ version, sections = [], questions, ...details }): Worksheet => {
    const items = questions.map((entry, index) => itemOf(entry, `q${index + 1}`, version));
    const inSection = (place: number): Item[] => items.filter((_, index) => questions[index]?.section === place);
    const grouped = sections.flatMap((section, place): Entry[] => [
      { ...section, id: `s${place + 1}`, kind: 'section' },
      ...inSection(place),
    ]);
    return {
      ...details,
      id: newId(),
      passages: [],
      items: [...items.filter((item) => !grouped.includes(item)), ...grouped],
    };
  }),
);
