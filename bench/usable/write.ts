/** Asks the engine as the page does. */

import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '../../src/decode/settings.ts';
import type { Asker, Engine } from '../../src/question/engine.ts';
import { AskError, type Question } from '../../src/question/question.ts';
import { soundestNear } from '../../src/question/slider.ts';
import { type Highlight, inCodePoints, inUtf16, isSchool, type Passages, readHighlights } from './dev-set.ts';
import { jsonLines } from './json-lines.ts';
import { type Row, type SavedQuestion, SLIDER_LENGTHS } from './systems.ts';

export const MEASURES = ['default', 'slider', 'two-sentences'] as const;
type Measure = (typeof MEASURES)[number];

export interface WriteOptions {
  readonly only: readonly Measure[];
  readonly every: number;
  readonly candidates?: boolean;
}

type Result = Omit<Row, keyof Highlight>;
/** `asker` is absent where the page would refuse the highlight. `opened` is when it was made. */
type Run = (asker: Asker | undefined, saveCandidates: boolean, opened: number) => Promise<Result[]>;

const TWO_SENTENCES = { passages: 20, answers: 5 };

function saved({ question, tokens, logProbability, usable, check }: Question): SavedQuestion {
  const checked = check && { confidence: check.confidence, passed: check.passed, green: check.approved };
  return { question, tokens, logProbability, usable, ...checked };
}

const RUNS: Record<Measure, Run> = {
  async default(asker, saveCandidates, opened) {
    if (!asker) return [{ measure: 'default', shown: [] }];
    await asker.ask(DEFAULT_SETTINGS);
    const first = performance.now() - opened;
    await asker.best(DEFAULT_SETTINGS, undefined, 1);
    const milliseconds = { first, judged: performance.now() - opened };
    const shown = (await asker.best(DEFAULT_SETTINGS)).map(saved);
    const all = saveCandidates && { candidates: (await asker.best(DEFAULT_SETTINGS, undefined, Infinity)).map(saved) };
    return [{ measure: 'default', shown, milliseconds, ...all }];
  },

  async slider(asker, saveCandidates) {
    const results: Result[] = [];
    for (const length of SLIDER_LENGTHS) {
      const pool = (await asker?.pool({ ...DEFAULT_SETTINGS, length })) ?? [];
      const question = soundestNear(pool, length);
      const shown = question ? [saved(question)] : [];
      results.push({ measure: `slider-${length}`, shown, ...(saveCandidates && { candidates: pool.map(saved) }) });
    }
    return results;
  },

  async 'two-sentences'(asker) {
    return [{ measure: 'two-sentences', shown: (await asker?.best(DEFAULT_SETTINGS, undefined, 1))?.map(saved) ?? [] }];
  },
};

/** The top suggested answers of some school passages, taken evenly from the dev set. */
async function suggested(engine: Engine, passages: Passages, highlights: readonly Highlight[]): Promise<Highlight[]> {
  const school = [...new Set(highlights.map(({ passage }) => passage))].filter(isSchool);
  const answers: Highlight[] = [];
  for (let i = 0; i < TWO_SENTENCES.passages; i++) {
    const passage = school[Math.floor((i * school.length) / TWO_SENTENCES.passages)] ?? '';
    const spans = await engine.suggest(passages(passage), { count: TWO_SENTENCES.answers, twoSentences: true });
    answers.push(...spans.map((span) => ({ passage, ...inCodePoints(passages(passage), span) })));
  }
  return answers;
}

/** Replaces the files of the chosen measures, and leaves the others. */
export async function writeSystem(
  folder: string,
  engine: Engine,
  passages: Passages,
  { only, every, candidates = false }: WriteOptions,
): Promise<void> {
  const all = await readHighlights();
  await mkdir(folder, { recursive: true });
  for (const measure of only) {
    const twoSentences = measure === 'two-sentences';
    const highlights = twoSentences ? await suggested(engine, passages, all) : all.filter((_, i) => i % every === 0);
    const file = join(folder, `${measure}.jsonl`);
    console.error(`Writing ${file}, for ${highlights.length} highlights.`);
    await writeFile(file, '');
    for (const highlight of highlights) {
      const text = passages(highlight.passage);
      const opened = performance.now();
      const asker = await engine.open(text, inUtf16(text, highlight), { twoSentences }).catch((error: unknown) => {
        if (error instanceof AskError) return undefined;
        throw error;
      });
      const results = await RUNS[measure](asker, candidates, opened).finally(() => asker?.dispose());
      await appendFile(file, jsonLines(results.map((result) => ({ ...highlight, ...result }))));
    }
  }
}
