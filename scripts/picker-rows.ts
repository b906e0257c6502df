/** Writes the rows that the answer picker is trained on, from the train split. docs/quizzes.md has the commands. */

import { createHash } from 'node:crypto';
import { open, readdir } from 'node:fs/promises';
import { type Highlight, inUtf16 } from '../bench/usable/dev-set.ts';
import { jsonLines, readJsonLines } from '../bench/usable/json-lines.ts';
import { seeded } from '../src/decode/random.ts';
import { TaggedText } from '../src/english/tagged-text.ts';
import { stemKey } from '../src/english/words.ts';
import type { Features } from '../src/model/feed-forward.ts';
import { type Described, Describer } from '../src/question/picker/describe.ts';
import { withUnknowns } from '../src/question/picker/features.ts';
import { NEGATIVES_KEPT, type Output } from '../src/question/picker/outputs.ts';
import { ParsedText } from '../src/text/parsed-text.ts';
import { overlapping, overlaps, type Span, textAt } from '../src/text/span.ts';

/** A word is a feature only if this many texts have it, so that the picker cannot learn one section's terms by heart. */
const FEWEST_TEXTS = 10;
const BULLETS_PER_TEXT = 20;

interface Answer extends Span {
  readonly rating?: string | undefined;
}

/** A passage in its text. An output is absent where nobody labelled the passage for it. */
interface Labelled {
  readonly span: Span;
  readonly answers: Partial<Record<'asked' | 'quiz' | 'usable', readonly Answer[] | undefined>>;
}

interface TrainingText {
  readonly id: string;
  readonly text: string;
  readonly passages: readonly Labelled[];
  /** The `stemKey` of each term, where the text has a glossary. */
  readonly glossary?: ReadonlySet<string> | undefined;
}

interface Row {
  readonly features: Features;
  readonly targets: Partial<Record<Output, number>>;
  readonly heldOut: boolean;
}

const sectionOf = (id: string): string => id.slice(0, id.lastIndexOf('/'));
const isHeldOut = (id: string): boolean => (createHash('sha256').update(`picker ${id}`).digest()[0] ?? 0) < 26;

function grouped<T>(rows: readonly T[], keyOf: (row: T, at: number) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const [at, row] of rows.entries()) groups.set(keyOf(row, at), [...(groups.get(keyOf(row, at)) ?? []), row]);
  return groups;
}

async function highlightsIn(...files: string[]): Promise<Map<string, (Highlight & Answer)[]>> {
  const rows = await Promise.all(files.map((file) => readJsonLines<Highlight & Answer>(file)));
  return grouped(rows.flat(), ({ passage }) => passage);
}

/** Each source file's passages as one text, so that a term's mentions are counted as they are in use. */
async function schoolTexts(passagesFile: string, glossaryFile: string): Promise<TrainingText[]> {
  const ratings = (await readdir('data/ratings')).map((name) => `data/ratings/${name}`);
  const sources = Object.entries({
    asked: await highlightsIn('data/full-questions.jsonl.gz'),
    quiz: await highlightsIn('data/quiz-questions.jsonl.gz'),
    usable: await highlightsIn(...ratings),
  });
  const glossaries = grouped(await readJsonLines<{ id: string; term: string }>(glossaryFile), ({ id }) =>
    sectionOf(id),
  );
  const all = await readJsonLines<{ id: string; split: string; text: string }>(passagesFile);
  const train = all.filter(({ split }) => split === 'train');
  return Array.from(
    grouped(train, ({ id }) => sectionOf(id)),
    ([id, rows]) => {
      let text = '';
      const passages = rows.flatMap((row): Labelled[] => {
        const start = text.length;
        text += `${row.text}\n\n`;
        const placed = (answer: Answer): Answer => {
          const own = inUtf16(row.text, answer);
          return { start: start + own.start, end: start + own.end, rating: answer.rating };
        };
        const answers = Object.fromEntries(sources.map(([name, byId]) => [name, byId.get(row.id)?.map(placed)]));
        return Object.values(answers).some(Boolean) ? [{ span: { start, end: text.length }, answers }] : [];
      });
      // "Endoplasmic reticulum (ER)" is two names.
      const terms = glossaries.get(id)?.flatMap(({ term }) => term.split(/[()]/).filter((name) => name.trim()));
      return { id, text, passages, glossary: terms && new Set(terms.map(stemKey)) };
    },
  );
}

