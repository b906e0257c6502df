import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/decode/settings.ts';
import { readPastedExamples } from '../../src/formats/examples/read.ts';
import { openModel } from '../../src/model/open.ts';
import { readPack } from '../../src/model/pack/node.ts';
import { Engine } from '../../src/question/engine.ts';
import { bestQuestions } from '../../src/train/sample-questions.ts';
import { tinyPack } from '../model/models.ts';
import { csvOf, letterRows } from './letters.ts';

/** What the main page shows first, what it ends on, and what the fine-tuning page shows. */
async function questionsBy(pack, rows) {
  const { examples } = readPastedExamples(csvOf(rows));
  const model = await openModel(pack, { backend: 'wasm', threads: 1 });
  const written = { ask: [], best: [] };
  for (const { passage, answer } of examples) {
    const asker = await new Engine(model).open(passage, answer);
    for (const way of ['ask', 'best']) written[way].push((await asker[way](DEFAULT_SETTINGS))[0]?.question ?? '');
    asker.dispose();
  }
  await model.dispose();
  // Like a tuned model, this writer cannot check its own questions.
  const abilities = { ...pack.manifest.abilities, answers: false };
  const writer = { ...pack, manifest: { ...pack.manifest, abilities } };
  return { ...written, samples: await bestQuestions(writer, pack, examples) };
}

test('a sample question is the one that the main page ends on', async () => {
  const row = { passage: 'The Nile flows north into the sea.', answer: 'The Nile', question: 'Name the river.' };
  const { best, samples } = await questionsBy(await readPack(), [row]);
  expect(best).toEqual([expect.stringMatching(/\w+ \w+/)]);
  expect(samples).toEqual(best);
}, 60_000);

test('it is not the first that the search finds, where the judge rejects that', async () => {
  const { ask, best, samples } = await questionsBy(await tinyPack(), letterRows(2));
  expect(best).not.toEqual(ask);
  expect(samples).toEqual(best);
});
