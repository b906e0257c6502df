/**
 * Reads the floating-point tensors of a `pytorch_model.bin`. Its pickle describes each tensor as a view of a storage,
 * and the storages' bytes lie outside the pickle: in a zip since PyTorch 1.6, and after the pickle before that.
 */

import { unzipSync } from 'fflate';
import * as z from 'zod/mini';
import { FLOAT_WIDTHS, toFloat32 } from './floats.ts';
import { Call, Global, PersistentId, PickleReader } from './pickle.ts';
import { TrainingError } from './settings.ts';
import type { Tensor, Tensors } from './tensor.ts';

const FLOAT_TYPES: Readonly<Record<string, string>> = {
  'torch.FloatStorage': 'F32',
  'torch.HalfStorage': 'F16',
  'torch.BFloat16Storage': 'BF16',
};
/** Such storages hold position ids and the like, and are skipped. */
const OTHER_WIDTHS: Readonly<Record<string, number>> = { 'torch.LongStorage': 8, 'torch.BoolStorage': 1 };

const size = z.int().check(z.nonnegative());
const StorageId = z.tuple([z.literal('storage'), z.instanceof(Global), z.string()], z.unknown());
const TensorArguments = z.tuple([z.instanceof(PersistentId), size, z.array(size), z.array(size)], z.unknown());

interface View {
  readonly storage: string;
  /** The storage's class. */
  readonly type: string;
  /** The offset and the strides count elements. */
  readonly offset: number;
  readonly shape: readonly number[];
  readonly strides: readonly number[];
}

interface Archive {
  readonly views: ReadonlyMap<string, View>;
  readonly storages: ReadonlyMap<string, Uint8Array>;
}

export function readStateDict(file: ArrayBuffer): Tensors {
  const bytes = new Uint8Array(file);
  try {
    const { views, storages } = String.fromCharCode(...bytes.subarray(0, 2)) === 'PK' ? zipped(bytes) : legacy(bytes);
    const tensors: Record<string, Tensor> = {};
    for (const [name, view] of views) {
      const dtype = FLOAT_TYPES[view.type];
      if (!dtype) continue;
      const storage = new Uint8Array(storages.get(view.storage) ?? []);
      tensors[name] = { shape: view.shape, data: contiguous(toFloat32(storage.buffer, dtype), view) };
    }
    return tensors;
  } catch (cause) {
    if (cause instanceof TrainingError) throw cause;
    throw new TrainingError('pytorch_model.bin is damaged or was cut short. Download it again.', { cause });
  }
}

/** The entries are FOLDER/data.pkl, and FOLDER/data/KEY for each storage. */
function zipped(bytes: Uint8Array): Archive {
  const entries = new Map(Object.entries(unzipSync(bytes)).map(([path, data]) => [path.replace(/^.*\//, ''), data]));
  return { views: viewsIn(new PickleReader(entries.get('data.pkl') ?? new Uint8Array()).load()), storages: entries };
}

/** Three pickles of header, the state dict, the list of the storages' keys, and then each one's length and bytes. */
function legacy(bytes: Uint8Array): Archive {
  const reader = new PickleReader(bytes);
  const [, , , state, keys] = Array.from({ length: 5 }, () => reader.load());
  const views = viewsIn(state);
  const types = new Map([...views.values()].map(({ storage, type }) => [storage, type]));
  const storages = new Map<string, Uint8Array>();
  for (const key of z.array(z.string()).parse(keys)) {
    storages.set(key, reader.take(reader.integer(8) * widthOf(types.get(key) ?? '')));
  }
  return { views, storages };
}

function widthOf(type: string): number {
  const width = FLOAT_WIDTHS[FLOAT_TYPES[type] ?? ''] ?? OTHER_WIDTHS[type];
  if (width) return width;
  throw new TrainingError(`pytorch_model.bin holds a “${type}”. Only weights of 16 or 32 bits can be read.`);
}

function viewsIn(state: unknown): Map<string, View> {
  if (!(state instanceof Map)) throw notOnlyTensors();
  return new Map([...state].map(([name, value]) => [String(name), viewOf(value)]));
}

function viewOf(value: unknown): View {
  if (!(value instanceof Call && value.callee instanceof Global)) throw notOnlyTensors();
  if (value.callee.name === 'torch._utils._rebuild_parameter') return viewOf((value.args as unknown[])[0]);
  if (value.callee.name !== 'torch._utils._rebuild_tensor_v2') throw notOnlyTensors();
  const [{ id }, offset, shape, strides] = TensorArguments.parse(value.args);
  const [, type, storage] = StorageId.parse(id);
  return { storage, type: type.name, offset, shape, strides };
}

function notOnlyTensors(): TrainingError {
  return new TrainingError('pytorch_model.bin holds something other than named tensors, so it cannot be used.');
}

/** A checkpoint that was converted from TensorFlow, as Google's are, keeps its matrices as transposed views. */
function contiguous(storage: Float32Array, { offset, shape, strides }: View): Tensor['data'] {
  const length = shape.reduce((product, extent) => product * extent, 1);
  const last = shape.reduce((sum, extent, axis) => sum + (extent - 1) * (strides[axis] ?? Number.NaN), offset);
  if (!(length <= storage.length && last < storage.length)) throw new RangeError('A tensor exceeds its storage.');
  const data = new Float32Array(length);
  let filled = 0;
  const copy = (axis: number, from: number): void => {
    if (axis === shape.length) data[filled++] = storage[from] ?? 0;
    else for (let i = 0; i < (shape[axis] ?? 0); i++) copy(axis + 1, from + i * (strides[axis] ?? 0));
  };
  copy(0, offset);
  return data;
}
