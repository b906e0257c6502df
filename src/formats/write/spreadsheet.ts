import writeExcelFile from 'write-excel-file/universal';

export type Cell = string | number | null;

/** A spreadsheet reads "_x0041_" as "A", unless its first underscore is itself written that way. */
function escaped(cell: Cell): Cell {
  return typeof cell === 'string' ? cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : cell;
}

/** An .xlsx file of bold `headings` and then `rows`. A string is stored as a string, so "=1+1" is never a formula. */
export async function spreadsheet(
  headings: readonly (readonly (string | null)[])[],
  rows: readonly (readonly Cell[])[],
  widths: readonly number[],
): Promise<Uint8Array> {
  const bold = (text: string | null) =>
    text && { value: String(escaped(text)), fontWeight: 'bold' as const, wrap: true };
  const cells = [
    ...headings.map((row) => row.map((text) => bold(text) || null)),
    ...rows.map((row) => row.map(escaped)),
  ];
  const file = await writeExcelFile(cells, { columns: widths.map((width) => ({ width })) }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}
