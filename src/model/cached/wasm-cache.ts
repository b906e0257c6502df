/**
 * On wasm every input is copied into the runtime anyway, so each call is handed only the rows that it can see.
 * Other lengths cost it no attention, and a dead beam's rows are collected along with its fills.
 */

import type { Fill } from '../model.ts';
import type { Sizes } from '../pack/manifest.ts';
import { floatsOf, type Session, type Tensors } from '../runtime/session.ts';
import { cacheNames, type KeyValueCache, type Past } from './cache.ts';

/** One call runs at a time and copies its inputs at once, so all caches lay theirs out in the same place. */
let scratch = new Float32Array(0);

function copy(from: Float32Array, start: number, to: Float32Array, offset: number, count: number): void {
  for (let i = 0; i < count; i++) to[offset + i] = from[start + i] ?? 0;
}

/** A lane is one head's keys, or values, in one layer. */
export class WasmCache implements KeyValueCache {
  /** Each is [lanes, head size]. */
  private readonly rows = new WeakMap<Fill, Float32Array>();
  private readonly names: string[];
  private readonly lanes: number;
  private readonly headSize: number;

  constructor(
    private readonly session: Session,
    private readonly sizes: Sizes,
    /** [lanes, tokens, head size] */
    private passage = new Float32Array(0),
  ) {
    this.names = cacheNames(sizes);
    this.lanes = this.names.length * sizes.heads;
    this.headSize = sizes.hidden / sizes.heads;
  }

  has(fill: Fill): boolean {
    return this.rows.has(fill);
  }

  past(needed: readonly Fill[]): Past {
    const { lanes, headSize, passage } = this;
    const read = passage.length / lanes / headSize;
    const width = read + needed.length;
    if (scratch.length < lanes * width * headSize)
      scratch = new Float32Array(Math.ceil(1.25 * lanes * width * headSize));
    for (let lane = 0; lane < lanes; lane++) {
      scratch.set(passage.subarray(lane * read * headSize, (lane + 1) * read * headSize), lane * width * headSize);
    }
    const columns = new Map(needed.map((fill, i) => [fill, read + i]));
    for (const [fill, column] of columns) {
      const row = this.rows.get(fill);
      for (let lane = 0; row && lane < lanes; lane++) {
        copy(row, lane * headSize, scratch, (lane * width + column) * headSize, headSize);
      }
    }
    const size = width * this.sizes.hidden;
    const feeds = this.names.map((name, i) => [
      `past.${name}`,
      this.session.floats(scratch.subarray(i * size, (i + 1) * size), 1, this.sizes.heads, width, headSize),
    ]);
    return { feeds: Object.fromEntries(feeds), width, column: (fill) => columns.get(fill) ?? -1 };
  }

  keepPassage(outputs: Tensors, count: number): void {
    const { headSize } = this;
    const { heads, hidden } = this.sizes;
    this.passage = new Float32Array(this.lanes * count * headSize);
    this.names.forEach((name, i) => {
      const made = floatsOf(outputs, name);
      for (let head = 0; head < heads; head++) {
        const lane = i * heads + head;
        for (let token = 0; token < count; token++) {
          copy(made, token * hidden + head * headSize, this.passage, (lane * count + token) * headSize, headSize);
        }
      }
    });
  }

  keepFills(outputs: Tensors, fills: readonly Fill[]): void {
    const { hidden } = this.sizes;
    const made = this.names.map((name) => floatsOf(outputs, name));
    fills.forEach((fill, token) => {
      const row = new Float32Array(this.lanes * this.headSize);
      for (const [i, values] of made.entries())
        row.set(values.subarray(token * hidden, (token + 1) * hidden), i * hidden);
      this.rows.set(fill, row);
    });
  }

  branch(): KeyValueCache {
    return new WasmCache(this.session, this.sizes, this.passage);
  }

  /** The garbage collector frees everything here. */
  dispose(): void {}
}
