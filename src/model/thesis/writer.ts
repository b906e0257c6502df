/** The thesis's loop: at every step, each beam's whole input goes through the model again. */

import { MASK, SEP } from '../../text/pieces.ts';
import type { Choices, Query, Writer } from '../model.ts';
import { enqueue } from '../runtime/queue.ts';
import { floatsOf, type Session, type Tensor } from '../runtime/session.ts';
import { logProbability } from '../softmax.ts';
import { hlsqgInput, type Input, upmlmInput } from './input.ts';

/** Three beams of the longest input. It bounds a call's memory, and how long a newer request has to wait. */
const MOST_TOKENS = 3 * 384;

export interface Network {
  readonly session: Session;
  /** [inputs, tokens, hidden] */
  embed(inputs: readonly Input[]): Tensor;
}

/** One input, and the queries that it answers: each by its place among the queries, and its token in the input. */
interface Sequence {
  readonly input: Input;
  readonly asked: { readonly query: number; readonly token: number }[];
}

function inputFor(context: Input, { length, filled, slot }: Query): Input {
  if (slot < 0 || slot >= (length ?? Number.POSITIVE_INFINITY)) throw new RangeError(`There is no slot ${slot}.`);
  const slots = Array<number>(length ?? slot).fill(MASK);
  for (let fill = filled; fill; fill = fill.before) slots[fill.slot] = fill.piece;
  return length === undefined ? hlsqgInput(context, slots) : upmlmInput(context, slots);
}

/** Queries about several slots of one hypothesis share its input, and inputs of one length share a call. */
function callsFor(context: Input, queries: readonly Query[]): Sequence[][] {
  const sequences = new Map<string, Sequence>();
  for (const [index, query] of queries.entries()) {
    const input = inputFor(context, query);
    const key = input.pieces.slice(context.pieces.length).join();
    const sequence = sequences.get(key) ?? { input, asked: [] };
    sequence.asked.push({ query: index, token: context.pieces.length + query.slot });
    sequences.set(key, sequence);
  }
  const calls: Sequence[][] = [];
  for (const sequence of sequences.values()) {
    const tokens = sequence.input.pieces.length;
    const call = calls.find(
      (all) => all[0]?.input.pieces.length === tokens && (all.length + 1) * tokens <= MOST_TOKENS,
    );
    if (call) call.push(sequence);
    else calls.push([sequence]);
  }
  return calls;
}

export class ThesisWriter implements Writer {
  private readonly wanted: number[];

  constructor(
    private readonly network: Network,
    private readonly context: Input,
    named: readonly number[],
  ) {
    this.wanted = [...new Set([...context.pieces.filter((piece) => piece > MASK), ...named, SEP])];
  }

  async predict(queries: readonly Query[]): Promise<Choices[]> {
    const choices = Array<Choices>(queries.length);
    for (const call of callsFor(this.context, queries)) {
      const lines = await enqueue(() => this.run(call));
      const asked = call.flatMap((sequence) => sequence.asked);
      const width = lines.length / asked.length;
      for (const [row, { query }] of asked.entries()) {
        choices[query] = this.choicesFrom(lines.subarray(row * width, (row + 1) * width));
      }
    }
    return choices;
  }

  /** Nothing is kept between steps. */
  dispose(): void {}

  private async run(call: readonly Sequence[]): Promise<Float32Array> {
    const { session, embed } = this.network;
    const places = call.flatMap(({ input, asked }, row) => asked.map(({ token }) => row * input.pieces.length + token));
    const feeds = {
      summed: embed(call.map(({ input }) => input)),
      asked: session.indices(places),
      wanted: session.indices(this.wanted),
    };
    return floatsOf(await session.run(feeds, ['choices']), 'choices');
  }

  /** A line holds the wanted pieces' probabilities, the likeliest pieces' probabilities, and then those pieces. */
  private choicesFrom(line: Float32Array): Choices {
    const likeliest = line.subarray((line.length + this.wanted.length) / 2);
    return new Map([...this.wanted, ...likeliest].map((piece, i) => [piece, logProbability(line[i] ?? 0)]));
  }
}
