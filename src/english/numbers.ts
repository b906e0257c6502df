/** Reads the number in an answer, and writes the same answer with other numbers in its place. */

import { capitalised } from './words.ts';

const CARDINALS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const TENS = 'zero ten twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS =
  'zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth twenty-first'.split(
    ' ',
  );
const FRACTIONS = ['one-tenth', 'one-fifth', 'one-quarter', 'one-third', 'one-half', 'two-thirds', 'three-quarters'];
const SPACED_FRACTIONS = FRACTIONS.map((fraction) => fraction.replace('-', ' '));
const SPELLED = [FRACTIONS, SPACED_FRACTIONS, ORDINALS, CARDINALS, TENS];

const NUMBER = new RegExp(
  `(?<![\\p{L}\\d])(?:(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?(?:st|nd|rd|th|s\\b)?|(?!one-(?:fourth|sixth|seventh|eighth|ninth))(?:${SPELLED.flat().join('|')})(?!\\p{L}))`,
  'giu',
);
const MONTH = /\b(?:January|February|March|April|May|June|July|August|September|October|November|December)\b/;
const AT_LEAST = /\b(?:over|more than|at least|above|after)\b/i;
const AT_MOST = /\b(?:under|less than|fewer than|at most|up to|below|before)\b/i;
const PERCENT = /%|per ?cent/;
const ROUGHLY = /\b(?:about|around|roughly|nearly|almost|approximately)\b/i;

/** Later years are left alone, so that a wrong date for a past event is never in the future. */
const LATEST_YEAR = 2024;

export interface Figure {
  readonly value: number;
  readonly isYear: boolean;
  /** The answer with `#` for its numbers. Two figures of one shape measure the same thing. */
  readonly shape: string;
  /** Values compare only within one notation: "third" is not "three", nor is a year a count. */
  readonly notation: string;
  /** Values that could be mistaken for it, in rising order. */
  readonly near: readonly number[];
  /** Whether another value would be plainly wrong: "over 100" is still true of "over 200". */
  contradicts(value: number): boolean;
  /** The whole answer with another value in it. */
  write(value: number): string;
}

function suffixOf(value: number): string {
  const teen = value % 100 >= 11 && value % 100 <= 13;
  return (!teen && ['th', 'st', 'nd', 'rd'][value % 10]) || 'th';
}

