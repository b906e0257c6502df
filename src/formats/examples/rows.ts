/**
 * Splits CSV, or the text of copied cells, into rows.
 *
 * Excel, Google Sheets and LibreOffice put quotation marks around a copied cell only if it holds a line break or a
 * tab, so a cell may well begin with a quotation mark of its own. CSV libraries take that for the start of a quoted
 * cell and read on through the rows below. Here a cell is quoted only if it is also closed as a quoted cell is.
 */

export type Row = readonly string[];

export interface Dialect {
  /** One character. */
  readonly delimiter: string;
  /** The text came from a spreadsheet's clipboard, and not from a file. */
  readonly pasted: boolean;
}

/** Lines end in "\n". */
export function splitRows(text: string, dialect: Dialect, mostRows = Number.POSITIVE_INFINITY): Row[] {
  const quoted = new RegExp(` *"([^"]*(?:""[^"]*)*)" *(?=[${dialect.delimiter}\n]|$)`, 'y');
  const plain = new RegExp(`[^${dialect.delimiter}\n]*`, 'y');
  const rows: Row[] = [];
  let row: string[] = [];
  for (let at = 0; at <= text.length && rows.length < mostRows; at++) {
    quoted.lastIndex = at;
    plain.lastIndex = at;
    const match = quoted.exec(text);
    const inside = match && !quotesAreText(match, dialect) ? match[1] : undefined;
    row.push(inside?.replaceAll('""', '"') ?? plain.exec(text)?.[0] ?? '');
    at = (inside === undefined ? plain : quoted).lastIndex;
    if (text[at] === dialect.delimiter) continue;
    rows.push(row);
    row = [];
  }
  return rows;
}

/** Whether what looks like a quoted cell is really tab-separated text with quotation marks of its own. */
function quotesAreText({ 0: cell, 1: inside = '', index, input }: RegExpExecArray, dialect: Dialect): boolean {
  if (dialect.delimiter !== '\t') return false;
  if (!/[\t\n"]/.test(inside)) return dialect.pasted;
  if (!inside.includes('\t') || !inside.includes('\n')) return false;
  // One cell opens a quotation, and another ends with a mark such as that of 12". Every line between is a full row.
  const end = input.indexOf('\n', index + cell.length);
  const lines = input.slice(input.lastIndexOf('\n', index) + 1, end < 0 ? undefined : end).split('\n');
  const widths = lines.map((line) => line.split('\t').length);
  return widths.every((width) => width > 2 && width === widths[0]);
}
