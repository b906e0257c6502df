/** Tensors as a pack stores them. An int8 tensor is a float32 scale for each row, then its values. */

import { Float16Array } from '@petamoriken/float16';

export const STORAGE_TYPES = ['int8', 'float16', 'float32'] as const;
export type StorageType = (typeof STORAGE_TYPES)[number];

export interface StoredTensor {
  readonly shape: readonly number[];
  readonly type: StorageType;
  /** Starts at a multiple of four. */
  readonly bytes: Uint8Array;
}

const LARGEST_FLOAT16 = 65_504;

function measure(shape: readonly number[]): { rows: number; width: number } {
  return { rows: shape[0] ?? 1, width: shape.slice(1).reduce((product, size) => product * size, 1) };
}

export function storedBytes(shape: readonly number[], type: StorageType): number {
  const { rows, width } = measure(shape);
  return rows * { int8: 4 + width, float16: 2 * width, float32: 4 * width }[type];
}

export function int8Parts({ shape, bytes }: StoredTensor): { scales: Float32Array; levels: Int8Array } {
  const { rows, width } = measure(shape);
  return {
    scales: new Float32Array(bytes.buffer, bytes.byteOffset, rows),
    levels: new Int8Array(bytes.buffer, bytes.byteOffset + 4 * rows, rows * width),
  };
}

export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** A value beyond float16's range becomes the largest one, where rounding would make it infinite. */
function float16Bytes(values: Float32Array): Uint8Array {
  const clamped = values.map((value) => Math.max(-LARGEST_FLOAT16, Math.min(LARGEST_FLOAT16, value)));
  return new Uint8Array(new Float16Array(clamped).buffer);
}

let float16Table: Float32Array | undefined;

/** The value of every bit pattern. Looking one up is several times as fast as having the library convert it. */
function float16Values(): Float32Array {
  float16Table ??= Float32Array.from(new Float16Array(Uint16Array.from({ length: 1 << 16 }, (_, bits) => bits).buffer));
  return float16Table;
}

export function storeTensor(shape: readonly number[], values: Float32Array, type: StorageType): StoredTensor {
  const { rows, width } = measure(shape);
  if (values.length !== rows * width) throw new RangeError(`${values.length} values do not fill [${shape}].`);
  if (!values.every(Number.isFinite)) throw new RangeError('A weight is not a finite number.');
  if (type !== 'int8')
    return { shape, type, bytes: type === 'float16' ? float16Bytes(values) : bytesOf(values.slice()) };

  const stored = { shape, type, bytes: new Uint8Array(storedBytes(shape, type)) };
  const { scales, levels } = int8Parts(stored);
  for (let row = 0; row < rows; row++) {
    const line = values.subarray(row * width, (row + 1) * width);
    const scale = Math.fround(line.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0) / 127);
    scales[row] = scale;
    for (let i = 0; i < width; i++) levels[row * width + i] = Math.round((line[i] ?? 0) / (scale || 1));
  }
  return stored;
}

/** Adds one row to `target`, from `offset` on. This is how an embedding is looked up without expanding its table. */
export function addRow(stored: StoredTensor, row: number, target: Float32Array, offset: number): void {
  const { rows, width } = measure(stored.shape);
  if (!(Number.isInteger(row) && row >= 0 && row < rows)) throw new RangeError(`There is no row ${row} of ${rows}.`);
  const { buffer, byteOffset } = stored.bytes;
  if (stored.type === 'int8') {
    const { scales, levels } = int8Parts(stored);
    const scale = scales[row] ?? 0;
    const start = row * width;
    for (let i = 0; i < width; i++) target[offset + i] = (target[offset + i] ?? 0) + (levels[start + i] ?? 0) * scale;
  } else if (stored.type === 'float16') {
    const halves = new Uint16Array(buffer, byteOffset + 2 * row * width, width);
    const table = float16Values();
    for (let i = 0; i < width; i++) target[offset + i] = (target[offset + i] ?? 0) + (table[halves[i] ?? 0] ?? 0);
  } else {
    const values = new Float32Array(buffer, byteOffset + 4 * row * width, width);
    for (let i = 0; i < width; i++) target[offset + i] = (target[offset + i] ?? 0) + (values[i] ?? 0);
  }
}

export function readRow(stored: StoredTensor, row: number): Float32Array {
  const values = new Float32Array(measure(stored.shape).width);
  addRow(stored, row, values, 0);
  return values;
}

export function expand(stored: StoredTensor): Float32Array {
  const { rows, width } = measure(stored.shape);
  const values = new Float32Array(rows * width);
  for (let row = 0; row < rows; row++) addRow(stored, row, values, row * width);
  return values;
}
