/** Examples from a CSV file or from cells pasted out of a spreadsheet. */

import Papa from 'papaparse';
import { ReadError } from '../read/document.ts';
import { unguardCell } from '../write/formula-guard.ts';
import { type Cells, type Columns, columnsNamedBy, columnsShownBy, isHeading, NEEDED } from './columns.ts';
import { type Candidate, checked, type ExampleSet } from './example.ts';

const SEPARATORS = ['\t', ',', ';', '|'];
/** The headings are looked for in this many rows, past any titles. */
const OPENING_ROWS = 50;

interface Shape {
  readonly delimiter: string;
  readonly columns: Columns;
  /** The place of the row of headings, or -1. */
  readonly heading: number;
}

export function readTable(raw: string): ExampleSet {
  const text = raw.replace(/\r\n?/g, '\n');
  const { delimiter, columns, heading } = shapeOf(text);
  const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const width = rows[heading]?.length ?? Number.POSITIVE_INFINITY;

  const candidates: Candidate[] = [];
  let above = '';
  for (const [index, row] of rows.entries()) {
    const isBlankOrRule = !/[\p{L}\p{N}]/u.test(row.join());
    if (index <= heading || isHeading(row) || isBlankOrRule) continue;
    const cell = (column: number): string => unguardCell(row[column] ?? '');
    const answer = cell(columns.answer);
    // Merged cells, and a passage typed once beside its first question, arrive empty in the rows below.
    const carried = columns.start < 0 && !cell(columns.passage).trim() && answer.trim() !== '';
    const passage = carried ? above : cell(columns.passage);
    above = passage.trim() ? passage : above;
    candidates.push({
      where: `Row ${index + 1}`,
      passage,
      answer,
      question: cell(columns.question),
      start: /^\s*\d+\s*$/.test(cell(columns.start)) ? Number(cell(columns.start)) : undefined,
      fault: faultOf(
        row,
        width,
        errors.some((error) => error.row === index),
      ),
    });
  }
  return checked(candidates, heading < 0 ? [assumed(columns)] : []);
}

function faultOf(row: Cells, width: number, misquoted: boolean): string | undefined {
  if (misquoted) return 'It has a quotation mark that is not closed, and may have swallowed the rows after it.';
  if (row.slice(width).some((cell) => cell.trim())) {
    return 'It has more cells than there are headings. Put quotation marks around a cell that holds the separator.';
  }
  return undefined;
}

/** Passages are full of commas, so the separator is the one that gives the three columns, not the commonest. */
function shapeOf(text: string): Shape {
  const openings = SEPARATORS.map((delimiter) => ({
    delimiter,
    rows: Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: OPENING_ROWS }).data,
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
