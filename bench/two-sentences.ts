/** The table of docs/two-sentences.md: `npx tsx bench/two-sentences.ts HOTPOT.json.gz [--every N] [--out ROWS.jsonl]`. */

import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { type Example, readExamples } from '../src/cli/evaluate/dataset.ts';
import { perAnswer } from '../src/cli/evaluate/rules.ts';
import { openEngine } from '../src/cli/open-engine.ts';
import { DEFAULT_SETTINGS } from '../src/decode/settings.ts';
import type { Asker, Engine, OpenOptions } from '../src/quiz/engine.ts';
import { AskError, type Question } from '../src/quiz/question.ts';
import { drawsOnBoth, linkedSentences, sentenceAround } from '../src/quiz/second-sentence.ts';
import { bleu, rougeL } from '../src/text/metrics.ts';
import { overlaps, type Span, textAt } from '../src/text/span.ts';

interface Trial {
  readonly example: Example;
  readonly second: Span;
  /** Likeliest first. */
  readonly candidates: readonly Question[];
  readonly single: Question | undefined;
  /** The single-sentence mode at the length of the first candidate, with the classifier's score. */
  readonly control: Question | undefined;
  readonly oracle: { question: Question | undefined; second: Span };
}

const MOST_WORDS = 30;
const PASSING_SHARE = 0.3;
const scoreOf = (question: Question | undefined): number => question?.twoSentenceScore ?? -Infinity;

async function withAsker<T>(engine: Engine, example: Example, options: OpenOptions, use: (asker: Asker) => Promise<T>) {
  const asker = await engine.open(example.context, example.answer, options);
  return use(asker).finally(() => asker.dispose());
}

/** Of the supporting sentences, the one that the product ranks highest, or else the first. */
function supporting({ context, answer, support }: Example): Span | undefined {
  const own = sentenceAround(context, answer);
  const gold = support.map(({ start, end }) =>
    sentenceAround(context, { start: (start + end) >> 1, end: ((start + end) >> 1) + 2 }),
  );
  return [...linkedSentences(context, answer), ...gold].find(
    (span) => !overlaps(span, own) && gold.some((g) => overlaps(g, span)),
  );
}

function trial(engine: Engine, example: Example): Promise<Trial> {
  return withAsker(engine, example, { twoSentences: true }, async (both) => {
    const candidates = await both.unfiltered(DEFAULT_SETTINGS);
    const [[single], [forced]] = await withAsker(engine, example, {}, async (one) => [
      await one.ask(DEFAULT_SETTINGS),
      await one.ask({ ...DEFAULT_SETTINGS, length: candidates[0]?.tokens ?? 'auto' }),
    ]);
    const [control] = await both.classified(forced ? [forced] : []);
    const chosen = both.second ?? example.answer;
    const second = supporting(example) ?? chosen;
    const write = (asker: Asker) => asker.unfiltered(DEFAULT_SETTINGS);
    const [question] = overlaps(second, chosen)
      ? candidates
      : await withAsker(engine, example, { twoSentences: true, second }, write);
    return { example, second: chosen, candidates, single, control, oracle: { question, second } };
  });
}

function printRow(
  name: string,
  trials: readonly Trial[],
  pick: (t: Trial) => Question | undefined,
  second = (t: Trial) => t.second,
) {
  const rows = trials.flatMap((t) =>
    [pick(t) ?? []].flat().map(({ question, tokens }) => ({ ...t, question, tokens })),
  );
  const both = rows.filter((row) => drawsOnBoth(row.question, row.example.context, row.example.answer, second(row)));
  const tokens = rows.reduce((sum, row) => sum + row.tokens, 0) / rows.length;
  const figures = [bleu(perAnswer(rows))[3] ?? 0, rougeL(perAnswer(rows)), tokens, (100 * both.length) / rows.length];
  console.log(`| ${name} | ${rows.length} | ${figures.map((figure) => figure.toFixed(1)).join(' | ')}% |`);
}

/** How often a two-sentence question outscores a single-sentence one, over all pairs of equal length. */
function areaUnderCurve(trials: readonly Trial[]): number {
  const wins = trials.flatMap(({ candidates: [two] }) =>
    trials
      .filter(({ control }) => two && control?.tokens === two.tokens)
      .map(({ control }) => scoreOf(two) > scoreOf(control)),
  );
  return wins.filter(Boolean).length / wins.length;
}

function report(trials: readonly Trial[], threshold: number): void {
  const passing = (t: Trial) => t.candidates.filter((question) => scoreOf(question) >= threshold);
  console.log('| Questions | Scored | BLEU-4 | ROUGE-L | Tokens | Draw on both |\n|---|---|---|---|---|---|');
  printRow('Single-sentence mode', trials, (t) => t.single);
  printRow('The same, forced to the lengths of the next row', trials, (t) => t.control);
  printRow('Two-sentence mode, the likeliest', trials, (t) => t.candidates[0]);
  printRow(
    "Two-sentence mode, the classifier's favourite",
    trials,
    (t) => t.candidates.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0],
  );
  printRow('Filtered by the classifier', trials, (t) => passing(t)[0]);
  printRow('Filtered by the classifier and the term rule', trials, (t) =>
    passing(t).find(({ question }) => drawsOnBoth(question, t.example.context, t.example.answer, t.second)),
  );
  printRow(
    'Oracle: the likeliest, from a gold second sentence',
    trials,
    (t) => t.oracle.question,
    (t) => t.oracle.second,
  );

  const scores = trials.flatMap((t) => t.candidates.map(scoreOf)).sort((a, b) => b - a);
  const passed = scores.filter((score) => score >= threshold).length;
  console.log(`\nAUC at equal lengths: ${areaUnderCurve(trials).toFixed(2)}`);
  console.log(`${passed} of ${scores.length} candidates reach ${threshold}.`);
  console.log(`${100 * PASSING_SHARE}% reach ${scores[Math.floor(PASSING_SHARE * scores.length)]?.toFixed(2)}.\n`);
  for (let from = Math.floor(scores.at(-1) ?? 0); from <= (scores[0] ?? 0); from++) {
    const count = scores.filter((score) => Math.floor(score) === from).length;
    console.log(
      `${String(from).padStart(3)} to ${String(from + 1).padStart(2)} ${'█'.repeat(Math.round((100 * count) / scores.length))} ${count}`,
    );
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: 'string', default: '1' }, out: { type: 'string' } },
});
const fit = (await readExamples(positionals[0] ?? '')).filter(
  ({ question, context, answer }) =>
    question.split(' ').length <= MOST_WORDS && !/^(yes|no)$/i.test(textAt(context, answer)),
);
const sample = fit.filter((_, i) => i % Number(values.every) === 0);
const engine = await openEngine();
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
const withoutSlots = (key: string, value: unknown) => (key === 'slots' ? undefined : value);
if (values.out) await writeFile(values.out, trials.map((t) => `${JSON.stringify(t, withoutSlots)}\n`).join(''));
