import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/decode/settings.ts';
import { readPastedExamples } from '../../src/formats/examples/read.ts';
import { openModel } from '../../src/model/open.ts';
import { Engine } from '../../src/question/engine.ts';
import { bestQuestions } from '../../src/train/sample-questions.ts';
import { tinyPack } from '../model/models.ts';
import { csvOf, letterRows } from './letters.ts';

test('sample questions are the judged ones that the main page ends on, not the first that the search finds', async () => {
  const tiny = await tinyPack();
  const { examples } = readPastedExamples(csvOf(letterRows(2)));
  const model = await openModel(tiny, { backend: 'wasm', threads: 1 });
  const written = { ask: [], best: [] };
  for (const { passage, answer } of examples) {
    const asker = await new Engine(model).open(passage, answer);
    for (const way of ['ask', 'best']) written[way].push((await asker[way](DEFAULT_SETTINGS))[0].question);
    asker.dispose();
  }
  await model.dispose();
  expect(written.best).not.toEqual(written.ask);

  // As with a tuned model, the writer cannot check its own questions.
  const abilities = { ...tiny.manifest.abilities, answers: false };
  const writer = { ...tiny, manifest: { ...tiny.manifest, abilities } };
  expect(await bestQuestions(writer, tiny, examples)).toEqual(written.best);
});
