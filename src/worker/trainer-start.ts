/** The model that a training run starts from. `models` is the address of the folder of shipped models. */

import type { Example } from '../formats/examples/example.ts';
import { loadPack } from '../model/pack/load.ts';
import { MANIFEST, parseManifest, VOCABULARY } from '../model/pack/manifest.ts';
import { type Pack, vocabularyOf } from '../model/pack/pack.ts';
import { urlSource } from '../model/pack/url-source.ts';
import { packFromFile } from '../model/pack-file.ts';
import { LIMITS as THESIS_LIMITS } from '../model/thesis/input.ts';
import { thesisGraphs } from '../model/thesis/stand-in.ts';
import { readModelFile } from '../store/models.ts';
import { Tokenizer } from '../text/tokenizer.ts';
import { type BertFiles, sizeName } from '../train/bert-files.ts';
import { faultsOf } from '../train/dataset.ts';
import { packFromBert } from '../train/packs.ts';
import type { LayoutName } from '../train/recipes.ts';

type Existing = { readonly kind: 'shipped' } | { readonly kind: 'own'; readonly id: string; readonly name: string };
type PlainBert = { readonly kind: 'bert'; readonly layout: LayoutName };

/** What the teacher has chosen, which is known before a BERT's files are. */
export type StartChoice = Existing | PlainBert;
export type Start = Existing | (PlainBert & { readonly files: BertFiles });

const shippedSource = (models: string) => urlSource(`${models}askwright/`);

export function loadShipped(models: string): Promise<Pack> {
  return loadPack(shippedSource(models));
}

export async function loadStart(start: Start, models: string, seed: number): Promise<{ pack: Pack; name: string }> {
  if (start.kind === 'own') return { pack: await packFromFile(await readModelFile(start.id)), name: `“${start.name}”` };
  const shipped = await loadShipped(models);
  if (start.kind === 'shipped') return { pack: shipped, name: 'the shipped model' };
  const { sizes } = start.files;
  const graphs = urlSource(models + (start.layout === 'thesis' ? thesisGraphs(sizes) : `graphs/${sizeName(sizes)}/`));
  return { pack: await packFromBert(start.files, shipped, graphs, seed), name: start.files.name };
}

/** The manifest and the vocabulary alone, so that showing examples does not wait for the weights to download. */
async function shippedWithoutWeights(models: string): Promise<Pack> {
  const source = shippedSource(models);
  const manifest = parseManifest(await source.read(MANIFEST));
  return { manifest, files: new Map([[VOCABULARY, await source.read(VOCABULARY, manifest.files[VOCABULARY])]]) };
}

interface FaultsRequest {
  readonly examples: readonly Example[];
  readonly start: StartChoice;
  readonly models: string;
}

/** For each example, why a run from `start` could not train on it. */
export async function findFaults({ examples, start, models }: FaultsRequest): Promise<(string | undefined)[]> {
  const pack = await (start.kind === 'own'
    ? packFromFile(await readModelFile(start.id))
    : shippedWithoutWeights(models));
  const limits = start.kind === 'bert' && start.layout === 'thesis' ? THESIS_LIMITS : pack.manifest.limits;
  return faultsOf(examples, new Tokenizer(vocabularyOf(pack)), limits);
}
