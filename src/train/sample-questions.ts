/** A few held-out answers, and the questions that the generator writes for them. */

import { DEFAULT_SETTINGS, type Settings } from '../decode/settings.ts';
import type { Example } from '../formats/examples/example.ts';
import { openModel } from '../model/open.ts';
import type { Pack } from '../model/pack/pack.ts';
import { Engine } from '../question/engine.ts';
import { AskError } from '../question/question.ts';

/** An empty string where the model finds no question. `settings` may hold each example's own. */
export async function questionsBy(
  pack: Pack,
  examples: readonly Example[],
  settings: readonly Settings[] = [],
): Promise<string[]> {
  const { free, sized } = pack.manifest.abilities;
  if (!free && !sized) return examples.map(() => '');
  // One thread leaves the rest to the training that may be going on.
  const model = await openModel(pack, { backend: 'wasm', threads: 1 });
  try {
    const engine = new Engine(model);
    const questions: string[] = [];
    for (const [i, example] of examples.entries()) questions.push(await questionFor(engine, example, settings[i]));
    return questions;
  } finally {
    await model.dispose();
  }
}

async function questionFor(engine: Engine, { passage, answer }: Example, settings = DEFAULT_SETTINGS): Promise<string> {
  try {
    const asker = await engine.open(passage, answer);
    const [first] = await asker.ask(settings).finally(() => asker.dispose());
    return first?.question ?? '';
  } catch (error) {
    if (error instanceof AskError) return '';
    throw error;
  }
}
