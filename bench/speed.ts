/** Times in the app's worker: against the thesis's loop, against the machine's peak, and as the text grows. */

import { type Browser, chromium } from '@playwright/test';
import type { BenchmarkReport } from '../src/benchmark/benchmark.ts';
import { median } from '../src/benchmark/median.ts';
import { ANSWER, PASSAGE } from '../src/benchmark/passage.ts';
import { DEFAULT_SETTINGS } from '../src/decode/settings.ts';
import { readPack } from '../src/model/pack/node.ts';
import { TIMED_LENGTH } from '../src/model/probe.ts';
import type { Generator, Target } from '../src/worker/generator-client.ts';
import { withWebGpu } from '../tests/browser/chromium.ts';
import { generatorOf, openApp, type Site } from './browser.ts';
import { productPeak } from './peak.ts';

export const SETTINGS = { ...DEFAULT_SETTINGS, length: TIMED_LENGTH };
/** Copies of the passage, which has 130 words. */
const SIZES = { page: 4, chapter: 60, ten_chapters: 600 };

/** The highlight is in the last copy. `fresh` makes it a new one, which the worker has not read. */
export function targetIn(copies: number, fresh: number): Target {
  const before = `${PASSAGE}\n\n`.repeat(copies - 1);
  const highlight = { start: before.length + ANSWER.start, end: before.length + ANSWER.end };
  return { text: before + PASSAGE + ' '.repeat(fresh), highlight, twoSentences: false, second: undefined };
}

/** Runs in the page. */
export async function timeAsking(generator: Generator, request: Parameters<Generator['ask']>[0]): Promise<number> {
  const start = performance.now();
  await generator.ask(request);
  return performance.now() - start;
}

function figuresOf({ window, times }: BenchmarkReport) {
  return {
    first_question_speedup: times.thesis / times.first,
    slider_speedup: times.thesis / times.slider,
    window_tokens: window.tokens,
    thesis_loop_ms: times.thesis,
    reading_ms: times.reading,
    first_question_ms: times.first,
    checked_question_ms: times.checked,
    slider_ms: times.slider,
  };
}

/** Counts the layers' products alone, two operations for each weight and token. */
async function sharesOfPeak(browser: Browser, { window, times }: BenchmarkReport) {
  const { layers, hidden } = (await readPack()).manifest.sizes;
  const perToken = 2 * 12 * hidden ** 2;
  const reading = (window.tokens + 4) * layers * perToken;
  // Each beam's step is a word and a [MASK]. In the last layer a word needs only its keys and values.
  const writing = perToken * (layers + 3 * (TIMED_LENGTH - 1) * (2 * layers - 0.75));
  const peak = await productPeak(browser);
  return {
    product_peak_gops: peak,
    peak_share_reading: reading / times.reading / 1e6 / peak,
    peak_share_writing: writing / times.slider / 1e6 / peak,
    peak_share: (reading + writing) / times.first / 1e6 / peak,
  };
}

export async function speed(browser: Browser, site: Site, runs: number) {
  const page = await openApp(browser, site);
  const generator = await generatorOf(page);
  const folder = `${site.url}models/askwright/`;
  const against = (wholePassage: boolean) =>
    generator.evaluate((worker, request) => worker.benchmark(request), { folder, runs, wholePassage });
  const windowed = await against(false);
  const shares = await sharesOfPeak(browser, windowed);
  const whole = await against(true);

  const times = Object.fromEntries(Object.keys(SIZES).map((size) => [size, [] as number[]]));
  for (let run = 0; run < runs; run++) {
    for (const [size, copies] of Object.entries(SIZES)) {
      times[size]?.push(await generator.evaluate(timeAsking, { target: targetIn(copies, run), settings: SETTINGS }));
    }
  }
  await page.close();
  return {
    ...figuresOf(windowed),
    ...shares,
    whole_passage: figuresOf(whole),
    first_question_ms_in: Object.fromEntries(Object.entries(times).map(([size, all]) => [size, median(all)])),
  };
}

/** Counts, which a software adapter gives as well as a real one. */
export async function gpuWork(site: Site) {
  const browser = await chromium.launch(withWebGpu);
  try {
    const generator = await generatorOf(await openApp(browser, site, 'webgpu'));
    const work = await generator.evaluate((worker) => worker.countStep(undefined));
    if (work.dispatches === 0) throw new Error('The model did not run on WebGPU.');
    return {
      gpu_dispatches_per_step: work.dispatches,
      gpu_read_backs_per_step: work.readBacks,
      gpu_read_back_bytes_per_step: work.readBackBytes,
    };
  } finally {
    await browser.close();
  }
}
