// A teacher goes on editing a passage after taking questions from it. These keep the questions tied to it.
import type { Span } from '../text/span.ts';
import { spliceBetween } from '../text/splice.ts';
import type { Change } from './changes.ts';
import { isItem, newId, type Passage, type Worksheet } from './worksheet.ts';

/** A passage before it belongs to a worksheet. */
export type Source = Omit<Passage, 'id'>;

/** Characters to match on the left and right of a span, surest first. */
const CONTEXTS = [
  [200, 200],
  [40, 40],
  [40, 0],
  [0, 40],
] as const;
/** Less than this in common could be chance. */
const LEAST_CONTEXT = 15;

function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

function findByContext(before: string, span: Span, after: string): Span | undefined {
  for (const [left, right] of CONTEXTS) {
    const from = Math.max(0, span.start - left);
    const needle = before.slice(from, span.end + right);
    if (needle.length < span.end - span.start + LEAST_CONTEXT) continue;
    const found = after.indexOf(needle);
    if (found >= 0 && !after.includes(needle, found + 1)) return shifted(span, found - from);
  }
  return undefined;
}

/** Gives a function that finds where a span of `before` stands in `after`, by its surroundings and never by its words alone. */
export function relocator(before: string, after: string): (span: Span) => Span | undefined {
  if (before === after) return (span) => span;
  const { start, end } = spliceBetween(before, after);
  return (span) => {
    const enough = span.end - span.start + LEAST_CONTEXT;
    if (span.end <= start && start >= enough) return span;
    if (span.start >= end && before.length - end >= enough) return shifted(span, after.length - before.length);
    return findByContext(before, span, after);
  };
}

/** Moves a passage's items to `next`, if every one of them has a place there. */
function handOver(sheet: Worksheet, old: Passage, next: Passage): Change[] {
  const relocate = relocator(old.text, next.text);
  const changes: Change[] = [];
  for (const { id, source } of sheet.items.filter(isItem)) {
    if (source?.passage !== old.id) continue;
    const answer = relocate(source.answer);
    if (!answer) return [];
    const second = source.second && relocate(source.second);
    if (source.second && !second) return [];
    changes.push({ type: 'edit', id, fields: { source: { passage: next.id, answer, ...(second && { second }) } } });
  }
  return changes;
}

/** The worksheet's passage for this text. A corrected text takes over from the old one, so that only one is printed. */
export function adoptPassage(sheet: Worksheet, source: Source): { passage: Passage; changes: Change[] } {
  const known = sheet.passages.find((passage) => passage.text === source.text && passage.title === source.title);
  if (known) return { passage: known, changes: [] };
  const passage = { ...source, id: newId() };
  return { passage, changes: sheet.passages.flatMap((old) => handOver(sheet, old, passage)) };
}
