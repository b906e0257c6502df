/** Exam papers and poems number their lines in the margin. Such a number is known by counting the lines beside it. */

import { byBaseline, extentOf, type Piece, rowsOf } from './geometry.ts';

const NUMBER = /^(?:line\s*)?\(?(\d{1,4})\)?$/i;
/** A page with more loose numbers than this is a table of figures. */
const MOST_NUMBERS = 400;

interface Numbered {
  readonly piece: Piece;
  readonly value: number;
  /** Which of the rows of text it stands beside. */
  readonly row: number;
}

export class LineNumbers {
  /** The last one on the pages so far. */
  #last: number | undefined;

  without(pieces: readonly Piece[]): readonly Piece[] {
    const numbers = pieces.filter(({ text }) => NUMBER.test(text));
    if (numbers.length === 0 || numbers.length > MOST_NUMBERS) return pieces;
    const words = pieces.filter(({ text }) => !NUMBER.test(text));
    const between = byBaseline(words);
    const inMargin = numbers.filter(({ left, right, baseline, size }) =>
      between(baseline - 2.5 * size, baseline + 2.5 * size).every(
        (other) => other.left > right + 0.3 * size || other.right < left - 0.3 * size,
      ),
    );
    const gone = new Set(columnsOf(inMargin).flatMap((column) => this.#countingLines(column, words)));
    return pieces.filter((piece) => !gone.has(piece));
  }

  /** The column's numbers, if they count the lines of the text to one side of it. */
  #countingLines(column: readonly Piece[], words: readonly Piece[]): readonly Piece[] {
    const { left, right } = extentOf(column);
    for (const side of [words.filter((word) => word.left > right), words.filter((word) => word.right < left)]) {
      const rows = rowsOf(side);
      const numbered = column.map((piece) => ({
        piece,
        value: Number(NUMBER.exec(piece.text)?.[1]),
        row: rows.findIndex((row) =>
          row.some(({ baseline, size }) => Math.abs(baseline - piece.baseline) < 0.5 * size),
        ),
      }));
      const texts = rows.map((row) => row.map(({ text }) => text).join(' '));
      if (!this.#countsEveryFew(numbered) && !countsEveryLine(numbered, texts)) continue;
      this.#last = numbered.at(-1)?.value;
      return column;
    }
    return [];
  }

  /** 5, 10, 15. Blank lines may have been counted, and a heading may not. */
  #countsEveryFew(all: readonly Numbered[]): boolean {
    const numbered = all.filter(({ row }) => row >= 0);
    const [first, second] = numbered;
    if (!first) return false;
    if (!second) {
      const step = first.value - (this.#last ?? 0);
      return (
        first.value % 5 === 0 && (step === 5 || step === 10) && (this.#last !== undefined || first.row >= step - 2)
      );
    }
    const agreeing = numbered.slice(1).filter(({ value, row }, index) => {
      const [step, rows] = [value - (numbered[index]?.value ?? 0), row - (numbered[index]?.row ?? 0)];
      return step > 2 && step <= 20 && (rows === step || (value % 5 === 0 && rows > 0.55 * step && rows < step + 4));
    });
    return agreeing.length > 0.6 * (numbered.length - 1);
  }
}

/** 1, 2, 3. A table or a list is numbered so too, but its sentences do not run on from one number to the next. */
function countsEveryLine(numbered: readonly Numbered[], texts: readonly string[]): boolean {
  const isCounting = numbered.every(
    ({ value }, index) => index === 0 || value === (numbered[index - 1]?.value ?? 0) + 1,
  );
  const lines = numbered.flatMap(({ row }) => texts[row] ?? []);
  const runOn = lines.filter((text, index) => /^\p{Ll}/u.test(text) && /^.{30,}[^.?!]$/.test(lines[index - 1] ?? ''));
  return isCounting && runOn.length >= Math.max(2, 0.25 * lines.length) && lines.some((text) => /[.?!]/.test(text));
}

/** Those that stand under one another, each column from the top. */
function columnsOf(numbers: readonly Piece[]): Piece[][] {
  const columns: Piece[][] = [];
  for (const number of numbers.toSorted((a, b) => a.left - b.left)) {
    const column = columns.at(-1);
    if (column && number.left < extentOf(column).right + 1) column.push(number);
    else columns.push([number]);
  }
  return columns.map((column) => column.sort((a, b) => a.baseline - b.baseline));
}
