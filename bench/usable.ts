/** `npm run usable`: the share of questions that a teacher would hand out unchanged. docs/usable.md has the method. */

import { join } from 'node:path';
import { Command, Option } from 'commander';
import { openEngine } from '../src/cli/open-engine.ts';
import { modelOption, wholeNumber } from '../src/cli/options.ts';
import { type Corpora, readPassages } from './usable/dev-set.ts';
import { keepAnswers, readRatings, writeList } from './usable/ratings.ts';
import { report } from './usable/report.ts';
import { readSystems } from './usable/systems.ts';
import { MEASURES, type WriteOptions, writeSystem } from './usable/write.ts';

const program = new Command('npm run usable --')
  .option('--systems <folder>', "where each system's questions are saved", 'runs/usable')
  .option('--ratings <file>', 'where ratings are kept', 'data/dev/ratings.jsonl');
const paths = () => program.opts<{ systems: string; ratings: string }>();

function withCorpora(command: Command): Command {
  return command
    .requiredOption('--passages <file>', 'the school passages, as data/passages.py writes them')
    .requiredOption('--squad <file>', "SQuAD's dev file");
}

withCorpora(program.command('write <system>'))
  .description("write the dev set's questions through the product's pipeline, and save them under a name")
  .addOption(modelOption())
  .addOption(new Option('--only <measures...>', 'write only these').choices(MEASURES).default(MEASURES))
  .option('--every <N>', 'take every Nth highlight', wholeNumber(1, 1e6), 1)
  .option('--candidates', 'also check and save the candidates that are not shown')
  .action(async (name: string, flags: Corpora & WriteOptions & { model?: string }) => {
    const engine = await openEngine({ model: flags.model });
    await writeSystem(join(paths().systems, name), engine, await readPassages(flags), flags);
  });

withCorpora(program.command('list <folder> <systems...>'))
  .description('make a new folder with one shuffled, blind list of all their questions that have no rating')
  .option('--candidates', 'also list the candidates that are not shown')
  .action(async (folder: string, names: string[], flags: Corpora & { candidates?: boolean }) => {
    const rows = [...(await readSystems(paths().systems, names)).values()].flat();
    const items = rows.flatMap(({ passage, start, end, shown, candidates = [] }) =>
      [...shown, ...(flags.candidates ? candidates : [])].map(({ question }) => ({ passage, start, end, question })),
    );
    console.log(await writeList(folder, items, await readRatings(paths().ratings), await readPassages(flags)));
  });

program
  .command('rate <folder> <answers...>')
  .description("keep a rater's answers to that list, from files of numbers and letters such as 1U 2g")
  .action(async (folder: string, files: string[]) => console.log(await keepAnswers(folder, files, paths().ratings)));

program
  .command('report <systems...>')
  .description('print their figures, with 95% intervals')
  .action(async (names: string[]) => {
    console.log(report(await readSystems(paths().systems, names), await readRatings(paths().ratings)));
  });

await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
