/**
 * Keeps a CSV cell as text in a spreadsheet, which would run "=1+1" and turn "1/2" into a date. A formula gets the
 * usual apostrophe. Spreadsheets show that, so anything else gets a word joiner, which has no width. A cell that
 * already opens with a guard gets one more, so that taking one away always gives back what was typed.
 */

const JOINER = '\u2060';

const PLAIN_NUMBER = /^(?:0|-?(?:[1-9]\d{0,10}|0(?=\.))(?:\.\d{0,3}[1-9])?)$/;
const OPENS_FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
/** "-40 °C" and "-ing" are words, though a spreadsheet takes them for formulas. */
const SIGNED_WORDS = /^[+-][^=+@|!()]*$/;
const MONTH = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun';
/** Dates, times, fractions, money, percentages, and numbers that would lose a zero or gain an exponent. */
const CONVERTIBLE = new RegExp(
  String.raw`^(?=.*\d)(?:[\d\s\p{P}\p{Sc}+]|(?:${MONTH})[a-z]*(?![a-z])|[ap]m|[et])+$`,
  'iu',
);
const LONGEST_CONVERTIBLE = 60;

export function isFormula(cell: string): boolean {
  return OPENS_FORMULA.test(cell) && !PLAIN_NUMBER.test(cell);
}

function guardFor(cell: string): string {
  if (PLAIN_NUMBER.test(cell)) return '';
  if (cell.startsWith(JOINER) || SIGNED_WORDS.test(cell)) return JOINER;
  if (OPENS_FORMULA.test(cell.replace(/^'+/, ''))) return "'";
  return cell.length <= LONGEST_CONVERTIBLE && CONVERTIBLE.test(cell) ? JOINER : '';
}

export function guardCell(cell: string): string {
  return guardFor(cell) + cell;
}

export function unguardCell(cell: string): string {
  const isGuarded = cell.startsWith(JOINER) || (cell.startsWith("'") && OPENS_FORMULA.test(cell.replace(/^'+/, '')));
  return isGuarded ? cell.slice(1) : cell;
}
