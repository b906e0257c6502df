/**
 * A spreadsheet runs a cell that opens with "=", "+", "-" or "@". An apostrophe in front keeps it text. A cell that
 * already has apostrophes there gets one more, so that taking one away always gives back what was typed.
 */

const RISKY = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

export function guardCell(cell: string): string {
  return RISKY.test(cell) ? `'${cell}` : cell;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && RISKY.test(cell) ? cell.slice(1) : cell;
}
