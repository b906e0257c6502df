/** Puts src/model where a test can call it, in a worker as the app has it. */

import { type OpenOptions, openModel } from '../../../src/model/open.ts';
import { loadPack } from '../../../src/model/pack/load.ts';
import { urlSource } from '../../../src/model/pack/url-source.ts';
import { gapsFromPyTorch, vectors } from '../../model/replay.ts';
import { thesisGapFromPyTorch } from '../../thesis/replay.ts';

const load = (name = 'tiny') => loadPack(urlSource(`/${name}/`));
const parts = {
  load,
  open: (options?: OpenOptions) => openModel(load(), options),
  openModel,
  gapsFromPyTorch,
  thesisGapFromPyTorch,
  vectors,
};

declare global {
  var kit: typeof parts;
}
globalThis.kit = parts;
console.log('ready');
