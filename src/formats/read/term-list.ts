/** A teacher's list of terms: one a line, "Term: meaning", several between commas, or the rows of a spreadsheet. */

import { wordCount } from '../../text/counts.ts';
import { BULLET } from '../../text/paragraphs.ts';
import { comparable, oneLine, printable } from '../../worksheet/typed-text.ts';
import type { Pair } from '../../worksheet/worksheet.ts';
import { type Row, splitRows } from '../examples/rows.ts';
import { unguardCell } from '../write/formula-guard.ts';
import { ReadError } from './document.ts';

const MOST_TERMS = 500;
/** In words: of any term, and of one among several on a line. */
const LONGEST = { term: 12, inSeries: 4 };

const TERM_HEADING = /^(?:(?:key ?)?(?:term|word)s?|vocab(?:ulary)?(?: (?:term|word)s?)?|concepts?|front)\W*$/i;
const MEANING_HEADING = /^(?:definition|meaning|description|explanation|back)s?\W*$/i;
const TITLE = /\b(?:vocab(?:ulary)?|glossary|key ?(?:terms|words)|word list)\b/i;
/** A comment, or the line that tells Excel a file's separator. */
const NOT_A_ROW = /^(?:# |sep=.$).*/gm;
const BEFORE_MEANING = /:(?!\d)| [-–—=]+ |—/;
/** But for "Washington, D.C." and "King, Jr.". */
const IN_SERIES = /[,;] (?![A-Z][\w.]{0,2}\.)/;

const isShort = (cell: string): boolean => wordCount(cell) <= LONGEST.inSeries;
const hasLetters = (cell = ''): boolean => /\p{L}/u.test(cell);
const namesColumns = (row: Row): boolean =>
  row.some((cell) => TERM_HEADING.test(cell)) && row.some((cell) => MEANING_HEADING.test(cell));

function cleaned(cell: string): string {
  const text = oneLine(printable(unguardCell(cell))).replace(BULLET, '');
  return text.replace(/^[*"“]+([^*"“”]*)[*"”]+$/, '$1').trim();
}

function tableRows(text: string, delimiter: string): Row[] {
  const rows = splitRows(text, { delimiter, pasted: false }).map((row) => row.map(cleaned));
  return rows.filter((row) => row.some((cell) => /[\p{L}\p{N}]/u.test(cell)));
}

/** A program puts no space after its separator, and a person who types a series does. */
function delimiterOf(text: string, lines: readonly string[]): string | undefined {
  if (
    lines.some((line) =>
      line
        .replace(BULLET, '')
        .replace(/"[^"]*"/g, '')
        .includes('\t'),
    )
  )
    return '\t';
  const separators = lines.map((line) => /^(?:"[^"]*"|[^,;|:"])*([,;](?! )|\|)/.exec(line)?.[1]);
  const partsMost = (delimiter: string): boolean =>
    separators.filter((separator) => separator === delimiter).length > lines.length / 2;
  return [',', ';', '|'].find((delimiter) => partsMost(delimiter) || tableRows(text, delimiter).some(namesColumns));
}

function typedPairs(line: string): Pair[] {
  const series = line.split(IN_SERIES);
  const separator = BEFORE_MEANING.exec(line) ?? (series.every(isShort) ? null : IN_SERIES.exec(line));
  if (!separator) return series.map((term) => ({ term: cleaned(term), definition: '' }));
  const [term, definition] = [line.slice(0, separator.index), line.slice(separator.index + separator[0].length)];
  return [{ term: cleaned(term), definition: cleaned(definition) }];
}

/** Without headings, the terms are the shorter of the first two columns of words. */
function columnsOf(rows: readonly Row[], heading: Row | undefined): (number | undefined)[] {
  if (heading) return [TERM_HEADING, MEANING_HEADING].map((name) => heading.findIndex((cell) => name.test(cell)));
  const filled = (column: number): string[] => rows.flatMap((row) => (hasLetters(row[column]) && row[column]) || []);
  const meanLength = (column: number): number => filled(column).join('').length / filled(column).length;
  const worded = [0, 1, 2, 3].filter((column) => filled(column).length > 0);
  return worded.slice(0, 2).sort((a, b) => meanLength(a) - meanLength(b));
}

function tablePairs(rows: readonly Row[]): Pair[] {
  const [first = []] = rows;
  if (rows.length === 1 && first.every(isShort) && !namesColumns(first))
    return first.map((term) => ({ term, definition: '' }));
  const opensWithHeading = first.some((cell) => TERM_HEADING.test(cell)) && first.every((cell) => wordCount(cell) < 3);
  const heading = rows.find(namesColumns) ?? (opensWithHeading ? first : undefined);
  const body = rows.slice(heading ? rows.indexOf(heading) + 1 : 0).filter((row) => !namesColumns(row));
  const [term = 0, meaning = -1] = columnsOf(body, heading);
  // A row of one cell is a line that was typed among the pasted ones.
  return body.flatMap((row) =>
    row.length === 1 && !heading
      ? row.flatMap(typedPairs)
      : { term: row[term]?.replace(/:$/, '') ?? '', definition: row[meaning] ?? '' },
  );
}

/** A table in a document, or a set of flash cards, comes as text with each meaning on the line after its term. */
function alternatingRows(lines: readonly string[]): Row[] | undefined {
  const rows = lines.flatMap((line, i) => (i % 2 ? [] : [[line, lines[i + 1] ?? '']]));
  const isPair = ([term = '', meaning]: Row): boolean =>
    isShort(term) && !BEFORE_MEANING.test(term) && wordCount(meaning) > wordCount(term) + 2;
  const arePairs = rows.length > 1 && rows.every((row) => isPair(row) || namesColumns(row));
  return arePairs || namesColumns(rows[0] ?? []) ? rows : undefined;
}

function pairsIn(text: string): Pair[] {
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  if (lines.length > 2 * MOST_TERMS) throw new ReadError(`The list is too long. The limit is ${MOST_TERMS} terms.`);
  const delimiter = delimiterOf(text, lines);
  if (delimiter) return tablePairs(tableRows(text, delimiter));
  const [first = '', ...rest] = lines.map(cleaned);
  const isTitle =
    rest.length > 0 && (TITLE.test(first) || TERM_HEADING.test(first)) && !namesColumns(lines.slice(0, 2));
  const body = isTitle ? rest : [first, ...rest];
  const rows = alternatingRows(body);
  if (rows) return tablePairs(rows);
  return body.flatMap(typedPairs).filter(({ term, definition }) => !namesColumns([term, definition]));
}

/** In the list's order, each term once. A term without a meaning has an empty `definition`. */
export function readTermList(text: string): Pair[] {
  const listed = new Map<string, Pair>();
  for (const pair of pairsIn(text.normalize().replace(/\r\n?/g, '\n').replace(NOT_A_ROW, ''))) {
    if (wordCount(pair.term) > LONGEST.term) {
      throw new ReadError(
        `“${pair.term.slice(0, 40)}…” is too long for a term. Put one term on each line, and any meaning after a colon.`,
      );
    }
    if (pair.term && !listed.get(comparable(pair.term))?.definition) listed.set(comparable(pair.term), pair);
  }
  if (listed.size > MOST_TERMS) throw new ReadError(`The list is too long. The limit is ${MOST_TERMS} terms.`);
  return [...listed.values()];
}
