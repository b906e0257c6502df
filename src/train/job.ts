import type { Example } from '../formats/examples/example.ts';
import type { Pack } from '../model/pack/pack.ts';
import { Tokenizer } from '../text/tokenizer.ts';
import { datasetFrom } from './dataset.ts';
import type { Job } from './loop.ts';
import { trainableModelOf } from './packs.ts';
import { RECIPES } from './recipes.ts';
import { checkSettings, type TrainingSettings } from './settings.ts';

/** All that a run needs beside its checkpoint. The same three inputs always give the same job. */
export function jobFor(start: Pack, examples: readonly Example[], settings: TrainingSettings): Job {
  checkSettings(settings);
  const model = trainableModelOf(start);
  const dataset = datasetFrom(examples, new Tokenizer(model.vocabulary), model.limits, settings.seed);
  const task = RECIPES[start.manifest.layout].taskFor(model, dataset.training, dataset.heldOut, settings.orders);
  return { task, dataset, settings };
}
