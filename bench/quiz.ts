/** `npm run bench:quiz`: how good a quiz's multiple-choice questions are, and how quick. docs/quiz-measure.md has the method. */

import { Command } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { keepAnswers, readRatings, writeList } from './blind-list.ts';
import { openCheckout } from './quiz/checkout.ts';
import { layoutFor, RUBRIC } from './quiz/ratings.ts';
import { report } from './quiz/report.ts';
import { readSystems, writeSystem } from './quiz/systems.ts';
import { readGlossary, readTexts } from './quiz/texts.ts';
import { compareTimes } from './quiz/timing.ts';

interface WriteFlags {
  readonly passages: string;
  readonly checkout: string;
  readonly every: number;
  readonly seed: number;
}

const program = new Command('npm run bench:quiz --')
  .option('--systems <folder>', "where each system's quizzes are saved", 'runs/quiz')
  .option('--ratings <file>', 'where ratings are kept', 'data/dev/quiz-ratings.jsonl');
const paths = () => program.opts<{ systems: string; ratings: string }>();

function withPassages(command: Command): Command {
  return command.requiredOption('--passages <file>', 'the school passages, as data/passages.py writes them');
}

function withWriteFlags(command: Command, every: number): Command {
  return withPassages(command)
    .option('--checkout <folder>', 'the checkout to measure', '.')
    .option('--every <N>', 'take every Nth text', wholeNumber(1, 30), every)
    .option('--seed <N>', "the quizzes' seed", wholeNumber(0, 2 ** 32 - 1), 0);
}

withWriteFlags(program.command('write <system>'), 1)
  .description('write six questions for each text, and save them under a name')
  .action(async (name: string, { passages, checkout, every, seed }: WriteFlags) => {
    const texts = (await readTexts(passages)).filter((_, i) => i % every === 0);
    await writeSystem(paths().systems, name, await openCheckout(checkout, seed), texts);
  });

withPassages(program.command('list <folder> <systems...>'))
  .description('make a new folder with one shuffled, blind list of all their questions that have no rating')
  .action(async (folder: string, names: string[], { passages }: { passages: string }) => {
    const items = [...(await readSystems(paths().systems, names)).values()].flat().flatMap((row) => row.items);
    const layout = await layoutFor(await readTexts(passages));
    console.log(await writeList(RUBRIC, layout, folder, items, await readRatings(RUBRIC, paths().ratings)));
  });

program
  .command('rate <folder> <answers...>')
  .description("keep a rater's answers to that list, from files of numbers and letters such as 1UC 2gs")
  .action(async (folder: string, files: string[]) => {
    console.log(await keepAnswers(RUBRIC, folder, files, paths().ratings));
  });

program
  .command('report <systems...>')
  .description('print their figures, with 95% intervals')
  .requiredOption('--glossary <file>', "the textbooks' glossaries, as data/exercises.py writes them")
  .action(async (names: string[], { glossary }: { glossary: string }) => {
    const { systems, ratings } = paths();
    console.log(
      report(await readSystems(systems, names), await readRatings(RUBRIC, ratings), await readGlossary(glossary)),
    );
  });

withWriteFlags(program.command('time <baseline>'), 5)
  .description('time ten questions against the checkout in that folder')
  .action(async (folder: string, { passages, checkout, every, seed }: WriteFlags) => {
    const [warmUp, ...others] = await readTexts(passages);
    if (!warmUp) throw new Error('The set holds no texts.');
    const writers = { baseline: await openCheckout(folder, seed), measured: await openCheckout(checkout, seed) };
    const texts = others.filter((_, i) => i % every === 0);
    console.log(await compareTimes(writers, warmUp, texts));
  });

await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
