/** Which paragraphs are headings and list items: by a document's structure, or else by how plain text shows them. */

import { tidy } from './clean.ts';
import { BULLET } from './paragraphs.ts';
import { type Span, textAt } from './span.ts';
import { itemDepths, type Structure } from './structure.ts';

/** In words: of a heading with capitals, of any other, and of a list item's subject. */
const LONGEST = { titled: 14, plain: 5, subject: 10 };
/** Longer than any heading, in characters. */
const LONG_LINE = 200;
/** These head a list without saying what it is about. */
const NO_SUBJECT =
  /^(?:(?:key|main|important|new) )?(?:terms|words|points|ideas|facts|notes|vocabulary|definitions|glossary|summary|overview|introduction|recap)$/i;

export interface Outline {
  /** Without their `#` marks. */
  readonly headings: ReadonlyMap<Span, Span>;
  /** With each item's subject: the words of the item or heading that it stands under. */
  readonly items: ReadonlyMap<Span, Span | undefined>;
}

/** An item is under the last one that is indented less, or as much with another mark. */
interface Level {
  readonly indent: number;
  readonly mark: string;
}

/** Whether a tidied line without a bullet has the form of a heading. */
export function readsAsHeading(line: string): boolean {
  if (/[.!?]["'”’)\]]*$|: \p{Ll}/u.test(line)) return false;
  const words = line.split(' ').length;
  if (!/(?:^|\s)\p{Ll}{5}/u.test(line)) return words <= LONGEST.titled;
  return words <= LONGEST.plain && !/\b(?:is|are|was|were|has|have)\b/.test(line);
}

function withoutBullet(text: string, { start, end }: Span): Span {
  return { start: start + (BULLET.exec(text.slice(start, start + 20))?.[0].length ?? 0), end };
}

/** Of "Mitochondria: release energy" it is the term alone. */
function subjectIn(text: string, line: Span): Span | undefined {
  const { start, end } = withoutBullet(text, line);
  const words = /^.*?(?=:(?:\s|$)|\s[-–—=]\s|[.?]?$)/s.exec(text.slice(start, Math.min(end, start + LONG_LINE)))?.[0];
  const fits = words && words.split(/\s+/).length <= LONGEST.subject && !NO_SUBJECT.test(words);
  return fits ? { start, end: start + words.length } : undefined;
}

function typedLevel(text: string, { start }: Span): Level | undefined {
  const bullet = BULLET.exec(text.slice(start, start + 20))?.[0];
  if (!bullet || bullet.startsWith('#')) return undefined;
  const indent = /[ \t]*$/.exec(text.slice(Math.max(0, start - 20), start))?.[0].length ?? 0;
  return { indent, mark: bullet.trim().replace(/\d+/, '1').replace(/[a-z]/, 'a') };
}

/** Both maps are keyed by the very spans of `paragraphs`. */
export function outlineOf(text: string, paragraphs: readonly Span[], structure: Structure): Outline {
  const depths = itemDepths(structure.items);
  const statedItems = new Map(structure.items.map(({ start }, i) => [start, { indent: depths[i] ?? 0, mark: '' }]));
  const statedHeadings = new Set(structure.headings.map(({ start }) => start));
  const isHeading = (paragraph: Span): boolean => {
    if (statedHeadings.size > 0) return statedHeadings.has(paragraph.start);
    const line = textAt(text, paragraph);
    return line.startsWith('#') || (line.length < LONG_LINE && readsAsHeading(tidy(line)));
  };

  const [headings, items] = [new Map<Span, Span>(), new Map<Span, Span | undefined>()];
  let parents: (Level & { readonly subject: Span | undefined })[] = [];
  let heading: Span | undefined;
  let leadIn: Span | undefined;
  for (const paragraph of paragraphs) {
    const typed = statedHeadings.has(paragraph.start) ? undefined : typedLevel(text, paragraph);
    const level = statedItems.get(paragraph.start) ?? typed;
    if (level) {
      const { indent, mark } = level;
      const closed = parents.findIndex(
        (each) => each.indent > indent || (each.indent === indent && each.mark === mark),
      );
      if (closed >= 0) parents = parents.slice(0, closed);
      const subject = parents.at(-1)?.subject ?? leadIn ?? heading;
      items.set(paragraph, subject);
      parents.push({ ...level, subject: subjectIn(text, paragraph) ?? subject });
      continue;
    }
    parents = [];
    leadIn = text[paragraph.end - 1] === ':' ? subjectIn(text, paragraph) : undefined;
    if (isHeading(paragraph)) {
      headings.set(paragraph, withoutBullet(text, paragraph));
      heading = subjectIn(text, paragraph) ?? heading;
    }
  }
  return { headings, items };
}
