/** What int8 costs: `npx tsx bench/rounding.ts DATA FLOAT_PACK INT8_PACK EVERY`, with two exports of the same weights. */

import { Command } from 'commander';
import { type Example, readExamples } from '../src/cli/evaluate/dataset.ts';
import { perAnswer } from '../src/cli/evaluate/rules.ts';
import { wholeNumber } from '../src/cli/options.ts';
import { seeded } from '../src/decode/random.ts';
import { DEFAULT_SETTINGS } from '../src/decode/settings.ts';
import { openModel } from '../src/model/open.ts';
import { readPack } from '../src/model/pack/node.ts';
import { leftToRight } from '../src/model/probe.ts';
import { Engine } from '../src/question/engine.ts';
import { AskError } from '../src/question/question.ts';
import { bleu } from '../src/text/metrics.ts';

const RESAMPLES = 300;

interface Outcome {
  readonly example: Example;
  readonly question: string;
  /** For each token of the person's question that the model can write. */
  readonly losses: readonly number[];
}

async function outcomes(pack: string, exact: boolean, examples: readonly Example[]): Promise<Outcome[]> {
  const model = await openModel(readPack(pack), { backend: 'wasm', exact });
  let reading: Awaited<ReturnType<typeof model.read>> | undefined;
  // The engine's own reading gives the losses too.
  const engine = new Engine({ ...model, read: async (...given) => (reading = await model.read(...given)) });
  const all: Outcome[] = [];
  for (const example of examples) {
    const asker = await engine.open(example.context, example.answer).catch((error: unknown) => {
      if (!(error instanceof AskError)) throw error;
    });
    if (!asker || !reading) continue;
    const [best] = await asker.ask({ ...DEFAULT_SETTINGS, order: 'free' });
    const pieces = engine.tokenizer.encode(example.question).slice(0, model.limits.question);
    const choices = await reading.begin(pieces).predict(leftToRight(model, pieces));
    const losses = pieces.map((piece, i) => -(choices[i]?.get(piece) ?? Number.NaN)).filter(Number.isFinite);
    all.push({ example, question: best?.question ?? '', losses });
    asker.dispose();
  }
  await model.dispose();
  return all;
}

const bleu4 = (rows: readonly Outcome[]): number => bleu(perAnswer(rows))[3] ?? Number.NaN;

/** The middle 95% of the change in BLEU-4, over paired resamples of the questions. */
function interval(before: readonly Outcome[], after: readonly Outcome[]): string {
  const random = seeded(0);
  const changes = Array.from({ length: RESAMPLES }, () => {
    const drawn = before.map(() => Math.floor(random() * before.length));
    return bleu4(drawn.flatMap((i) => after[i] ?? [])) - bleu4(drawn.flatMap((i) => before[i] ?? []));
  }).sort((a, b) => a - b);
  return [0.025, 0.975].map((share) => changes[Math.floor(share * RESAMPLES)]?.toFixed(2)).join(' to ');
}

function summary(rows: readonly Outcome[], before: readonly Outcome[] | undefined) {
  const losses = rows.flatMap((row) => row.losses);
  return {
    questions: rows.length,
    'BLEU-4': bleu4(rows).toFixed(2),
    'loss per token': (losses.reduce((sum, loss) => sum + loss, 0) / losses.length).toFixed(4),
    ...(before && {
      'same as the row above': rows.filter((row, i) => row.question === before[i]?.question).length,
      'change in BLEU-4': interval(before, rows),
    }),
  };
}

async function main(data: string, floatPack: string, int8Pack: string, every: number): Promise<void> {
  const examples = (await readExamples(data)).filter((_, i) => i % every === 0);
  const floats = await outcomes(floatPack, true, examples);
  const weights = await outcomes(int8Pack, true, examples);
  const products = await outcomes(int8Pack, false, examples);
  console.table({
    'float weights': summary(floats, undefined),
    'int8 weights': summary(weights, floats),
    'int8 products': summary(products, weights),
  });
}

await new Command('rounding')
  .argument('<data>', "a file in SQuAD's layout")
  .argument('<float-pack>')
  .argument('<int8-pack>')
  .argument('<every>', 'take every Nth question', wholeNumber(1, 1e6))
  .action(main)
  .parseAsync();