/** Each note is one line, "Heading: bullet.", which is set out as a list again. */
async function noteTexts(): Promise<TrainingText[]> {
  const notes = await readJsonLines<{ id: string; text: string }>('data/notes.jsonl.gz');
  const answers = await highlightsIn('data/note-questions.jsonl.gz');
  return Array.from(
    grouped(notes, (_, at) => `notes/${Math.floor(at / BULLETS_PER_TEXT)}`),
    ([id, rows]) => {
      let text = '';
      const quiz = rows.flatMap((row, at) => {
        const opening = row.text.slice(0, row.text.indexOf(': ') + 2);
        text += rows[at - 1]?.text.startsWith(opening) ? '- ' : `\n# ${opening.slice(0, -2)}\n\n- `;
        const shift = text.length - opening.length;
        text += `${row.text.slice(opening.length, -1)}\n`;
        return (answers.get(row.id) ?? []).map(({ start, end }) => ({ start: start + shift, end: end + shift }));
      });
      return { id, text, passages: [{ span: { start: 0, end: text.length }, answers: { quiz } }] };
    },
  );
}

function targetsOf(candidate: Described, { answers }: Labelled, { text, glossary }: TrainingText): Row['targets'] {
  const key = stemKey(textAt(text, candidate.span));
  const isCandidate = (answer: Answer): boolean =>
    overlaps(answer, candidate.span) && stemKey(textAt(text, answer)) === key;
  const ratings = answers.usable?.filter(isCandidate) ?? [];
  return {
    ...(answers.asked && { asked: Number(answers.asked.some(isCandidate)) }),
    ...(answers.quiz && { quiz: Number(answers.quiz.some(isCandidate)) }),
    ...(glossary && candidate.role === 'noun' && { term: Number(glossary.has(key)) }),
    ...(ratings.length > 0 && { usable: ratings.filter(({ rating }) => rating === 'U').length / ratings.length }),
  };
}

function rowsOf(source: TrainingText, random: () => number): Row[] {
  const tagged = new TaggedText(new ParsedText(source.text));
  const describer = new Describer(tagged);
  return source.passages.flatMap((passage) =>
    overlapping(tagged.spans, passage.span)
      .flatMap((sentence) => describer.describe(sentence))
      .flatMap((candidate) => {
        const keepsNegatives = random() < NEGATIVES_KEPT;
        const all = Object.entries(targetsOf(candidate, passage, source));
        const kept = all.filter(([output, target]) => keepsNegatives || target > 0 || output === 'usable');
        if (kept.length === 0) return [];
        return { features: candidate.features(), targets: Object.fromEntries(kept), heldOut: isHeldOut(source.id) };
      }),
  );
}

const [passagesFile, glossaryFile, out] = process.argv.slice(2);
if (!passagesFile || !glossaryFile || !out) throw new Error('Usage: picker-rows.ts PASSAGES GLOSSARY OUT');

const texts = [...(await schoolTexts(passagesFile, glossaryFile)), ...(await noteTexts())];
const random = seeded(0);
const rowsByText = texts.filter(({ passages }) => passages.length > 0).map((text) => rowsOf(text, random));
const textCounts = new Map<string, number>();
for (const rows of rowsByText) {
  for (const name of new Set(rows.flatMap(({ features }) => Object.keys(features)))) {
    textCounts.set(name, (textCounts.get(name) ?? 0) + 1);
  }
}
const isCommon = (name: string): boolean => (textCounts.get(name) ?? 0) >= FEWEST_TEXTS;
const file = await open(out, 'w');
for (const rows of rowsByText) {
  await file.write(jsonLines(rows.map((row) => ({ ...row, features: withUnknowns(row.features, isCommon) }))));
}
await file.close();
