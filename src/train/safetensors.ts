/** Reads the floating-point tensors of a safetensors file: a length, that much JSON, then the raw numbers. */

import * as z from 'zod/mini';
import { FLOAT_WIDTHS, toFloat32 } from './floats.ts';
import { TrainingError } from './settings.ts';
import type { Tensor, Tensors } from './tensor.ts';

const size = z.int().check(z.nonnegative());
const Header = z.record(
  z.string(),
  z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) }),
);

function damaged(cause?: unknown): TrainingError {
  return new TrainingError('model.safetensors is damaged or was cut short. Download it again.', { cause });
}

function headerOf(file: ArrayBuffer): { header: z.infer<typeof Header>; start: number } {
  try {
    const length = Number(new DataView(file).getBigUint64(0, true));
    const { __metadata__, ...entries } = JSON.parse(new TextDecoder().decode(new Uint8Array(file, 8, length)));
    return { header: Header.parse(entries), start: 8 + length };
  } catch (cause) {
    throw damaged(cause);
  }
}

export function readSafetensors(file: ArrayBuffer): Tensors {
  const { header, start } = headerOf(file);
  const tensors: Record<string, Tensor> = {};
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(header)) {
    const width = FLOAT_WIDTHS[dtype];
    if (!width) continue;
    const bytes = file.slice(start + offsets[0], start + offsets[1]);
    if (bytes.byteLength !== shape.reduce((product, length) => product * length, width)) throw damaged();
    tensors[name] = { shape, data: toFloat32(bytes, dtype) };
  }
  return tensors;
}
