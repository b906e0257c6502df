/** Scores two-sentence questions on HotpotQA, as docs/two-sentences.md describes. */

import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { type Example, readExamples } from '../src/cli/evaluate/dataset.ts';
import { openEngine } from '../src/cli/open-engine.ts';
import { modelOption, wholeNumber } from '../src/cli/options.ts';
import { DEFAULT_SETTINGS } from '../src/decode/settings.ts';
import type { Asker, Engine, OpenOptions } from '../src/question/engine.ts';
import { AskError } from '../src/question/question.ts';
import { linkedSentences } from '../src/question/second-sentence.ts';
import { ParsedText } from '../src/text/parsed-text.ts';
import { overlaps, type Span, textAt } from '../src/text/span.ts';
import { report, type Trial } from './two-sentences-report.ts';

const MOST_WORDS = 30;

async function withAsker<T>(engine: Engine, example: Example, options: OpenOptions, use: (asker: Asker) => Promise<T>) {
  const asker = await engine.open(example.context, example.answer, options);
  return use(asker).finally(() => asker.dispose());
}

/** Of the supporting sentences, the one that the product ranks highest, or else the first. */
function supporting({ context, answer, support }: Example): Span | undefined {
  const parsed = new ParsedText(context);
  const own = parsed.sentenceAround(answer);
  const gold = support.map(({ start, end }) =>
    parsed.sentenceAround({ start: (start + end) >> 1, end: ((start + end) >> 1) + 2 }),
  );
  return [...linkedSentences(parsed, answer), ...gold].find(
    (span) => !overlaps(span, own) && gold.some((g) => overlaps(g, span)),
  );
}

async function unguarded(asker: Asker) {
  return asker.classified(await asker.proposer.search(DEFAULT_SETTINGS));
}

function trial(engine: Engine, example: Example): Promise<Trial> {
  return withAsker(engine, example, { twoSentences: true }, async (both) => {
    const candidates = await unguarded(both);
    const [[single], [forced]] = await withAsker(engine, example, {}, async (one) => [
      await one.ask(DEFAULT_SETTINGS),
      await one.ask({ ...DEFAULT_SETTINGS, length: candidates[0]?.tokens ?? 'auto' }),
    ]);
    const [control] = await both.classified(forced ? [forced] : []);
    const chosen = both.second ?? example.answer;
    const second = supporting(example) ?? chosen;
    const [question] = overlaps(second, chosen)
      ? candidates
      : await withAsker(engine, example, { twoSentences: true, second }, unguarded);
    return { example, second: chosen, candidates, single, control, oracle: { question, second } };
  });
}

async function main(data: string, { every, model, out }: { every: number; model?: string; out?: string }) {
  const sample = (await readExamples(data))
    .filter(({ question }) => question.split(' ').length <= MOST_WORDS)
    .filter(({ context, answer }) => !/^(yes|no)$/i.test(textAt(context, answer)))
    .filter((_, i) => i % every === 0);
  const engine = await openEngine({ model });
  const trials: Trial[] = [];
  for (const example of sample) {
    try {
      trials.push(await trial(engine, example));
    } catch (error) {
      if (!(error instanceof AskError)) throw error;
    }
  }
  console.log(`${trials.length} of ${sample.length} answers have a second sentence.\n`);
  report(trials, engine.writer.thresholds.twoSentences);
  const brief = (key: string, value: unknown) => (key === 'slots' || key === 'pieces' ? undefined : value);
  if (out) await writeFile(out, trials.map((each) => `${JSON.stringify(each, brief)}\n`).join(''));
}

await new Command('two-sentences')
  .argument('<data>', "HotpotQA in SQuAD's layout")
  .option('--every <N>', 'take every Nth question', wholeNumber(1, 1e6), 1)
  .option('--out <file>', "write a line with each answer's questions")
  .addOption(modelOption())
  .action(main)
  .parseAsync();
