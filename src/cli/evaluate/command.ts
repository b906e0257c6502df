import { open } from 'node:fs/promises';
import { Command } from 'commander';
import { clampLength } from '../../decode/lengths.ts';
import type { Settings } from '../../decode/settings.ts';
import type { Engine } from '../../question/engine.ts';
import { AskError, type Question } from '../../question/question.ts';
import { FUNCTION_WORDS, wordsOf } from '../../text/english.ts';
import { bleu, rougeL, type Scored, thesisWords } from '../../text/metrics.ts';
import { textAt } from '../../text/span.ts';
import { openEngine } from '../open-engine.ts';
import { checks, lengthOption, type SearchFlags, wholeNumber, withSearchFlags } from '../options.ts';
import { type Example, readExamples } from './dataset.ts';
import { inventsName } from './invented.ts';
import { type Prediction, perAnswer, perSentence } from './rules.ts';
import { scoreSuggestions } from './suggestions.ts';

interface Flags extends SearchFlags {
  readonly length: Settings['length'] | 'true';
  readonly keepWords: number;
  readonly every: number;
  readonly predictions?: string;
  readonly details?: boolean;
  readonly suggestions?: boolean;
}

/** As a teacher might steer: the last few words of the person's question that stand in the passage too. */
function wordsToKeep({ question, context, answer }: Example, count: number): string[] {
  const [present, answering] = [new Set(wordsOf(context)), wordsOf(textAt(context, answer))];
  const usable = wordsOf(question).filter((w) => present.has(w) && !FUNCTION_WORDS.has(w) && !answering.includes(w));
  return count === 0 ? [] : [...new Set(usable)].slice(-count);
}

async function candidatesFor(engine: Engine, example: Example, flags: Flags, index: number): Promise<Question[]> {
  const trueLength = clampLength(engine.tokenizer.encode(example.question).length, engine.writer.limits.question);
  const length = flags.length === 'true' ? trueLength : flags.length;
  const settings = { ...flags, length, seed: (flags.seed + index) >>> 0, keep: wordsToKeep(example, flags.keepWords) };
  const asker = await engine
    .open(example.context, example.answer, { twoSentences: flags.multiSentence })
    .catch((error) => {
      // The page would refuse this highlight too. It counts as a question that was not written.
      if (error instanceof AskError) return undefined;
      throw error;
    });
  if (!asker) return [];
  // Alternatives cost a check each, and only `--details` shows them.
  const writing = checks(flags) ? asker.best(settings, undefined, flags.details ? undefined : 1) : asker.ask(settings);
  return writing.finally(() => asker.dispose());
}

function progress(total: number): (done: number) => void {
  const began = performance.now();
  const { isTTY } = process.stderr;
  return (done) => {
    if (!isTTY && done % Math.ceil(total / 20) !== 0 && done !== total) return;
    const minutes = Math.ceil((((performance.now() - began) / done) * (total - done)) / 60_000);
    const line = `${done} of ${total} questions${done < total ? `, about ${minutes} min left` : ''}`;
    process.stderr.write(isTTY ? `\r\x1b[K${line}${done < total ? '' : '\n'}` : `${line}\n`);
  };
}

function row(name: string, cells: readonly string[]): string {
  return name.padEnd(14) + cells.map((cell) => cell.padStart(9)).join('');
}

function report(engine: Engine, predictions: readonly Prediction[], all: readonly Example[], flags: Flags): void {
  const written = predictions.filter(({ question }) => question !== '');
  // The two-sentence filter is meant to hold questions back, so only those that it lets through are scored.
  const scored = flags.multiSentence ? written : predictions;
  const rules: [string, Scored[]][] = [
    ['thesis', perAnswer(scored, (question) => thesisWords(engine.tokenizer, question))],
    ['per answer', perAnswer(scored)],
    ['per sentence', perSentence(scored, all)],
  ];
  console.log(row('Rule', ['BLEU-1', 'BLEU-2', 'BLEU-3', 'BLEU-4', 'ROUGE-L', 'Scored']));
  for (const [name, rows] of rules.filter(([, rows]) => rows.length > 0)) {
    console.log(row(name, [...[...bleu(rows), rougeL(rows)].map((score) => score.toFixed(2)), String(rows.length)]));
  }
  const invented = written.filter(({ question, example }) => inventsName(question, example.context));
  console.log(`${written.length} of ${predictions.length} answers got a question.`);
  console.log(`${invented.length} of those name a name or number that the passage lacks.`);
  if (flags.length === 'true') console.log("The true length was given: these are an oracle's scores.");
}

async function evaluate(file: string, flags: Flags): Promise<void> {
  const all = await readExamples(file);
  const examples = all.filter((_, i) => i % flags.every === 0);
  const engine = await openEngine({ model: flags.model });
  if (flags.suggestions) return console.log(await scoreSuggestions(engine, all, flags.every));
  const out = flags.predictions === undefined ? undefined : await open(flags.predictions, 'w');
  const [predictions, tell] = [[] as Prediction[], progress(examples.length)];
  try {
    for (const [index, example] of examples.entries()) {
      const candidates = (await candidatesFor(engine, example, flags, index)).map(
        ({ slots: _, pieces: __, ...rest }) => rest,
      );
      const question = candidates[0]?.question ?? '';
      await out?.write(`${JSON.stringify({ id: example.id, question, ...(flags.details && { candidates }) })}\n`);
      tell(predictions.push({ example, question }));
    }
  } finally {
    await out?.close();
  }
  report(engine, predictions, all, flags);
}

export function evaluateCommand(): Command {
  const command = new Command('evaluate')
    .description("score the model's questions against people's")
    .argument('<data>', "a .json or .json.gz file in SQuAD's layout")
    .addOption(lengthOption(['true', 'sample', 'auto'], "in tokens, the reference's, from the prior, or the model's"))
    .option('--keep-words <N>', "keep this many of the reference's words", wholeNumber(0, 5), 0)
    .option('--every <N>', 'take every Nth question', wholeNumber(1, 1e6), 1)
    .option('--predictions <file>', 'write a line of {id, question} for each')
    .option('--details', 'add every candidate to those lines, with its score and check')
    .option('--suggestions', "score each paragraph's top five suggested answers instead; --every counts paragraphs");
  return withSearchFlags(command).action(evaluate);
}
