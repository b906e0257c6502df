/** A passage that has been read, and the one way to call the graph on it. */

import { MASK } from '../../text/pieces.ts';
import type { Fill } from '../model.ts';
import type { Sizes } from '../pack/manifest.ts';
import { enqueue } from '../runtime/queue.ts';
import { floatsOf, outputOf, type Session, type Tensor, type Tensors } from '../runtime/session.ts';
import { cacheNames, type KeyValueCache } from './cache.ts';
import type { Embed } from './embeddings.ts';
import { GpuCache } from './gpu-cache.ts';
import type { Token } from './tokens.ts';
import { WasmCache } from './wasm-cache.ts';

/** Bounds a call's memory, and how long a newer request has to wait for it. */
export const MOST_ROWS = 64;
/** As a logit, it has no weight in any softmax. */
export const NEVER = -1e4;

export interface Network {
  readonly session: Session;
  readonly sizes: Sizes;
  readonly embed: Embed;
}

export interface Row {
  readonly token: Token;
  /** What it sees besides the passage and itself: fills in the cache, and this call's rows by number. */
  readonly sees: readonly (Fill | number)[];
}

export interface Call {
  readonly rows: readonly Row[];
  /** The first rows are these fills, and go into the cache. */
  readonly fills?: readonly Fill[];
  /** The rows to give an output for. */
  readonly asked: readonly number[];
  readonly output: 'choices' | 'verdicts' | 'ratings';
  /** For `choices`: columns of the softmax over the shortlist and then the passage. */
  readonly wanted?: readonly number[];
}

export function range(count: number, start = 0): number[] {
  return Array.from({ length: count }, (_, i) => start + i);
}

function embedded({ session, sizes, embed }: Network, tokens: readonly Token[], mode: number): Tensors {
  const { summed, neighbours } = embed(tokens, mode);
  return {
    summed: session.floats(summed, tokens.length, sizes.hidden),
    neighbours: session.floats(neighbours, tokens.length, 2 * sizes.hidden),
  };
}

/** The inputs, all but the cache, for tokens that all see each other and nothing else. */
export function firstPass(network: Network, tokens: readonly Token[], mode: number, asked: number[]): Tensors {
  const { session, sizes } = network;
  const count = tokens.length;
  return {
    ...embedded(network, tokens, mode),
    mask: session.floats(new Float32Array(count * count), 1, 1, count, count),
    finished: session.indices(range(count)),
    asked: session.indices(asked),
    // There is nothing to copy from yet, and no use for the choices.
    passage_keys: session.floats(new Float32Array(sizes.hidden), 1, sizes.hidden),
    uncopyable: session.floats(new Float32Array(1), 1),
    wanted: session.indices([0]),
  };
}

export function emptyCache({ session, sizes }: Network): KeyValueCache {
  return session.backend === 'webgpu' ? new GpuCache(session, sizes) : new WasmCache(session, sizes);
}

export class Passage {
  private disposed = false;

  private constructor(
    private readonly network: Network,
    /** With the special tokens. */
    readonly pieces: readonly number[],
    private readonly mode: number,
    private readonly cache: KeyValueCache,
    private readonly copyKeys: Tensor,
  ) {}

  static read(network: Network, tokens: Token[], mode: number): Promise<{ passage: Passage; lengths: Float32Array }> {
    const { session, sizes } = network;
    const count = tokens.length;
    return enqueue(async () => {
      const cache = emptyCache(network);
      const feeds = { ...firstPass(network, tokens, mode, [0]), ...cache.past([], count).feeds };
      const outputs = await session.run(feeds, ['copy_keys', 'lengths', ...cacheNames(sizes)]);
      cache.keepPassage(outputs, count);
      const pieces = tokens.map((token) => token.piece);
      const passage = new Passage(network, pieces, mode, cache, outputOf(outputs, 'copy_keys'));
      return { passage, lengths: floatsOf(outputs, 'lengths') };
    });
  }

  /** The same passage with room for fills of its own. */
  branch(): Passage {
    this.checkOpen();
    return new Passage(this.network, this.pieces, this.mode, this.cache.branch(), this.copyKeys);
  }

  has(fill: Fill): boolean {
    return this.cache.has(fill);
  }

  /** One line of output for each asked row. `plan` runs when the call's turn has come, so it sees the cache as it is. */
  call(plan: () => Call): Promise<Float32Array[]> {
    return enqueue(async () => {
      this.checkOpen();
      const call = plan();
      const { session, sizes } = this.network;
      const { fills = [], asked, output } = call;
      const outputs = await session.run(this.feeds(call), fills.length > 0 ? [output, ...cacheNames(sizes)] : [output]);
      if (fills.length > 0) this.cache.keepFills(outputs, fills);
      const values = floatsOf(outputs, output);
      const width = values.length / asked.length;
      return asked.map((_, i) => values.subarray(i * width, (i + 1) * width));
    });
  }

  /** Calls that are already queued still run. */
  dispose(): void {
    enqueue(() => {
      if (this.disposed) return;
      this.disposed = true;
      this.cache.dispose();
      // Freeing can fail only on a device that is lost, which has freed everything.
    }).catch(() => undefined);
  }

  private checkOpen(): void {
    if (this.disposed) throw new Error('This reading has been disposed of.');
  }

  private feeds({ rows, fills = [], asked, wanted = [0] }: Call): Tensors {
    const { session } = this.network;
    const needed = new Set(rows.flatMap((row) => row.sees.filter((seen) => typeof seen !== 'number')));
    const past = this.cache.past([...needed], fills.length);
    const width = past.width + rows.length;
    const mask = new Float32Array(rows.length * width).fill(NEVER);
    rows.forEach(({ sees }, i) => {
      // Not through a subarray: once that code is hot, Firefox 153 silently gets `subarray().fill()` and its writes wrong.
      const line = i * width;
      mask.fill(0, line, line + this.pieces.length);
      for (const seen of [i, ...sees])
        mask[line + (typeof seen === 'number' ? past.width + seen : past.column(seen))] = 0;
    });
    const tokens = rows.map((row) => row.token);
    const uncopyable = Float32Array.from(this.pieces, (piece) => (piece > MASK ? 0 : NEVER));
    return {
      ...embedded(this.network, tokens, this.mode),
      ...past.feeds,
      mask: session.floats(mask, 1, 1, rows.length, width),
      finished: session.indices(asked),
      asked: session.indices(range(asked.length)),
      passage_keys: this.copyKeys,
      uncopyable: session.floats(uncopyable, uncopyable.length),
      wanted: session.indices(wanted),
    };
  }
}
