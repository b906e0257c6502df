/** Numbers on the host, as they are stored and sent between workers. Nothing here needs jax-js. */

import type { Random } from '../decode/random.ts';

export interface Tensor<Data = Float32Array<ArrayBuffer>> {
  readonly shape: readonly number[];
  readonly data: Data;
}

/** Weights under their names in the PyTorch model, and in its shapes: a linear layer is [out, in]. */
export type Tensors = Readonly<Record<string, Tensor>>;

export function zeros(...shape: number[]): Tensor {
  return { shape, data: new Float32Array(shape.reduce((product, size) => product * size, 1)) };
}

/** Uniform between -spread and spread. */
export function noise(random: Random, spread: number, ...shape: number[]): Tensor {
  return { shape, data: zeros(...shape).data.map(() => spread * (2 * random() - 1)) };
}

export function integers(...shape: number[]): Tensor<Int32Array<ArrayBuffer>> {
  return { shape, data: new Int32Array(shape.reduce((product, size) => product * size, 1)) };
}

export function copyOf({ shape, data }: Tensor): Tensor {
  return { shape, data: data.slice() };
}

export function named<T>(tensors: Readonly<Record<string, T>>, name: string): T {
  const tensor = tensors[name];
  if (tensor === undefined) throw new Error(`The model has no tensor called ${name}.`);
  return tensor;
}

/** A view, not a copy. */
export function rowOf({ shape, data }: Tensor, row: number): Float32Array {
  const width = shape.at(-1) ?? 1;
  return data.subarray(row * width, (row + 1) * width);
}

export function meanOfRows(tensor: Tensor, rows: readonly number[]): Float32Array {
  const mean = new Float32Array(tensor.shape.at(-1) ?? 1);
  for (const row of rows) addTo(mean, rowOf(tensor, row), 1 / rows.length);
  return mean;
}

export function addTo(target: Float32Array, source: Float32Array, factor = 1): void {
  for (const [i, value] of source.entries()) target[i] = (target[i] ?? 0) + factor * value;
}

export function mapValues<A, B>(
  record: Readonly<Record<string, A>>,
  map: (value: A, name: string) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]));
}
