/** The passages as they are handed out: in numbered paragraphs, and cut to what was asked about if they are long. */

import { tidy } from '../../text/clean.ts';
import { BULLET, paragraphs } from '../../text/paragraphs.ts';
import { contains, overlaps, type Span, textAt } from '../../text/span.ts';
import { itemDepths } from '../../text/structure.ts';
import { placeOfAnswer } from '../../worksheet/answer-place.ts';
import type { Question } from '../../worksheet/question.ts';
import { oneLine, printable } from '../../worksheet/typed-text.ts';
import type { Passage } from '../../worksheet/worksheet.ts';
import type { Outline } from './writer.ts';

/** About four pages. Of a longer text, only the paragraphs that were asked about are handed out. */
const LONGEST_PASSAGE = 12_000;

/** No text holds this character, so it can mark where bold starts and ends while a paragraph is tidied. */
const BOLD_EDGE = '\ufdd0';

export interface Run {
  readonly text: string;
  readonly bold: boolean;
}

export interface Block {
  readonly span: Span;
  readonly text: string;
  /** The same text, with the passage's emphasised terms in bold. */
  readonly runs: readonly Run[];
  /** Counted across all the passages. A heading has none. */
  readonly number: number | undefined;
  /** Of a list item, how many it stands under. */
  readonly depth: number | undefined;
}

export interface Reading {
  readonly passage: Passage;
  /** Empty where it would only repeat the worksheet's. */
  readonly title: string;
  readonly blocks: readonly Block[];
}

function askedAbout({ passages, questions }: Outline): readonly Passage[] {
  const asked = passages.filter((passage) => questions.some((question) => question.passage === passage));
  return asked.length > 0 ? asked : passages;
}

function excerpt(passage: Passage, questions: readonly Question[]): Span[] {
  const { text } = passage;
  if (text.length <= LONGEST_PASSAGE) return paragraphs(text);
  const needed = questions
    .filter((question) => question.passage === passage)
    .flatMap(({ item }) =>
      [placeOfAnswer(item, passage) ?? item.source?.answer ?? [], item.source?.second ?? []].flat(),
    );
  return paragraphs(text).filter((paragraph) => needed.some((span) => overlaps(paragraph, span)));
}

/** Lines that were wrapped for another page are joined. Verse, whose lines open with capitals, keeps them. */
function unwrap(paragraph: string): string {
  const lines = paragraph.split('\n');
  const isVerse = lines.length > 2 && lines.every((line) => line.length < 70 && !/^\s*\p{Ll}/u.test(line));
  return isVerse ? lines.map(tidy).join('\n') : tidy(paragraph);
}

function runsOf({ text, structure }: Passage, paragraph: Span, bullet: string): Run[] {
  const terms = structure?.terms.filter((term) => contains(paragraph, term)) ?? [];
  const edges = [paragraph.start, ...terms.flatMap(({ start, end }) => [start, end])];
  const pieces = edges.map((edge, i) => text.slice(edge, edges[i + 1] ?? paragraph.end).replaceAll(BOLD_EDGE, ''));
  const tidied = bullet + unwrap(printable(pieces.join(BOLD_EDGE)));
  return tidied.split(BOLD_EDGE).flatMap((text, i) => (text ? { text, bold: i % 2 === 1 } : []));
}

/** For a text that came with no structure. */
function looksLikeHeading(text: string, next = ''): boolean {
  return text.length < 70 && /^[\p{Lu}\d][^\n]*[\p{L}\d]$/u.test(text) && next.length > 150;
}

export function readingsOf(outline: Outline): Reading[] {
  let count = 0;
  return askedAbout(outline).map((passage) => {
    const title = oneLine(printable(passage.title));
    const { headings = [], items = [] } = passage.structure ?? {};
    const depths = itemDepths(items);
    const found = excerpt(passage, outline.questions)
      .map((span) => ({ span, text: unwrap(printable(textAt(passage.text, span))) }))
      .filter(({ text }, index) => text && (index > 0 || text !== title));
    const blocks = found.map(({ span, text }, index): Block => {
      const isHeading =
        headings.length > 0
          ? headings.some((each) => overlaps(each, span))
          : looksLikeHeading(text, found[index + 1]?.text);
      const depth = depths[items.findIndex((item) => overlaps(item, span))];
      const bullet = depth === undefined || BULLET.test(text) ? '' : '• ';
      return {
        span,
        text: bullet + text,
        runs: runsOf(passage, span, bullet),
        number: isHeading ? undefined : ++count,
        depth,
      };
    });
    // A pasted passage is named after its opening words, which are no heading.
    const repeats = title === outline.title || found[0]?.text.startsWith(title.replace(/…$/, ''));
    return { passage, title: repeats ? '' : title, blocks };
  });
}

export function readingNotes(outline: Outline): string[] {
  return askedAbout(outline)
    .filter((passage) => passage.text.length > LONGEST_PASSAGE)
    .map(({ title }) => `"${title}" is long, so only the paragraphs that the questions come from are included.`);
}
