/** The files of a plain pretrained BERT, from a folder or from huggingface.co. The page imports this. */

import { TrainingError } from './settings.ts';
import type { Sizes } from './trainable-model.ts';

/** In order of preference. */
const WEIGHTS_FILES = ['model.safetensors', 'pytorch_model.bin'] as const;

export interface BertFiles {
  readonly name: string;
  readonly sizes: Sizes;
  readonly weightsFile: (typeof WEIGHTS_FILES)[number];
  readonly weights: Blob;
  readonly vocabulary: Blob | undefined;
}

/** The sizes that a weightless graph is shipped for, and Google's checkpoint of each. */
export const BERTS = [
  { label: 'tiny', name: 'google/bert_uncased_L-2_H-128_A-2', sizes: { layers: 2, hidden: 128, heads: 2 } },
  { label: 'mini', name: 'google/bert_uncased_L-4_H-256_A-4', sizes: { layers: 4, hidden: 256, heads: 4 } },
  { label: 'small', name: 'google/bert_uncased_L-4_H-512_A-8', sizes: { layers: 4, hidden: 512, heads: 8 } },
] as const;

const HUB = 'https://huggingface.co';
const HUB_NAME = /^\w[\w.-]*(?:\/\w[\w.-]*)?$/;

export function sizeName({ layers, hidden }: Sizes): string {
  return `${layers}x${hidden}`;
}

/** The configuration comes first, so that a model of the wrong size is refused before its weights are fetched. */
async function collect(name: string, read: (file: string) => Promise<Blob | undefined>): Promise<BertFiles> {
  const config = await read('config.json');
  if (!config) throw new TrainingError(`“${name}” has no config.json. Check that it is a public BERT model.`);
  const sizes = sizesIn(await config.text());
  for (const weightsFile of WEIGHTS_FILES) {
    const weights = await read(weightsFile);
    if (weights) return { name, sizes, weightsFile, weights, vocabulary: await read('vocab.txt') };
  }
  throw new TrainingError(`“${name}” has no ${WEIGHTS_FILES.join(' and no ')}. Weights in other forms cannot be read.`);
}

function sizesIn(json: string): Sizes {
  let config: Record<string, unknown>;
  try {
    config = { ...JSON.parse(json) };
  } catch {
    throw new TrainingError('config.json is damaged: it is not JSON.');
  }
  const { model_type: type = 'bert', hidden_act: activation = 'gelu' } = config;
  if (type !== 'bert' || activation !== 'gelu') {
    throw new TrainingError(`This is a “${type}” model with “${activation}”. Only BERT with GELU can be trained.`);
  }
  const { num_hidden_layers: layers, hidden_size: hidden, num_attention_heads: heads } = config;
  const known = BERTS.find(({ sizes }) => sizes.layers === layers && sizes.hidden === hidden && sizes.heads === heads);
  if (known) return known.sizes;
  const offered = BERTS.map(({ label, sizes }) => `${label} (${sizeName(sizes)})`).join(', ');
  throw new TrainingError(
    `This BERT is ${layers}x${hidden} with ${heads} heads. The sizes that train here are ${offered}.`,
  );
}

export function bertInFolder(files: readonly File[]): Promise<BertFiles> {
  const depth = (file: File): number => (file.webkitRelativePath ?? '').split('/').length;
  const shallowFirst = files.toSorted((a, b) => depth(a) - depth(b));
  const folder = files[0]?.webkitRelativePath?.split('/')[0] || 'This folder';
  return collect(folder, async (name) => shallowFirst.find((file) => file.name === name));
}

export interface HubOptions {
  readonly signal?: AbortSignal;
  /** Told how many bytes of the present file have come. */
  readonly onBytes?: (loaded: number) => void;
  readonly hub?: string;
}

/** `typed` is a model's name, or the address of its page. */
export async function bertOnHub(typed: string, options: HubOptions = {}): Promise<BertFiles> {
  const name = typed.trim().replace(/^(?:https:\/\/)?huggingface\.co\/|\/(?:tree\/main\/?)?$/g, '');
  if (!HUB_NAME.test(name)) throw new TrainingError(`“${typed}” is not a model's name. One is ${BERTS[0].name}.`);
  return collect(name, (file) => download(`${options.hub ?? HUB}/${name}/resolve/main/${file}`, options));
}

async function download(url: string, { signal, onBytes }: HubOptions): Promise<Blob | undefined> {
  try {
    const response = await fetch(url, { signal: signal ?? null, credentials: 'omit', referrerPolicy: 'no-referrer' });
    // The hub answers 401 for a model that does not exist.
    if ([401, 403, 404].includes(response.status)) return undefined;
    if (!response.ok || !response.body) throw new Error(`it answered ${response.status}`);
    let loaded = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        loaded += chunk.length;
        onBytes?.(loaded);
        controller.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).blob();
  } catch (cause) {
    signal?.throwIfAborted();
    const reason = (cause as Error).message;
    throw new TrainingError(`The download from huggingface.co failed (${reason}). Check the connection and try again.`);
  }
}
