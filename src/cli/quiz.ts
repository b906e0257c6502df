import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { type PageRange, parsePageRange } from '../formats/read/document.ts';
import { FORMATS, type Format, writeWorksheet } from '../formats/write/write.ts';
import { DEFAULT_QUIZ, MOST_QUESTIONS, type QuizItem, type QuizOptions } from '../quiz/request.ts';
import { KINDS, type Worksheet } from '../worksheet/worksheet.ts';
import { readInput } from './input.ts';
import { openEngine } from './open-engine.ts';
import { modelOption, wholeNumber } from './options.ts';

interface Flags {
  readonly count: number;
  readonly type?: QuizOptions['kind'];
  readonly pages?: PageRange;
  readonly format?: Format;
  readonly out?: string;
  /** `true` where the flag has no value. */
  readonly multiSentence?: number | true;
  readonly seed: number;
  readonly model?: string;
}

const BINARY: readonly Format[] = ['docx', 'qti', 'kahoot'];
const PASSAGE = 'passage';

function pageRange(value: string): PageRange {
  try {
    return parsePageRange(value);
  } catch (error) {
    throw new InvalidArgumentError(error instanceof Error ? error.message : String(error));
  }
}

function share(value: string): number {
  if (/^(?:0?\.\d+|[01]|1\.0+)$/.test(value)) return Number(value);
  throw new InvalidArgumentError('It must be a share from 0 to 1, such as 0.3. Name the file before this flag.');
}

/** What `--out` implies: quiz.docx is Word. */
function formatOf({ format, out = '' }: Flags): Format {
  const named = Object.entries(FORMATS).find(([, { extension }]) => out.toLowerCase().endsWith(extension));
  return format ?? (named?.[0] as Format | undefined) ?? 'json';
}

/** Making a quiz takes a while, so whatever would stop it from being saved is found first. */
async function checkOutput(file: string, format: Format, { out, type }: Flags): Promise<void> {
  if (format === 'kahoot' && type && type !== 'choice') throw new Error('Kahoot takes only --type choice.');
  if (out === undefined) {
    if (BINARY.includes(format) && process.stdout.isTTY)
      throw new Error(`A ${format} file is not text. Add --out FILE.`);
    return;
  }
  if (resolve(out) === resolve(file)) throw new Error(`--out would write over ${file}. Name another file.`);
  if ((await stat(out).catch(() => undefined))?.isDirectory()) throw new Error(`${out} is a folder. Name a file.`);
  await access(dirname(out), constants.W_OK).catch(() => {
    throw new Error(`Cannot write ${out}: its folder is missing or read-only.`);
  });
}

function worksheetOf(title: string, text: string, made: readonly QuizItem[]): Worksheet {
  const items = made
    .toSorted((a, b) => a.answer.start - b.answer.start)
    .map(({ item, answer }, i) => {
      return { ...item, id: `q${i + 1}`, source: { passage: PASSAGE, answer }, status: 'generated' as const };
    });
  return { id: 'quiz', title, passages: [{ id: PASSAGE, title, text }], items };
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${line}`);
}

async function quiz(file: string, flags: Flags): Promise<void> {
  const format = formatOf(flags);
  await checkOutput(file, format, flags);
  const { title, text, notes: readingNotes } = await readInput(file, flags.pages ? { pages: flags.pages } : {});
  for (const note of readingNotes) console.error(note);
  const options: QuizOptions = {
    count: flags.count,
    kind: flags.type ?? (format === 'kahoot' ? 'choice' : 'short'),
    twoSentenceShare: flags.multiSentence === true ? 1 : (flags.multiSentence ?? 0),
    seed: flags.seed,
    existing: [],
  };

  // The tagger takes a moment to load, which the other commands should not pay.
  const [{ makeQuiz }, engine] = await Promise.all([import('../quiz/quiz.ts'), openEngine({ model: flags.model })]);
  const made: QuizItem[] = [];
  const notes: string[] = [];
  for await (const event of makeQuiz(engine, text, options)) {
    if (event.type === 'item') made.push(event);
    if (event.type === 'progress') showProgress(`${event.made} of ${event.count} questions`);
    if (event.type === 'done') notes.push(...event.notes);
  }
  showProgress('');
  if (!made.length) throw new Error(notes.join(' '));

  const written = await writeWorksheet(worksheetOf(title, text, made), format);
  const leftOut = written.leftOut.map(({ number, reason }) => `Question ${number} was left out. ${reason}`);
  for (const note of [...notes, ...leftOut, ...written.notes]) console.error(note);
  if (!written.count) throw new Error(`None of the questions fits ${FORMATS[format].label}.`);
  if (flags.out === undefined) process.stdout.write(written.bytes);
  else await writeFile(flags.out, written.bytes);
}

export function quizCommand(): Command {
  const type = new Option('--type <type>', 'the kind of question (default: short, or choice for Kahoot)');
  const format = new Option('--format <format>', 'what to write (default: json, or what --out implies)');
  return new Command('quiz')
    .description('make a quiz from a document')
    .argument('<file>', 'a .txt, .md, .html, .docx or .pdf file, or - for standard input')
    .option('--count <N>', 'how many questions', wholeNumber(1, MOST_QUESTIONS), DEFAULT_QUIZ.count)
    .addOption(type.choices([...KINDS, 'mixed']))
    .option('--pages <A-B>', 'read only these pages of a PDF', pageRange)
    .addOption(format.choices(Object.keys(FORMATS)))
    .option('--out <file>', 'write here, and not to standard output')
    .option('--multi-sentence [share]', 'questions that need two sentences: all, or a share such as 0.3', share)
    .option('--seed <N>', 'seeds the order of the choices and all sampling', wholeNumber(0, 2 ** 32 - 1), 0)
    .addOption(modelOption())
    .action(quiz);
}
