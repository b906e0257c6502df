import { Command, InvalidArgumentError, Option } from 'commander';
import { type PageRange, parsePageRange } from '../formats/read/document.ts';
import { FORMATS, type Format, type WriteOptions, writeWorksheet } from '../formats/write/write.ts';
import { QuizCollector, type QuizRequest } from '../quiz/collector.ts';
import { DEFAULT_QUIZ, MOST_QUESTIONS } from '../quiz/request.ts';
import { addVocabulary, isVocabulary, type VocabularyRequest } from '../quiz/vocabulary/sheet.ts';
import { Editor, inMemory } from '../worksheet/editor.ts';
import type { Source } from '../worksheet/passages.ts';
import { MOST_VERSIONS } from '../worksheet/versions.ts';
import { KINDS, type Pair } from '../worksheet/worksheet.ts';
import { readInput, readTerms } from './input.ts';
import { openEngine } from './open-engine.ts';
import { modelOption, wholeNumber } from './options.ts';
import { checkOutput, writeOutput } from './quiz-output.ts';

type Type = QuizRequest['kind'] | VocabularyRequest['kind'];

interface Flags extends Pick<WriteOptions, 'versions' | 'withPassage' | 'support' | 'shuffle'> {
  readonly count?: number;
  readonly terms?: string;
  readonly type?: Type;
  readonly pages?: PageRange;
  readonly format?: Format;
  readonly out?: string;
  readonly force?: boolean;
  /** `true` where the flag has no value. */
  readonly multiSentence?: number | true;
  readonly seed: number;
  readonly model?: string;
}

const TYPES: readonly Type[] = [...KINDS, 'mixed', 'truefalse', 'matching', 'vocabulary'];
const BINARY: readonly Format[] = ['docx', 'qti', 'kahoot', 'wayground'];
const GAMES: readonly Format[] = ['kahoot', 'wayground', 'blooket'];
const WRITE_FLAGS = {
  versions: '--versions',
  withPassage: '--with-passage',
  support: '--support',
  shuffle: '--shuffle',
};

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

/** What `--out` implies: quiz.docx is Word, and quiz.blooket.csv is not plain CSV. */
function formatOf({ format, out = '' }: Flags): Format {
  const named = (Object.keys(FORMATS) as Format[])
    .filter((name) => out.toLowerCase().endsWith(FORMATS[name].extension))
    .sort((a, b) => FORMATS[b].extension.length - FORMATS[a].extension.length);
  return format ?? named[0] ?? 'json';
}

