import { Command, Option } from 'commander';
import type { Settings } from '../decode/settings.ts';
import type { Asker } from '../question/engine.ts';
import { AskError, type Question } from '../question/question.ts';
import { tidy } from '../text/clean.ts';
import { occurrences } from '../text/find.ts';
import { type Span, textAt } from '../text/span.ts';
import { readInput } from './input.ts';
import { openEngine } from './open-engine.ts';
import { checks, lengthOption, type SearchFlags, wholeNumber, withSearchFlags } from './options.ts';

interface Flags extends SearchFlags {
  readonly answer: string;
  readonly occurrence: number;
  readonly length: Settings['length'];
  readonly opening?: string;
  readonly keep?: string[];
  readonly second?: string;
  readonly count: number;
  readonly json?: boolean;
}

const MOST_QUESTIONS = 50;

function locate(text: string, phrase: string, occurrence: number): Span {
  const found = occurrences(text, phrase);
  const span = found[occurrence - 1];
  if (span) return span;
  if (found.length === 0) throw new AskError(`“${phrase}” is not in the passage. Give it as the passage has it.`);
  const times = found.length === 1 ? 'once' : `${found.length} times`;
  throw new AskError(`“${phrase}” is in the passage ${times}, so there is no occurrence ${occurrence}.`);
}

/** The search's own questions, and sampled ones after them where it has too few. */
async function questionsFor(asker: Asker, flags: Flags): Promise<Question[]> {
  const settings: Settings = { ...flags, keep: flags.keep ?? [] };
  const questions = await (checks(flags) ? asker.best(settings, undefined, flags.count) : asker.ask(settings));
  while (questions.length < flags.count) {
    const seen = questions.map(({ question }) => question);
    const next = await asker.another(settings, seen);
    if (!next) break;
    // The search's scores are likelihoods, so the judge's would not compare with them.
    const score = Math.min(next.logProbability, ...questions.map((question) => question.score));
    questions.push(checks(flags) ? await asker.checked(next) : { ...next, score });
  }
  return questions.sort((a, b) => b.score - a.score).slice(0, flags.count);
}

async function ask(file: string, flags: Flags): Promise<void> {
  const { text, structure, notes } = await readInput(file);
  const highlight = locate(text, flags.answer, flags.occurrence);
  const second = flags.second === undefined ? undefined : locate(text, flags.second, 1);
  const engine = await openEngine({ model: flags.model });
  const asker = await engine.open(text, highlight, { twoSentences: flags.multiSentence, second, structure });
  for (const note of notes) console.error(note);
  if (asker.second) console.error(`Second sentence: ${tidy(textAt(text, asker.second))}`);

  const questions = await questionsFor(asker, flags);
  const kind = asker.second ? 'question that needs both sentences' : 'sound question';
  if (questions.length === 0) throw new AskError(`The model found no ${kind}. Try another answer or length.`);
  if (questions.length < flags.count) console.error(`Only ${questions.length}: the model found no other ${kind}.`);
  const rows = questions.map(({ question, tokens, score }) => ({ question, tokens, score }));
  console.log(flags.json ? JSON.stringify(rows, null, 2) : rows.map(({ question }) => question).join('\n'));
}

export function askCommand(): Command {
  const command = new Command('ask')
    .description('write a question whose answer is a phrase of the passage')
    .argument('<file>', 'a .txt, .md, .html, .docx or .pdf file, or - for standard input')
    .requiredOption('--answer <text>', 'the answer, as the passage has it')
    .option('--occurrence <N>', 'which occurrence of the answer, from 1', wholeNumber(1, 1e6), 1)
    .addOption(lengthOption(['auto', 'sample'], "in tokens, left to the model, or drawn from the thesis's prior"))
    .option('--opening <words>', 'the first word or words')
    .option('--keep <words>', 'words that it must hold; repeat for more', (words, all: string[] = []) => [
      ...all,
      words,
    ])
    .addOption(new Option('--second <text>', 'any part of the second sentence').implies({ multiSentence: true }))
    .option('--count <N>', 'how many questions', wholeNumber(1, MOST_QUESTIONS), 1)
    .option('--json', 'print an array of {question, tokens, score}, best first');
  return withSearchFlags(command).action(ask);
}
