import { type OpenOptions, openModel } from '../model/open.ts';
import { readPack } from '../model/pack/node.ts';
import { Engine } from '../question/engine.ts';

export interface EngineOptions extends Omit<OpenOptions, 'backend'> {
  /** An exported model's file, or a pack's folder. It writes; the shipped model still judges, checks and suggests. */
  readonly model?: string | undefined;
}

/** The engine in Node, with the shipped model. */
export async function openEngine({ model, ...options }: EngineOptions = {}): Promise<Engine> {
  const open = (path?: string) => openModel(readPack(path), { ...options, backend: 'wasm' });
  const writer = await open(model);
  return new Engine(writer, model === undefined ? writer : await open());
}
