/** Examples from a CSV file or from cells pasted out of a spreadsheet. */

import { ReadError } from '../read/document.ts';
import { unguardCell } from '../write/formula-guard.ts';
import { type Columns, columnsNamedBy, columnsShownBy, isHeading, NEEDED } from './columns.ts';
import { type ExampleSet, type RawExample, validate } from './example.ts';
import { type Row, splitRows } from './rows.ts';

const SEPARATORS = ['\t', ',', ';', '|'];
/** The headings are looked for in this many rows, past any titles. */
const OPENING_ROWS = 50;
const TOO_MANY_CELLS =
  'It has more cells than there are headings. Put quotation marks around a cell that holds the separator, and double those inside it.';

interface Shape {
  readonly delimiter: string;
  readonly columns: Columns;
  /** The place of the first row of headings, or -1. */
  readonly heading: number;
}

export function readTable(raw: string, pasted: boolean): ExampleSet {
  const text = raw.replace(/\r\n?/g, '\n');
  const shape = shapeOf(text, pasted);
  const rows = splitRows(text, { delimiter: shape.delimiter, pasted });
  let { columns } = shape;
  let width = rows[shape.heading]?.length ?? Number.POSITIVE_INFINITY;

  const rawExamples: RawExample[] = [];
  let above: RawExample | undefined;
  for (const [index, row] of rows.entries()) {
    if (isHeading(row)) {
      [columns, width] = [columnsNamedBy(row), row.length];
      continue;
    }
    const filled = row.filter((cell) => /[\p{L}\p{N}]/u.test(cell)).length;
    const isTitle = index < shape.heading && filled < NEEDED.length;
    if (filled === 0 || isTitle) continue;

    const own = rawExampleIn(row, columns, `Row ${index + 1}`);
    if (row.slice(width).some((cell) => cell.trim())) rawExamples.push({ ...own, fault: TOO_MANY_CELLS });
    // A table with offsets, such as a worksheet's export, gives every row its own passage.
    else rawExamples.push(own.passage.trim() || columns.start >= 0 ? own : withPassageOf(above, own));
    if (own.passage.trim()) above = rawExamples.at(-1);
  }
  return validate(rawExamples, shape.heading < 0 ? [assumed(shape.columns)] : []);
}

function rawExampleIn(row: Row, columns: Columns, where: string): RawExample {
  const cell = (column: number): string => unguardCell(row[column] ?? '');
  const start = /^\s*\d+\s*$/.test(cell(columns.start)) ? Number(cell(columns.start)) : undefined;
  return {
    where,
    passage: cell(columns.passage),
    answer: cell(columns.answer),
    question: cell(columns.question),
    start,
  };
}

/** Merged cells, and a passage typed once beside its first question, arrive empty in the rows below. */
function withPassageOf(above: RawExample | undefined, row: RawExample): RawExample {
  if (above?.fault) return { ...row, fault: `Its passage is in ${above.where}, which could not be read.` };
  return { ...row, passage: above?.passage ?? '' };
}

/** Passages are full of commas, so the separator is the one that gives the three columns, not the commonest. */
function shapeOf(text: string, pasted: boolean): Shape {
  const openings = SEPARATORS.map((delimiter) => ({
    delimiter,
    rows: splitRows(text, { delimiter, pasted }, OPENING_ROWS),
  }));
  for (const { delimiter, rows } of openings) {
    const heading = rows.findIndex(isHeading);
    if (heading >= 0) return { delimiter, heading, columns: columnsNamedBy(rows[heading] ?? []) };
  }
  for (const { delimiter, rows } of openings) {
    const columns = columnsShownBy(rows);
    if (columns) return { delimiter, heading: -1, columns };
  }
  const named = openings.flatMap(({ rows }) => rows.map(columnsNamedBy));
  const [missing] = named.map((columns) => NEEDED.filter((name) => columns[name] < 0)).filter((m) => m.length === 1);
  const cause = missing ? `There is no “${missing[0]}” column.` : 'The columns could not be told apart.';
  throw new ReadError(`${cause} Give the table three columns, headed passage, answer and question.`);
}

function assumed(columns: Columns): string {
  const taken = NEEDED.map((name) => `column ${columns[name] + 1} as the ${name}`);
  return `No headings were found, so what the cells hold was used to read ${new Intl.ListFormat('en-GB').format(taken)}.`;
}
