/** Every beam of every length shares one sequence. A beam is only the fills that its rows of the mask can see. */

import { MASK, PAD } from '../../text/pieces.ts';
import type { Choices, Fill, Query, Writer } from '../model.ts';
import { logProbability } from '../softmax.ts';
import { type Call, MOST_ROWS, type Passage, type Row, range } from './passage.ts';
import { history, slotToken } from './tokens.ts';

export interface Shortlist {
  readonly pieces: readonly number[];
  readonly rowOf: ReadonlyMap<number, number>;
}

export class CachedWriter implements Writer {
  /** The softmax's columns that are always read, and the piece behind each. */
  private readonly wanted: { column: number; piece: number }[];

  constructor(
    private readonly passage: Passage,
    private readonly shortlist: Shortlist,
    private readonly named: readonly number[],
  ) {
    const copied = passage.pieces.map((piece, i) => ({ piece, column: shortlist.pieces.length + i }));
    const listed = [...new Set([...passage.pieces, ...named])].flatMap((piece) => {
      const column = shortlist.rowOf.get(piece);
      return column === undefined ? [] : [{ piece, column }];
    });
    this.wanted = [...copied.filter(({ piece }) => piece > MASK), ...listed];
  }

  async predict(queries: readonly Query[]): Promise<Choices[]> {
    const choices: Choices[] = [];
    while (choices.length < queries.length) {
      const lines = await this.passage.call(() => this.plan(queries.slice(choices.length)));
      for (const line of lines) choices.push(this.choicesFrom(line));
    }
    return choices;
  }

  dispose(): void {
    this.passage.dispose();
  }

  /** As many of the queries as fit in one call, after the fills that they see and the cache lacks. */
  private plan(queries: readonly Query[]): Call {
    const fresh = new Map<Fill, number>();
    const words: Row[] = [];
    const blanks: Row[] = [];
    const locate = (fills: Fill[]): Row['sees'] => fills.map((fill) => fresh.get(fill) ?? fill);
    for (const query of queries) {
      const { length, filled, slot } = query;
      if (slot < 0 || slot >= (length ?? Number.POSITIVE_INFINITY)) throw new RangeError(`There is no slot ${slot}.`);
      const earlier = history(filled);
      const lacking = earlier.filter((fill) => !fresh.has(fill) && !this.passage.has(fill));
      if (blanks.length > 0 && words.length + blanks.length + lacking.length >= MOST_ROWS) break;
      for (const fill of lacking) {
        const before = history(fill.before);
        fresh.set(fill, words.length);
        words.push({ token: slotToken(fill.slot, query, before, fill.piece), sees: locate(before) });
      }
      blanks.push({ token: slotToken(slot, query, earlier), sees: locate(earlier) });
    }
    return {
      rows: [...words, ...blanks],
      fills: [...fresh.keys()],
      asked: range(blanks.length, words.length),
      output: 'choices',
      wanted: this.wanted.map(({ column }) => column),
    };
  }

  /** A line holds the wanted columns' probabilities, the likeliest rows' probabilities, and then those rows. */
  private choicesFrom(line: Float32Array): Choices {
    const { wanted } = this;
    const choices = new Map<number, number>();
    for (const [i, { piece }] of wanted.entries()) choices.set(piece, (choices.get(piece) ?? 0) + (line[i] ?? 0));
    const likeliest = (line.length - wanted.length) / 2;
    for (let i = wanted.length; i < wanted.length + likeliest; i++) {
      const piece = this.shortlist.pieces[line[i + likeliest] ?? 0] ?? PAD;
      if (piece !== PAD && !choices.has(piece)) choices.set(piece, line[i] ?? 0);
    }
    for (const [piece, probability] of choices) choices.set(piece, logProbability(probability));
    for (const piece of this.named) if (!choices.has(piece)) choices.set(piece, Number.NEGATIVE_INFINITY);
    return choices;
  }
}
