/**
 * A small network over named features, for decisions that need no transformer. It is trained, and its weights are
 * written, by training/askwright_training/feed_forward.py.
 */

import { sigmoid } from './softmax.ts';

/** Values of about unit size, by name. One that is absent is 0, and one that training never saw is ignored. */
export type Features = Readonly<Record<string, number>>;

export interface FeedForwardWeights {
  readonly features: readonly string[];
  readonly outputs: readonly string[];
  /** `rows` is an int8 matrix in base64, with a row for each input. A weight is its byte times `scale`. */
  readonly layers: readonly { readonly rows: string; readonly scale: number; readonly bias: readonly number[] }[];
}

interface Layer {
  readonly weights: Float32Array;
  readonly bias: readonly number[];
}

/** `inputs` pairs a row's number with its value, so that the first layer skips the features that are absent. */
function apply({ weights, bias }: Layer, inputs: Iterable<readonly [number, number]>): Float32Array {
  const sums = Float32Array.from(bias);
  const width = sums.length;
  for (const [row, value] of inputs) {
    if (value === 0) continue;
    for (let i = 0; i < width; i++) sums[i] = (sums[i] ?? 0) + value * (weights[row * width + i] ?? 0);
  }
  return sums;
}

export class FeedForward<Output extends string> {
  readonly #rows: ReadonlyMap<string, number>;
  readonly #outputs: readonly string[];
  readonly #layers: readonly Layer[];

  constructor({ features, outputs, layers }: FeedForwardWeights) {
    this.#rows = new Map(features.map((name, row) => [name, row]));
    this.#outputs = outputs;
    this.#layers = layers.map(({ rows, scale, bias }) => {
      const bytes = Int8Array.from(atob(rows), (byte) => byte.charCodeAt(0));
      return { weights: Float32Array.from(bytes, (byte) => byte * scale), bias };
    });
  }

  /** A probability for each output. They are separate yes-or-no decisions, and need not add up to one. */
  predict(features: Features): Record<Output, number> {
    let inputs = Object.entries(features).flatMap(([name, value]): [number, number][] => {
      const row = this.#rows.get(name);
      return row === undefined ? [] : [[row, value]];
    });
    let sums: Float32Array = new Float32Array();
    for (const layer of this.#layers) {
      sums = apply(layer, inputs);
      inputs = Array.from(sums, (sum, row) => [row, Math.max(0, sum)]);
    }
    const probabilities = this.#outputs.map((name, i) => [name, sigmoid(sums[i] ?? 0)]);
    return Object.fromEntries(probabilities);
  }
}
