import { existsSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { askCommand } from './ask.ts';
import { evaluateCommand } from './evaluate/command.ts';
import { quizCommand } from './quiz.ts';
import { serveCommand } from './serve.ts';

function version(): string {
  const places = ['../../package.json', '../../../package.json'].map((path) => new URL(path, import.meta.url));
  return JSON.parse(readFileSync(places.find((place) => existsSync(place)) ?? '', 'utf8')).version;
}

export async function run(argv: readonly string[]): Promise<void> {
  const program = new Command('askwright')
    .description('Questions for teachers, written on this device.')
    .version(version());
  for (const command of [serveCommand(), askCommand(), quizCommand(), evaluateCommand()]) program.addCommand(command);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    console.error(`askwright: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
