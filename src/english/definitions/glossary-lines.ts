/** Finds the lines of a glossary or of revision notes: "Term: meaning", with a colon, a dash, a tab or "=". */

import { tidy } from '../../text/clean.ts';
import { BULLET } from '../../text/paragraphs.ts';
import type { ParsedText } from '../../text/parsed-text.ts';
import { overlapping, overlaps } from '../../text/span.ts';
import { ASIDE, type Definition, WORD } from './definition.ts';

const LINE = new RegExp(
  `^(?<term>${WORD}(?: ${WORD}){0,4})${ASIDE}(?:: |\\t| [-–—=] |—)\\s*(?<definition>\\S.{3,300})$`,
  'su',
);

/** A line, with any that carry on from it: they open in lower case, and part no term from a meaning. */
const WRAPPED_LINE = /\S(?:[^\n]*\S)?(?:[ \t]*\n[ \t]*(?![^\n]*(?:: |\t| [-–—=] ))\p{Ll}(?:[^\n]*\S)?)*/gu;

/** What stands before a colon and is no term. */
const LABEL =
  /^(?:notes?|nb|examples?|sources?|credit|figure|table|step|tip|hint|warning|answers?|questions?|name|date|class|title|author|homework|aims?|objectives?|summary|remember|reminder|key (?:words|terms|points?|ideas?)|task|topic|subject|chapter|unit|lesson|part|section)(?: \w{1,3})?$/i;

/** The start of a sentence that has a colon in it. */
const CLAUSE =
  /^(?:and|but|there|here|it|they|we|you|i|he|she|this|these|in|for)\b|\b(?:is|are|was|were|has|have|includes?|as|said)\b/i;

const SCORE = 4;

export function glossaryLines({ text, structure, paragraphs }: ParsedText): Definition[] {
  const from = paragraphs[0]?.start ?? 0;
  const lines = Array.from(text.slice(from, paragraphs.at(-1)?.end).matchAll(WRAPPED_LINE));
  const found = lines.flatMap(({ index: offset, 0: line }): Definition[] => {
    const index = from + offset;
    const start = index + (BULLET.exec(line)?.[0].length ?? 0);
    const sentence = { start, end: index + line.length };
    const { term, definition } = LINE.exec(text.slice(start, sentence.end))?.groups ?? {};
    if (!term || !definition || LABEL.test(term) || CLAUSE.test(term) || /[?!]$/.test(definition)) return [];
    if (overlapping(structure.headings, sentence).length > 0) return [];
    const span = { start, end: start + term.length };
    return [{ term: tidy(term), definition: tidy(definition).replace(/\.$/, ''), span, sentence, score: SCORE }];
  });
  // A name that opens several lines is a speaker's, and one such line alone is as likely a title.
  const counts = new Map<string, number>();
  for (const { term } of found) counts.set(term, (counts.get(term) ?? 0) + 1);
  const entries = found.filter(({ term }) => counts.get(term) === 1);
  return entries.filter(({ span }) => entries.length > 1 || structure.terms.some((term) => overlaps(term, span)));
}
