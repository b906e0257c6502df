/** From a model pack to tensors that can be trained, and back. */

import { seeded } from '../decode/random.ts';
import { loadGraphs, type PackSource } from '../model/pack/load.ts';
import { buildPack, graphsOf, type Pack, readTensor, storedTensor, vocabularyOf } from '../model/pack/pack.ts';
import { type StoredTensor, storeTensor } from '../model/pack/tensors.ts';
import { readBert } from './bert.ts';
import type { BertFiles } from './bert-files.ts';
import { RECIPES } from './recipes.ts';
import { mapValues, type Tensor, type Tensors } from './tensor.ts';
import type { TrainableModel } from './trainable-model.ts';

export function trainableModelOf(pack: Pack): TrainableModel {
  const { sizes, limits, abilities, shortlist, words } = pack.manifest;
  const tensors = mapValues(pack.manifest.tensors, ({ shape }, name) => ({
    shape,
    data: readTensor(pack, name) as Tensor['data'],
  }));
  return { sizes, limits, abilities, shortlist, words, tensors, vocabulary: vocabularyOf(pack) };
}

/** Half precision keeps an update that int8 would round away, at half the size of float32. */
function stored({ shape, data }: Tensor): StoredTensor {
  return storeTensor(shape, data, shape.length > 1 ? 'float16' : 'float32');
}

function described({ limits, abilities, shortlist, words }: TrainableModel) {
  return { limits, abilities, shortlist: [...shortlist], words: words && [...words] };
}

/** A tensor that was not trained stays as `start` stores it. */
export function tunedPack(
  start: Pack,
  model: TrainableModel,
  trained: Tensors,
  about: Pick<Pack['manifest'], 'name' | 'provenance'>,
): Promise<Pack> {
  const tensors = mapValues(start.manifest.tensors, (_, name) => {
    const tensor = trained[name];
    return tensor ? stored(tensor) : storedTensor(start, name);
  });
  const description = { ...start.manifest, ...described(model), ...about };
  return buildPack(description, new Map(Object.entries(tensors)), model.vocabulary, graphsOf(start));
}

/** An untrained model around a plain BERT. `graphs` is the folder of weightless graphs for its size, which names the layout. */
export async function packFromBert(files: BertFiles, shipped: Pack, graphs: PackSource, seed: number): Promise<Pack> {
  const template = trainableModelOf(shipped);
  const [bert, folder] = await Promise.all([readBert(files, template.vocabulary), loadGraphs(graphs)]);
  const model = RECIPES[folder.layout].fromBert(bert, template, seeded(seed));
  const sizes = { ...folder.sizes, vocabulary: model.vocabulary.length };
  const about = { name: files.name, layout: folder.layout, sizes, provenance: { backbone: files.name } };
  const tensors = new Map(Object.entries(mapValues(model.tensors, stored)));
  return buildPack({ ...shipped.manifest, ...described(model), ...about }, tensors, model.vocabulary, folder.graphs);
}
