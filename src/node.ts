/** The library as Node sees it: everything in index.ts, and the shipped model from the package's own files. */

export { type EngineOptions, openEngine } from './cli/open-engine.ts';
export * from './index.ts';
export { readPack } from './model/pack/node.ts';
