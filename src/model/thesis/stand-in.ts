/** The thesis's layout at the shipped model's size, for timing it with no second download. */

import { loadGraphs, type PackSource } from '../pack/load.ts';
import { buildPack, type Pack, readTensor, storedTensor, vocabularyOf } from '../pack/pack.ts';
import { storeTensor } from '../pack/tensors.ts';
import { abilitiesOf, LIMITS, SEGMENTS } from './input.ts';

const SHARED = /^(word|position|embed_norm|layers|transform|transform_norm)\./;

/** Where a size's weightless graphs lie, under the models' folder. */
export function thesisGraphs({ layers, hidden }: { layers: number; hidden: number }): string {
  return `graphs/thesis-${layers}x${hidden}/`;
}

/**
 * A u-PMLM on the tensors of `shipped`, as they are stored. It does the same arithmetic as a trained one, and writes
 * nonsense. `graphs` is the folder that `thesisGraphs` names.
 */
export async function thesisStandIn(shipped: Pack, graphs: PackSource): Promise<Pack> {
  const folder = await loadGraphs(graphs);
  const { hidden, vocabulary } = shipped.manifest.sizes;
  const names = Object.keys(shipped.manifest.tensors).filter((name) => SHARED.test(name));
  const tensors = new Map(names.map((name) => [name, storedTensor(shipped, name)]));
  const segments = Object.keys(SEGMENTS).length;
  const rows = readTensor(shipped, 'role.weight').subarray(0, segments * hidden);
  tensors.set('segment.weight', storeTensor([segments, hidden], rows, 'float32'));
  tensors.set('word.bias', storeTensor([vocabulary], new Float32Array(vocabulary), 'float32'));
  const description = {
    ...shipped.manifest,
    name: "The thesis's layout, untrained",
    layout: folder.layout,
    sizes: folder.sizes,
    limits: LIMITS,
    abilities: abilitiesOf('upmlm'),
    shortlist: [],
    words: undefined,
  };
  return buildPack(description, tensors, vocabularyOf(shipped), folder.graphs);
}
