import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/decode/settings.ts';
import { readPack } from '../../src/model/pack/node.ts';
import { Asker } from '../../src/question/asker.ts';
import { bestQuestions } from '../../src/train/sample-questions.ts';

test('a sample question is judged and checked by the shipped model, as on the main page', async () => {
  const shipped = await readPack();
  // Like a tuned model, this writer cannot check its own questions.
  const abilities = { ...shipped.manifest.abilities, answers: false };
  const writer = { ...shipped, manifest: { ...shipped.manifest, abilities } };
  const best = vi.spyOn(Asker.prototype, 'best');

  const example = { passage: 'The Nile flows north into the sea.', answer: { start: 0, end: 8 } };
  const samples = await bestQuestions(writer, shipped, [example]);
  expect(best).toHaveBeenCalledExactlyOnceWith(DEFAULT_SETTINGS, undefined, 1);
  const [chosen] = await best.mock.results[0].value;
  expect(chosen.check).toBeDefined();
  expect(samples).toEqual([chosen.question]);
}, 60_000);
