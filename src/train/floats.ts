/** The floating-point types in which checkpoints store their weights, under safetensors' names. */

import { expand } from '../model/pack/tensors.ts';
import type { Tensor } from './tensor.ts';

/** In bytes. */
export const FLOAT_WIDTHS: Readonly<Record<string, number>> = { F32: 4, F16: 2, BF16: 2 };

export function toFloat32(bytes: ArrayBuffer, dtype: string): Tensor['data'] {
  if (dtype === 'F32') return new Float32Array(bytes);
  // A bfloat16 is the upper half of a float32.
  if (dtype === 'BF16') return new Float32Array(Uint32Array.from(new Uint16Array(bytes), (half) => half << 16).buffer);
  return expand({ shape: [1, bytes.byteLength / 2], type: 'float16', bytes: new Uint8Array(bytes) }) as Tensor['data'];
}
