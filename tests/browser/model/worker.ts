/** Puts src/model where a test can call it, in a worker as the app has it. */

import { loadPack } from '../../../src/model/load.ts';
import { type OpenOptions, openModel } from '../../../src/model/open.ts';
import { urlSource } from '../../../src/model/url-source.ts';
import { gapsFromPyTorch, vectors } from '../../model/replay.ts';

const load = () => loadPack(urlSource('/tiny/'));
const parts = {
  load,
  open: (options?: OpenOptions) => openModel(load(), options),
  openModel,
  gapsFromPyTorch,
  vectors,
};

declare global {
  var kit: typeof parts;
}
globalThis.kit = parts;
console.log('ready');