/** Refuses a flag that would be ignored. */
function checkFlags(flags: Flags, format: Format, type: Type): void {
  if (format === 'kahoot' && type !== 'choice' && type !== 'truefalse') {
    throw new Error('Kahoot takes only --type choice or truefalse.');
  }
  if (flags.multiSentence && (type === 'truefalse' || isVocabulary(type))) {
    throw new Error(`--type ${type} takes one sentence at a time, so --multi-sentence does not go with it.`);
  }
  if (isVocabulary(type) && flags.count === 1) throw new Error(`--type ${type} needs a --count of 2 terms or more.`);
  for (const [option, flag] of Object.entries(WRITE_FLAGS) as [keyof typeof WRITE_FLAGS, string][]) {
    const takers = Object.entries(FORMATS).flatMap(([name, { options }]) => (options.includes(option) ? [name] : []));
    if (flags[option] && !takers.includes(format)) throw new Error(`${flag} needs --format ${takers.join(' or ')}.`);
  }
  if (flags.out === undefined && BINARY.includes(format) && process.stdout.isTTY) {
    throw new Error(`A ${format} file is not text. Add --out FILE.`);
  }
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${line}`);
}

/** Gives the notes on how it went. */
async function addQuestions(
  editor: Editor,
  passage: Source,
  kind: Type,
  terms: readonly Pair[],
  flags: Flags,
): Promise<string[]> {
  const { count = Math.min(terms.length, MOST_QUESTIONS) || DEFAULT_QUIZ.count, seed, multiSentence = 0 } = flags;
  // The tagger takes a moment to load, which the other commands should not pay.
  if (isVocabulary(kind)) {
    const { findTerms } = await import('../quiz/vocabulary/terms.ts');
    return (await addVocabulary(editor, passage, { kind, count: Math.max(2, count), terms }, findTerms)).notes;
  }
  const collector = new QuizCollector(editor, passage, {
    kind,
    count,
    seed,
    terms,
    twoSentenceShare: Number(multiSentence),
  });
  const [{ makeQuiz }, engine] = await Promise.all([import('../quiz/quiz.ts'), openEngine({ model: flags.model })]);
  const notes: string[] = [];
  for await (const event of makeQuiz(engine, passage.text, collector.options)) {
    if (event.type === 'item') collector.add(event);
    if (event.type === 'progress') showProgress(`${event.made} of ${event.count} questions`);
    if (event.type === 'done') notes.push(...event.notes);
  }
  showProgress('');
  return [...notes, ...collector.notes];
}

async function quiz(file: string, flags: Flags): Promise<void> {
  const { out, force = false, pages, seed } = flags;
  const format = formatOf(flags);
  const type = flags.type ?? (GAMES.includes(format) ? 'choice' : 'short');
  checkFlags(flags, format, type);
  if (file === '-' && flags.terms === '-') throw new Error('Standard input can hold the text or the terms, not both.');
  for (const input of [file, flags.terms]) {
    if (out !== undefined && input !== undefined) await checkOutput(input, out, force);
  }
  const terms = flags.terms === undefined ? [] : await readTerms(flags.terms);
  const { notes: readingNotes, ...passage } = await readInput(file, pages ? { pages } : {});
  for (const note of readingNotes) console.error(note);

  const editor = new Editor(inMemory({ id: `quiz ${seed}`, title: '', passages: [], items: [] }));
  const notes = await addQuestions(editor, passage, type, terms, flags);
  if (editor.sheet.items.length === 0) throw new Error(notes.join(' '));

  // Ids seed the shuffles, so that with these the same seed gives the same file.
  const items = editor.sheet.items.map((item, index) => ({ ...item, id: `${seed} ${index}` }));
  const written = await writeWorksheet({ ...editor.sheet, items }, format, flags);
  const leftOut = written.leftOut.map(({ label, reason }) => `${label} was left out. ${reason}`);
  for (const note of [...notes, ...leftOut, ...written.notes]) console.error(note);
  if (!written.count) throw new Error(`None of the questions fits ${FORMATS[format].label}.`);
  await writeOutput(written.bytes, out, force);
}

export function quizCommand(): Command {
  const type = new Option('--type <type>', 'the kind of question (default: short, or choice for a game)');
  const format = new Option('--format <format>', 'what to write (default: json, or what --out implies)');
  return new Command('quiz')
    .description('make a quiz from a document')
    .argument('<file>', 'a .txt, .md, .html, .docx, .pptx or .pdf file, or - for standard input')
    .option(
      '--count <N>',
      `how many questions, or terms to match (default: ${DEFAULT_QUIZ.count}, or one for each of --terms)`,
      wholeNumber(1, MOST_QUESTIONS),
    )
    .option('--terms <file>', 'terms to ask about first: one a line, "Term: meaning", or rows of a spreadsheet')
    .addOption(type.choices(TYPES))
    .option('--pages <A-B>', 'read only these pages of a PDF, or these slides', pageRange)
    .addOption(format.choices(Object.keys(FORMATS)))
    .option('--out <file>', 'write here, and not to standard output')
    .option('--force', 'replace the file that --out names, if it exists')
    .option('--versions <N>', 'shuffled versions of a paper, each with its key', wholeNumber(1, MOST_VERSIONS))
    .option('--with-passage', 'hand out the text with the questions')
    .option('--support', 'large print, three choices, and the paragraph to look in')
    .option('--shuffle', 'have Moodle or Canvas shuffle the choices')
    .option('--multi-sentence [share]', 'questions that need two sentences: all, or a share such as 0.3', share)
    .option('--seed <N>', 'seeds the order of the choices and all sampling', wholeNumber(0, 2 ** 32 - 1), 0)
    .addOption(modelOption())
    .action(quiz);
}
