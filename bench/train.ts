/** `npm run bench:train`: fine-tunes the shipped model on the real page. docs/fine-tuning.md says what each figure means. */

import { openAsBlob } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import { Command } from 'commander';
import { build } from 'vite';
import { readExamplesFile } from '../src/formats/examples/read.ts';
import { openModel } from '../src/model/open.ts';
import { readPack } from '../src/model/pack/node.ts';
import type { Pack } from '../src/model/pack/pack.ts';
import { packFromFile } from '../src/model/pack-file.ts';
import type { EncodedExample } from '../src/train/dataset.ts';
import { jobFor } from '../src/train/job.ts';
import { bestCheck, isBetter } from '../src/train/progress.ts';
import { defaultSettings } from '../src/train/settings.ts';
import { withWebGpu } from '../tests/browser/chromium.ts';
import { chooseExamples, exportModel, finished, startTraining } from '../tests/browser/train.ts';
import { newTab, serve } from './browser.ts';
import { residentMb } from './memory.ts';
import { meanLoss } from './train-loss.ts';

interface Flags {
  readonly json?: boolean;
  readonly data: string;
  readonly save?: string;
  readonly site?: string;
}

const SAMPLE_EVERY_MS = 2000;

async function cpuSeconds(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** The run as the page holds it, which is finer than what it shows. */
function runOn(page: Page) {
  return page.evaluate(() => document.querySelector('aw-train')?.run);
}

/** The median in each quarter of the steps. A median, since checkpoints and sample questions come and go. */
async function memoryByQuarter(browser: Browser, page: Page, work: Promise<void>): Promise<(number | undefined)[]> {
  const quarters: number[][] = [[], [], [], []];
  const ended = work.then(() => true);
  while (!(await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, SAMPLE_EVERY_MS))]))) {
    const { step = 0, steps = 1 } = (await runOn(page))?.progress ?? {};
    // Windows has no `ps`.
    const resident = await residentMb(browser).catch(() => undefined);
    if (step > 0 && resident) quarters[Math.floor((4 * step) / steps)]?.push(Math.round(resident));
  }
  return quarters.map((samples) => samples.sort((a, b) => a - b)[samples.length >> 1]);
}

async function trainOnPage(folder: string, data: string) {
  const site = await serve(folder);
  const browser = await chromium.launch(withWebGpu);
  try {
    const page = await newTab(browser);
    page.setDefaultTimeout(0);
    await page.goto(`${site.url}train.html`);
    await chooseExamples(page, data);

    const [startedAt, cpuBefore] = [performance.now(), await cpuSeconds(browser)];
    await startTraining(page);
    const memory = await memoryByQuarter(browser, page, finished(page));
    const seconds = (performance.now() - startedAt) / 1000;
    const cpu = (await cpuSeconds(browser)) - cpuBefore;

    const run = await runOn(page);
    if (!run) throw new Error('The page holds no run.');
    const file = isBetter(run.progress) ? await exportModel(page, run.plan.name) : undefined;
    return { ...run, file, seconds, cpu, memory, chromium: browser.version() };
  } finally {
    await browser.close();
    site.close();
  }
}

async function lossOf(pack: Pack, examples: readonly EncodedExample[]): Promise<number> {
  const model = await openModel(pack, { backend: 'wasm', threads: 1 });
  return meanLoss(model, pack.manifest.shortlist, examples).finally(() => model.dispose());
}

async function measure(folder: string, flags: Flags): Promise<Record<string, unknown>> {
  const { examples, leftOut } = await readExamplesFile(await openAsBlob(flags.data));
  const shipped = await readPack(join(folder, 'models/askwright'));
  const { heldOut } = jobFor(shipped, examples, defaultSettings(examples.length, false)).dataset;

  console.error(`Training on ${examples.length} examples`);
  const { plan, progress, questions, file, ...run } = await trainOnPage(folder, flags.data);
  if (file && flags.save) await writeFile(flags.save, file);
  const before = await lossOf(shipped, heldOut);
  return {
    loss_before: before,
    // A run that makes the model no better saves none, and the generator goes on with the shipped one.
    loss_after: file ? await lossOf(await packFromFile(file), heldOut) : before,
    examples_per_second: progress.examplesSeen / progress.seconds,
    saved: file !== undefined,
    examples: {
      training: plan.training,
      held_out: plan.heldOut,
      left_out: leftOut.length + examples.length - plan.training - plan.heldOut,
    },
    steps: progress.steps,
    best_step: bestCheck(progress)?.step,
    seconds: run.seconds,
    cpu_seconds: run.cpu,
    memory_mb_by_quarter: run.memory,
    backend: progress.device?.backend,
    machine: `${cpus()[0]?.model}, ${availableParallelism()} cores, Chromium ${run.chromium}`,
    questions: plan.samples.map(({ passage, answer, question }, i) => ({
      answer: passage.slice(answer.start, answer.end),
      before: questions?.before[i],
      after: questions?.after?.questions[i],
      given: question,
    })),
  };
}

async function main(flags: Flags): Promise<void> {
  const folder = flags.site ?? (await mkdtemp(join(tmpdir(), 'askwright-bench-')));
  try {
    if (!flags.site) await build({ logLevel: 'error', build: { outDir: folder } });
    const figures = await measure(folder, flags);
    const rounded = JSON.stringify(
      figures,
      (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value),
      2,
    );
    console.log(flags.json ? rounded : JSON.parse(rounded));
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  } finally {
    if (!flags.site) await rm(folder, { recursive: true });
  }
}

await new Command('npm run bench:train --')
  .option('--json', 'print the figures as one JSON object')
  .option('--data <file>', 'a CSV or SQuAD file of examples', 'src/ui/train/exam-style.csv')
  .option('--save <file>', 'keep the trained model')
  .option('--site <folder>', 'use this build, and make none')
  .action(main)
  .parseAsync();
