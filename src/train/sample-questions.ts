/** The questions that a model writes for held-out answers. Each is an empty string where it finds none. */

import { DEFAULT_SETTINGS, type Settings } from '../decode/settings.ts';
import type { Example } from '../formats/examples/example.ts';
import type { Model } from '../model/model.ts';
import { openModel } from '../model/open.ts';
import type { Pack } from '../model/pack/pack.ts';
import { type Asker, Engine } from '../question/engine.ts';
import { AskError, type Question } from '../question/question.ts';

/** As the main page writes them: `pack` proposes, and the shipped model judges and checks. */
export async function bestQuestions(pack: Pack, shipped: Pack, examples: readonly Example[]): Promise<string[]> {
  const { free, sized } = pack.manifest.abilities;
  if (!free && !sized) return examples.map(() => '');
  return withModel(pack, (writer) =>
    withModel(shipped, (reader) =>
      firstQuestions(new Engine(writer, reader), examples, (asker) => asker.best(DEFAULT_SETTINGS, undefined, 1)),
    ),
  );
}

/** Straight from the search, with each example's own settings. */
export function likeliestQuestions(
  pack: Pack,
  examples: readonly Example[],
  settings: readonly Settings[],
): Promise<string[]> {
  return withModel(pack, (model) =>
    firstQuestions(new Engine(model), examples, (asker, i) => asker.ask(settings[i] ?? DEFAULT_SETTINGS)),
  );
}

async function withModel<T>(pack: Pack, use: (model: Model) => Promise<T>): Promise<T> {
  // One thread, since training may be using the others.
  const model = await openModel(pack, { backend: 'wasm', threads: 1 });
  return use(model).finally(() => model.dispose());
}

async function firstQuestions(
  engine: Engine,
  examples: readonly Example[],
  ask: (asker: Asker, index: number) => Promise<Question[]>,
): Promise<string[]> {
  const questions: string[] = [];
  for (const [i, { passage, answer }] of examples.entries()) {
    try {
      const asker = await engine.open(passage, answer);
      const [first] = await ask(asker, i).finally(() => asker.dispose());
      questions.push(first?.question ?? '');
    } catch (error) {
      if (!(error instanceof AskError)) throw error;
      questions.push('');
    }
  }
  return questions;
}
