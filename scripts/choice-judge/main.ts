/** Gathers ratings for the judge of wrong choices, and makes its training rows. docs/wrong-choices.md has the steps. */

import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { Command } from 'commander';
import { jsonLines, readJsonLines } from '../../bench/usable/json-lines.ts';
import { openEngine } from '../../src/cli/open-engine.ts';
import { type Knowledge, loadKnowledge } from '../../src/quiz/choices/knowledge.ts';
import { type Listed, listOf, proposalsFor, type Rated, ratingsIn } from './lists.ts';
import { type Exercise, exerciseRows, ratedRows } from './rows.ts';
import { type Asked, Sections } from './sections.ts';

const RATINGS = 'data/choice-ratings.jsonl.gz';
const PASSAGES = ['--passages <file>', 'the school passages, as data/passages.py writes them'] as const;

const openKnowledge = async (): Promise<Knowledge> => loadKnowledge((await openEngine({ threads: 1 })).reader);
const inOrder = <Row extends Asked>(rows: readonly Row[]): Row[] =>
  rows.toSorted((a, b) => a.passage.localeCompare(b.passage));

const program = new Command('tsx scripts/choice-judge/main.ts');

program
  .command('list <questions> <name>')
  .description('propose choices for a file of questions, and write NAME.txt for a rater and NAME.jsonl for `rate`')
  .requiredOption(...PASSAGES)
  .action(async (file: string, name: string, { passages }: { passages: string }) => {
    const sections = await Sections.read(passages);
    const questions = (await readJsonLines<Asked>(file)).filter(({ passage }) => sections.textOf(passage));
    const listed = proposalsFor(inOrder(questions), sections, await openKnowledge());
    await writeFile(`${name}.jsonl`, jsonLines(listed));
    await writeFile(`${name}.txt`, await listOf(listed, sections));
  });

program
  .command('rate <name> <answers>')
  .description(`add a rater's answers to that list to ${RATINGS}`)
  .action(async (name: string, answers: string) => {
    const rated = ratingsIn(await readFile(answers, 'utf8'), await readJsonLines<Listed>(`${name}.jsonl`));
    await appendFile(RATINGS, gzipSync(jsonLines(rated)));
  });

program
  .command('rows <file>')
  .description("write the features of every rated choice, and of the textbooks' own")
  .requiredOption(...PASSAGES)
  .requiredOption('--exercises <file>', 'their multiple-choice questions, as data/exercises.py writes them')
  .action(async (file: string, flags: { passages: string; exercises: string }) => {
    const [sections, knowledge] = [await Sections.read(flags.passages), await openKnowledge()];
    const rated = inOrder(await readJsonLines<Rated>(RATINGS)).flatMap((row) => ratedRows(row, sections, knowledge));
    const exercises = (await readJsonLines<Exercise>(flags.exercises)).flatMap((row) =>
      exerciseRows(row, sections, knowledge),
    );
    await writeFile(file, jsonLines([...rated, ...exercises]));
  });

await program.parseAsync();
