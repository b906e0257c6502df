/** On WebGPU the cache never leaves the GPU. It only grows, and the mask alone says which rows a beam can see. */

import type { Fill } from '../model.ts';
import type { Sizes } from '../pack/manifest.ts';
import { outputOf, type Session, type Tensors } from '../runtime/session.ts';
import { cacheNames, type KeyValueCache, type Past } from './cache.ts';

/** GPU buffers are freed by hand, and a passage's are shared with its branches until each has grown its own. */
interface Buffers {
  readonly feeds: Tensors;
  readonly width: number;
  users: number;
}

export class GpuCache implements KeyValueCache {
  private readonly columns = new WeakMap<Fill, number>();
  private buffers: Buffers;

  constructor(
    private readonly session: Session,
    private readonly sizes: Sizes,
    shared?: Buffers,
  ) {
    const empty = (): Tensors[string] =>
      session.floats(new Float32Array(0), 1, sizes.heads, 0, sizes.hidden / sizes.heads);
    this.buffers = shared ?? { feeds: this.feedsFrom(empty), width: 0, users: 0 };
    this.buffers.users++;
  }

  has(fill: Fill): boolean {
    return this.columns.has(fill);
  }

  past(_needed: readonly Fill[], keep: number): Past {
    const { feeds, width } = this.buffers;
    return {
      feeds: { ...feeds, keep: this.session.bound(width + keep) },
      width,
      column: (fill) => this.columns.get(fill) ?? -1,
    };
  }

  keepPassage(outputs: Tensors, count: number): void {
    this.replace(outputs, count);
  }

  keepFills(outputs: Tensors, fills: readonly Fill[]): void {
    const { width } = this.buffers;
    for (const [i, fill] of fills.entries()) this.columns.set(fill, width + i);
    this.replace(outputs, width + fills.length);
  }

  branch(): KeyValueCache {
    return new GpuCache(this.session, this.sizes, this.buffers);
  }

  dispose(): void {
    if (--this.buffers.users === 0) for (const tensor of Object.values(this.buffers.feeds)) tensor.dispose();
  }

  private feedsFrom(tensor: (name: string) => Tensors[string]): Tensors {
    return Object.fromEntries(cacheNames(this.sizes).map((name) => [`past.${name}`, tensor(name)]));
  }

  private replace(outputs: Tensors, width: number): void {
    const feeds = this.feedsFrom((name) => outputOf(outputs, name));
    this.dispose();
    this.buffers = { feeds, width, users: 1 };
  }
}
