/** METEOR of `askwright evaluate --predictions`, by its authors' own scorer, with one reference each. */

import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { readExamples } from '../src/cli/evaluate/dataset.ts';

async function meteor(jar: string, written: readonly string[], references: readonly string[]): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'meteor-'));
  const save = async (name: string, questions: readonly string[]): Promise<string> => {
    await writeFile(join(folder, name), questions.map((question) => `${question.replace(/\s+/g, ' ')}\n`).join(''));
    return join(folder, name);
  };
  try {
    const files = [await save('written', written), await save('references', references)];
    const flags = ['-Xmx2G', '-Dfile.encoding=UTF-8', '-jar', jar, ...files, '-l', 'en', '-norm', '-q'];
    return 100 * Number(execFileSync('java', flags, { encoding: 'utf8', stdio: 'pipe' }));
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function main(jar: string, data: string, predictions: string): Promise<void> {
  const asked = new Map((await readExamples(data)).map(({ id, question }) => [id, question]));
  const lines = (await readFile(predictions, 'utf8')).trim().split('\n');
  const rows = lines.map((line): { id: string; question: string } => JSON.parse(line));
  const references = rows.map(({ id }) => {
    const question = asked.get(id);
    if (question === undefined) throw new Error(`${predictions} has a question, ${id}, that ${data} lacks.`);
    return question;
  });
  const written = rows.map(({ question }) => question);
  console.log(`METEOR ${(await meteor(jar, written, references)).toFixed(2)} on ${rows.length} questions`);
}

await new Command('meteor')
  .argument('<jar>', 'meteor-1.5.jar, beside its data folder')
  .argument('<data>', "a file in SQuAD's layout")
  .argument('<predictions>')
  .action(main)
  .parseAsync();
