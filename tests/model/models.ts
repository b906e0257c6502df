import { fileURLToPath } from 'node:url';
import { type OpenOptions, openModel } from '../../src/model/open.ts';
import { readPack } from '../../src/model/pack/node.ts';

/** Two layers of random weights, and the first 1,100 word pieces. training/tests/tiny_pack.py writes it. */
export const TINY_FOLDER = fileURLToPath(new URL('../fixtures/tiny-pack', import.meta.url));

export const tinyPack = () => readPack(TINY_FOLDER);
export const tinyModel = (options: OpenOptions = {}) => openModel(tinyPack(), { threads: 1, ...options });
export const shippedModel = (options: OpenOptions = {}) => openModel(readPack(), { threads: 1, ...options });
