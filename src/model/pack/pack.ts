import { damaged, missing } from './errors.ts';
import { type FileEntry, FORMAT, GRAPHS, MANIFEST, type Manifest, VERSION, VOCABULARY, WEIGHTS } from './manifest.ts';
import { sha256 } from './sha256.ts';
import { expand, type StoredTensor, storedBytes } from './tensors.ts';

/** A model's files, checked and in memory. It is plain data, so it can be posted to a worker or put in IndexedDB. */
export interface Pack {
  readonly manifest: Manifest;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** The part of a manifest that does not follow from the files. */
export type Description = Omit<Manifest, 'format' | 'version' | 'tensors' | 'files' | 'probe'>;

export function fileOf(pack: Pack, name: string): Uint8Array {
  const bytes = pack.files.get(name);
  if (!bytes) throw missing(name, 'the model does not hold it');
  return bytes;
}

export function vocabularyOf(pack: Pack): string[] {
  const pieces = new TextDecoder().decode(fileOf(pack, VOCABULARY)).split('\n').slice(0, -1);
  if (pieces.length !== pack.manifest.sizes.vocabulary) throw damaged(VOCABULARY, 'it has the wrong number of lines');
  return pieces;
}

/** The graphs that run any weights of this pack's size, however they are stored. */
export function graphsOf(pack: Pack): Map<string, Uint8Array> {
  return new Map([GRAPHS.wasm, GRAPHS.webgpu].map((name) => [name, fileOf(pack, name)]));
}

export function storedTensor(pack: Pack, name: string): StoredTensor {
  const entry = pack.manifest.tensors[name];
  if (!entry) throw damaged(MANIFEST, `it does not list ${name}`);
  const { shape, type, offset } = entry;
  return { shape, type, bytes: fileOf(pack, WEIGHTS).subarray(offset, offset + storedBytes(shape, type)) };
}

export function readTensor(pack: Pack, name: string): Float32Array {
  return expand(storedTensor(pack, name));
}

/** The pack has no probe, since the known output of its base is not its own. */
export async function buildPack(
  description: Description,
  tensors: ReadonlyMap<string, StoredTensor>,
  vocabulary: readonly string[],
  graphs: ReadonlyMap<string, Uint8Array>,
): Promise<Pack> {
  const padded = (tensor: StoredTensor): number => Math.ceil(tensor.bytes.length / 4) * 4;
  const weights = new Uint8Array([...tensors.values()].reduce((sum, tensor) => sum + padded(tensor), 0));
  const entries: Manifest['tensors'] = {};
  let offset = 0;
  for (const [name, tensor] of tensors) {
    entries[name] = { shape: [...tensor.shape], type: tensor.type, offset };
    weights.set(tensor.bytes, offset);
    offset += padded(tensor);
  }

  const lines = new TextEncoder().encode(vocabulary.map((piece) => `${piece}\n`).join(''));
  const files = new Map([[WEIGHTS, weights], [VOCABULARY, lines], ...graphs]);
  const listed: Record<string, FileEntry> = {};
  for (const [name, bytes] of files) listed[name] = { bytes: bytes.length, sha256: await sha256(bytes) };
  const manifest: Manifest = { ...description, format: FORMAT, version: VERSION, files: listed, tensors: entries };
  delete manifest.probe;
  return { manifest, files };
}