/** Writes a value the way that `model` is written: in words or digits, with its commas, decimals and ending. */
function writeLike(model: string, value: number): string {
  const list = SPELLED.find((words) => words.includes(model.toLowerCase()));
  if (list) {
    const word = list[value] ?? '';
    return model === model.toLowerCase() ? word : capitalised(word);
  }
  const decimals = /\.(\d+)/.exec(model)?.[1]?.length ?? 0;
  const useGrouping = model.includes(',') || (value >= 10_000 && model.length < 5);
  const digits = value.toLocaleString('en-US', {
    useGrouping,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return digits + (/\ds$/.test(model) ? 's' : /[a-z]$/i.test(model) ? suffixOf(value) : '');
}

function valueIn(written: string): number {
  const word = written.toLowerCase();
  return SPELLED.find((words) => words.includes(word))?.indexOf(word) ?? Number.parseFloat(word.replaceAll(',', ''));
}

function stepped(value: number, step: number): number[] {
  return [-3, -2, -1, 1, 2, 3].map((steps) => value + steps * step);
}

/** Multiples that are as round as the value itself, so that the right one does not stand out. */
function scaled(written: string, value: number): number[] {
  const decimals = /\.(\d+)/.exec(written)?.[1]?.length ?? 0;
  const zeros = decimals ? 0 : (/0*$/.exec(String(value))?.[0].length ?? 0);
  const halves = !decimals && value >= 15 && (value / 10 ** zeros < 4 || (value / 10 ** zeros) % 5 === 0);
  const unit = 10 ** (zeros - decimals) * (halves ? (value / 10 ** zeros < 4 ? 0.5 : 5) : 1);
  if (value / unit <= 12) return stepped(value, unit);
  return [0.3, 0.5, 0.75, 1.3, 1.6, 2].map((factor) => Math.round((value * factor) / unit) * unit);
}

function nearValues(answer: string, written: string, value: number, isYear: boolean): number[] {
  const list = SPELLED.find((words) => words.includes(written.toLowerCase()));
  // "One" would need a singular noun after it, and there is no "one-second" among fractions.
  const firstOrdinal = /\b(?:one-|an? )\w+(?:th|rd)$/i.test(answer) ? 3 : 1;
  const least = list === CARDINALS ? 2 : list === FRACTIONS || list === SPACED_FRACTIONS ? 0 : firstOrdinal;
  if (list) return stepped(value, 1).filter((other) => other >= least && other < list.length);
  if (isYear) {
    const step = /00s$/.test(written) ? 100 : written.endsWith('s') ? 10 : 0;
    const years = step ? stepped(value, step) : [-19, -11, -5, 4, 9, 16].map((offset) => value + offset);
    return years.filter((year) => year > 0 && (year + step <= LATEST_YEAR || value > LATEST_YEAR));
  }
  if (MONTH.test(answer)) return stepped(value, 4).filter((day) => day >= 1 && day <= 28);
  if (/\d(?:st|nd|rd|th)$/.test(written)) return stepped(value, 1).filter((place) => place >= 1);
  const most = PERCENT.test(answer) && value <= 100 ? 99.9 : Number.POSITIVE_INFINITY;
  const values = [...scaled(written, value), ...(value > most / 2 ? stepped(value, 15) : [])];
  const possible = values.filter((other) => other > 0 && other <= most && (other !== 1 || !/s$/.test(answer)));
  return [...new Set(possible)].sort((a, b) => a - b);
}

function looksLikeYear(answer: string, match: RegExpExecArray): boolean {
  const before = answer.slice(0, match.index);
  const after = answer.slice(match.index + match[0].length);
  if (/^ ?(?:BCE?|CE|AD)\b/.test(after)) return /^\d+$/.test(match[0]);
  if (!/^(?:1\d|20)\d\ds?$/.test(match[0]) || /[$£€]$/.test(before)) return false;
  // "The 1819 treaty" has a year, and "2000 to 3000 kilometers" has none.
  const describes = /(?:\b(?:an?|the)|['’]s) $/i.test(before) && !/[^s]s$/.test(after);
  return describes || /^(?:$|[^\p{Ll} %]| (?:to|and) (?!\d+ \p{Ll}))/u.test(after);
}

export function figureIn(answer: string): Figure | undefined {
  const matches = [...answer.matchAll(NUMBER)];
  const years = matches.filter((match) => looksLikeYear(answer, match));
  const main = years[0] ?? matches[0];
  if (!main) return undefined;
  const value = valueIn(main[0]);
  const isYear = years.length > 0;
  // Both ends of a range move together.
  const isRange = matches.length === 2 && /\b(?:to|and|or)\b|\d[–-]\d/.test(answer);
  const moving = isYear ? years : isRange ? matches : [main];
  // A range of amounts that overlaps the answer's is partly right.
  const width = isRange && !isYear ? valueIn(matches[1]?.[0] ?? '') - value : 0;
  const contradicts = (other: number): boolean => {
    if (width > 0) return Math.abs(other - value) > width;
    if (AT_LEAST.test(answer)) return other > value;
    if (AT_MOST.test(answer)) return other < value;
    return Math.abs(other - value) > (ROUGHLY.test(answer) && !isYear ? value / 7 : 0);
  };
  const write = (other: number): string =>
    answer.replace(NUMBER, (written, index: number) =>
      moving.some((match) => match.index === index) ? writeLike(written, valueIn(written) + other - value) : written,
    );
  const spelled = SPELLED.find((words) => words.includes(main[0].toLowerCase()));
  const most = spelled ? spelled.length - 1 : PERCENT.test(answer) ? 100 : Number.POSITIVE_INFINITY;
  const ranges = stepped(value, 2 * width).filter((other) => other > 0 && other + width <= most);
  const near = (width > 0 ? ranges : nearValues(answer, main[0], value, isYear)).filter(contradicts);
  const notation = spelled?.[0] ?? (isYear ? 'year' : 'digits') + main[0].replace(/[\d,]/g, '');
  return { value, isYear, notation, shape: answer.replace(NUMBER, '#').toLowerCase(), near, contradicts, write };
}

/** The answer with its one whole number written the other way: "12" for "twelve", "1200" for "1,200". */
export function respelled(answer: string): string | undefined {
  const [match, second] = answer.matchAll(NUMBER);
  if (!match || second) return undefined;
  const word = match[0].toLowerCase();
  const spellings = [
    ...CARDINALS.map((name, value) => [name, String(value)]),
    ...TENS.map((name, value) => [name, String(value * 10)]),
    ...ORDINALS.map((name, value) => [name, value + suffixOf(value)]),
  ];
  const plain = /^(?:\s|$)/.test(answer.slice(match.index + word.length)) && !/[$£€]/.test(answer);
  const pair = plain && !MONTH.test(answer) ? spellings.find((names) => names.includes(word)) : undefined;
  const other = pair?.find((name) => name !== word) ?? word.replaceAll(',', '');
  return other === word ? undefined : answer.replace(NUMBER, other);
}
