/** The keys and values of a passage, and of the words written after it. Spent [MASK] tokens are never kept. */

import type { Fill } from '../model.ts';
import type { Sizes } from '../pack/manifest.ts';
import type { Tensors } from '../runtime/session.ts';

/** The cache as one call sees it. The passage's tokens are the first columns. */
export interface Past {
  readonly feeds: Tensors;
  readonly width: number;
  column(fill: Fill): number;
}

export interface KeyValueCache {
  has(fill: Fill): boolean;
  /** For a call that looks at the `needed` fills and will keep its first `keep` tokens. */
  past(needed: readonly Fill[], keep: number): Past;
  /** Takes the outputs of the first call, which read a passage of `count` tokens. */
  keepPassage(outputs: Tensors, count: number): void;
  /** Takes the outputs of a call whose first tokens were `fills`. */
  keepFills(outputs: Tensors, fills: readonly Fill[]): void;
  /** A cache of the same passage, with no fills, that is disposed of separately. */
  branch(): KeyValueCache;
  dispose(): void;
}

/** The graph's outputs that go into the cache. They come back in with `past.` before their names. */
export function cacheNames({ layers }: Sizes): string[] {
  return Array.from({ length: layers }, (_, layer) => [`keys.${layer}`, `values.${layer}`]).flat();
}
