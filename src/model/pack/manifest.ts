/** What a pack says of itself. docs/model-packs.md describes each field. */

import * as z from 'zod/mini';
import { damaged, PackError } from './errors.ts';
import { STORAGE_TYPES, storedBytes } from './tensors.ts';

export const FORMAT = 'askwright-model';
export const VERSION = 1;
export const MANIFEST = 'manifest.json';
export const WEIGHTS = 'weights.bin';
export const VOCABULARY = 'vocabulary.txt';
export const GRAPHS = { webgpu: 'webgpu.onnx', wasm: 'wasm.onnx', wasmInt8: 'wasm-int8.onnx' } as const;
export const LAYOUTS = ['cached', 'thesis'] as const;
/** Room for BERT-base in float32. */
export const LARGEST_FILE = 600_000_000;

const count = z.int().check(z.positive());
const index = z.int().check(z.nonnegative());

const Header = z.object({ format: z.literal(FORMAT), version: count });

/** A folder of graphs has only this much. */
const Listing = z.extend(Header, {
  layout: z.enum(LAYOUTS),
  sizes: z.object({
    layers: count,
    hidden: count,
    heads: count,
    vocabulary: count,
    positions: count,
    slots: count,
    passageStart: count,
  }),
  files: z.record(
    z.string().check(z.regex(/^\w[\w.-]*$/)),
    z.object({ bytes: count.check(z.lte(LARGEST_FILE)), sha256: z.string() }),
  ),
});

const Manifest = z.extend(Listing, {
  name: z.string(),
  provenance: z.record(z.string(), z.string()),
  abilities: z.object({
    free: z.boolean(),
    sized: z.boolean(),
    answers: z.boolean(),
    twoSentences: z.boolean(),
    styles: z.optional(z.boolean()),
    judges: z.optional(z.boolean()),
  }),
  thresholds: z.object({ check: z.number(), twoSentences: z.number(), usable: z.optional(z.number()) }),
  calibration: z.optional(z.object({ rating: z.number(), mean: z.number(), total: z.number(), bias: z.number() })),
  limits: z.object({ window: count, longestWindow: count, scan: count, question: count }),
  probe: z.optional(z.object({ pieces: z.array(index), question: z.array(index), expected: z.array(z.number()) })),
  tensors: z.record(z.string(), z.object({ shape: z.array(count), type: z.enum(STORAGE_TYPES), offset: index })),
  shortlist: z.array(index),
  words: z.optional(z.array(z.string())),
});

export type Listing = z.infer<typeof Listing>;
export type Manifest = z.infer<typeof Manifest>;
export type Sizes = Listing['sizes'];
export type FileEntry = Listing['files'][string];

function parse<T>(schema: z.ZodMiniType<T>, bytes: Uint8Array): T {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged(MANIFEST, 'it is not JSON');
  }
  const header = Header.safeParse(json);
  if (!header.success) throw new PackError('foreign', 'This is not an Askwright model.');
  if (header.data.version > VERSION) {
    throw new PackError('newer', 'This model was made by a newer Askwright. Update Askwright to use it.');
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw damaged(MANIFEST, `"${parsed.error.issues[0]?.path.join('.')}" is missing or wrong`);
  return parsed.data;
}

export function parseListing(bytes: Uint8Array): Listing {
  return parse(Listing, bytes);
}

export function parseManifest(bytes: Uint8Array): Manifest {
  const manifest = parse(Manifest, bytes);
  for (const file of [WEIGHTS, VOCABULARY, GRAPHS.wasm, GRAPHS.webgpu]) {
    if (!manifest.files[file]) throw damaged(MANIFEST, `it does not list ${file}`);
  }
  for (const [name, { shape, type, offset }] of Object.entries(manifest.tensors)) {
    if (offset % 4 !== 0 || offset + storedBytes(shape, type) > (manifest.files[WEIGHTS]?.bytes ?? 0)) {
      throw damaged(MANIFEST, `${name} does not lie in ${WEIGHTS}`);
    }
  }
  if (manifest.shortlist.some((piece) => piece >= manifest.sizes.vocabulary)) {
    throw damaged(MANIFEST, 'its shortlist goes beyond the vocabulary');
  }
  if (manifest.abilities.judges && manifest.thresholds.usable === undefined) {
    throw damaged(MANIFEST, 'its judge has no threshold');
  }
  return manifest;
}
