/** Times the shipped model against the thesis's loop, in the worker that writes the teacher's questions. */

import { DEFAULT_SETTINGS, type Settings } from '../decode/settings.ts';
import type { Backend, Model } from '../model/model.ts';
import { openModel } from '../model/open.ts';
import { loadPack } from '../model/pack/load.ts';
import { urlSource } from '../model/pack/url-source.ts';
import { TIMED_LENGTH, timeQuestion } from '../model/probe.ts';
import { thesisGraphs, thesisStandIn } from '../model/thesis/stand-in.ts';
import { Engine } from '../question/engine.ts';
import { piecesOf, windowAround } from '../text/window.ts';
import { median } from './median.ts';
import { ANSWER, PASSAGE } from './passage.ts';

export interface BenchmarkRequest {
  /** The shipped pack's folder, as a whole URL. */
  readonly folder: string;
  readonly runs: number;
  /** Both layouts read all of the passage, and not the window that the app cuts from it. */
  readonly wholePassage: boolean;
}

/** In milliseconds. All but `slider` count from a new highlight. */
export type Times = Record<'reading' | 'first' | 'checked' | 'slider' | 'thesis', number>;

export interface BenchmarkReport {
  readonly backend: Backend;
  readonly products: Model['products'];
  /** The part of the passage that both layouts read. */
  readonly window: { readonly text: string; readonly tokens: number };
  /** Medians. */
  readonly times: Times;
}

const SETTINGS: Settings = { ...DEFAULT_SETTINGS, length: TIMED_LENGTH };

/** The same size, back end, weight format and threads as `like`. */
async function openThesis(like: Model, folder: string): Promise<Model> {
  const shipped = await loadPack(urlSource(folder));
  const graphs = urlSource(new URL(`../${thesisGraphs(shipped.manifest.sizes)}`, folder));
  const options = { backend: like.backend, exact: like.products === 'float' };
  const model = await openModel(thesisStandIn(shipped, graphs), options);
  if (model.backend === like.backend) return model;
  await model.dispose();
  throw new Error(`The thesis's loop could not be timed on the same back end. ${model.backendNote}`);
}

async function timeOurs(engine: Engine, signal: AbortSignal): Promise<Omit<Times, 'thesis'>> {
  const start = performance.now();
  const since = (): number => performance.now() - start;
  const asker = await engine.open(PASSAGE, ANSWER);
  try {
    const reading = since();
    await asker.ask(SETTINGS, signal);
    const first = since();
    await asker.best(SETTINGS, signal, 1);
    const checked = since();
    // The worker keeps only the reading between requests, so this costs what a length not yet written does.
    await asker.ask(SETTINGS, signal);
    return { reading, first, checked, slider: since() - checked };
  } finally {
    asker.dispose();
  }
}

/** `onRun` gets the number of runs that are done. The two layouts take turns, after a run that does not count. */
export async function benchmark(
  model: Model,
  request: BenchmarkRequest,
  onRun: (done: number) => void,
  signal: AbortSignal,
): Promise<BenchmarkReport> {
  const whole = { ...model.limits, window: model.limits.scan, longestWindow: model.limits.scan };
  const limits = request.wholePassage ? whole : model.limits;
  const engine = new Engine({ ...model, limits });
  const { tokens, answer } = windowAround(engine.tokenizer, PASSAGE, ANSWER, limits);
  const thesis = await openThesis(model, request.folder);
  const runs: Times[] = [];
  try {
    for (let run = 0; run <= request.runs; run++) {
      const ours = await timeOurs(engine, signal);
      // Its weights are untrained, so it is driven with no search. That can only flatter it.
      const loop = await timeQuestion(thesis, piecesOf(tokens), answer, signal);
      if (run > 0) runs.push({ ...ours, thesis: loop });
      onRun(run);
    }
  } finally {
    await thesis.dispose();
  }
  const of = (key: keyof Times): number => median(runs.map((run) => run[key]));
  return {
    backend: model.backend,
    products: model.products,
    window: { text: PASSAGE.slice(tokens[0]?.start, tokens.at(-1)?.end), tokens: tokens.length },
    times: {
      reading: of('reading'),
      first: of('first'),
      checked: of('checked'),
      slider: of('slider'),
      thesis: of('thesis'),
    },
  };
}
