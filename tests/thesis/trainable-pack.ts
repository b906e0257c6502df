import { readPack } from '../../src/model/pack/node.ts';
import { buildPack, graphsOf, readTensor, vocabularyOf } from '../../src/model/pack/pack.ts';
import { storeTensor } from '../../src/model/pack/tensors.ts';
import { abilitiesOf, type Method } from '../../src/model/thesis/input.ts';

function tamed(name: string, value: number) {
  if (name.endsWith('.bias')) return 0;
  if (name.includes('norm')) return 1;
  return /^(layers|transform|segment)/.test(name) ? 0.3 * value : value;
}

/** The tiny pack's weights are wild, to show up any wrong name. These are calm enough to learn in seconds. */
export async function trainablePack(method: Method) {
  const pack = await readPack('tests/fixtures/tiny-thesis');
  const tensors = Object.entries(pack.manifest.tensors).map(([name, { shape }]) => {
    const values = readTensor(pack, name).map((value) => tamed(name, value));
    return [name, storeTensor(shape, values, 'float32')] as const;
  });
  const description = { ...pack.manifest, abilities: abilitiesOf(method) };
  return buildPack(description, new Map(tensors), vocabularyOf(pack), graphsOf(pack));
}
