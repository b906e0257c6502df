/** A training run's stages. Each reads what the last one stored, so each can have a worker of its own. */

import type { Example } from '../formats/examples/example.ts';
import { loadPack } from '../model/pack/load.ts';
import type { Pack } from '../model/pack/pack.ts';
import { urlSource } from '../model/pack/url-source.ts';
import { packFromFile, packToFile } from '../model/pack-file.ts';
import { thesisGraphs } from '../model/thesis/stand-in.ts';
import {
  beginRun,
  closeRun,
  type Run,
  type RunInputs,
  readPart,
  readRun,
  readRunInputs,
  readSnapshot,
  saveCheckpoint,
  saveQuestions,
} from '../store/checkpoints.ts';
import { readModelFile, saveModel } from '../store/models.ts';
import { type BertFiles, sizeName } from '../train/bert-files.ts';
import { openDevice } from '../train/device.ts';
import { jobFor } from '../train/job.ts';
import { countSteps, type TrainingHooks, train } from '../train/loop.ts';
import { packFromBert, tunedPack } from '../train/packs.ts';
import { bestCheck, isBetter, startOfRun } from '../train/progress.ts';
import type { LayoutName } from '../train/recipes.ts';
import { questionsBy } from '../train/sample-questions.ts';
import { TrainingError, type TrainingSettings } from '../train/settings.ts';
import { heldOutBleu } from '../train/thesis/bleu.ts';
import { newId } from '../worksheet/worksheet.ts';

export type Start =
  | { readonly kind: 'shipped' }
  | { readonly kind: 'own'; readonly id: string; readonly name: string }
  | { readonly kind: 'bert'; readonly files: BertFiles; readonly layout: LayoutName };

export interface RunRequest {
  readonly name: string;
  readonly start: Start;
  readonly examples: readonly Example[];
  readonly settings: TrainingSettings;
  /** The address of the folder of shipped models. */
  readonly models: string;
}

const SAMPLES = 5;

async function startingPoint({ start, models, settings }: RunRequest): Promise<{ pack: Pack; name: string }> {
  if (start.kind === 'own') return { pack: await packFromFile(await readModelFile(start.id)), name: `“${start.name}”` };
  const shipped = await loadPack(urlSource(`${models}askwright/`));
  if (start.kind === 'shipped') return { pack: shipped, name: 'the shipped model' };
  const { sizes } = start.files;
  const graphs = urlSource(models + (start.layout === 'thesis' ? thesisGraphs(sizes) : `graphs/${sizeName(sizes)}/`));
  return { pack: await packFromBert(start.files, shipped, graphs, settings.seed), name: start.files.name };
}

export async function begin(request: RunRequest): Promise<void> {
  const { name, examples, settings } = request;
  const { pack, name: startName } = await startingPoint(request);
  const { dataset } = jobFor(pack, examples, settings);
  const { training, heldOut } = dataset;
  const stride = Math.max(1, Math.floor(heldOut.length / SAMPLES));
  const samples = heldOut.filter((_, i) => i % stride === 0).map(({ source }) => source);
  const counts = { training: training.length, heldOut: heldOut.length };
  const plan = { id: newId(), name, startName, settings, ...counts, samples: samples.slice(0, SAMPLES) };
  await beginRun(plan, startOfRun(countSteps(dataset, settings)), { start: pack, examples });
}

async function openRun(): Promise<Run & RunInputs> {
  const [run, inputs] = await Promise.all([readRun(), readRunInputs()]);
  if (!run || !inputs) throw new TrainingError('This run was finished or discarded in another tab.');
  return { ...run, ...inputs };
}

export async function resume(hooks: Omit<TrainingHooks, 'save'>, avoidGpu: string | undefined): Promise<void> {
  const { plan, progress, start, examples } = await openRun();
  const device = await openDevice(plan.settings.device, avoidGpu);
  const job = await device.watch(() => jobFor(start, examples, plan.settings));
  const from = { progress, snapshot: await readSnapshot() };
  await train(job, device, from, { ...hooks, save: saveCheckpoint });
}

/** Writes the sample questions with the best weights so far, and returns the pack that wrote them. */
export async function preview(): Promise<Pack | undefined> {
  const { plan, progress, questions, start, examples } = await openRun();
  const before = questions?.before ?? (await questionsBy(start, plan.samples));
  const best = await readPart('best');
  if (!best) {
    await saveQuestions({ before });
    return undefined;
  }

  const [from, to] = [progress.checks[0], bestCheck(progress)].map((check) => check?.loss.toFixed(2));
  const fineTuning = `${plan.training} examples, from ${plan.startName}. Held-out loss ${from} to ${to}.`;
  const about = { name: plan.name, provenance: { ...start.manifest.provenance, fineTuning } };
  const pack = await tunedPack(start, jobFor(start, examples, plan.settings).task.model, best.tensors, about);
  await saveQuestions({ before, after: { step: best.step, questions: await questionsBy(pack, plan.samples) } });
  return pack;
}

/** Saves the best weights as a model, if they are better than the start, and lets go of the rest. */
export async function finish(): Promise<void> {
  const { plan, progress } = await openRun();
  const pack = await preview();
  if (pack && isBetter(progress)) await keep(plan.id, pack);
  if (pack?.manifest.layout === 'thesis') await score(pack);
  await closeRun(progress);
}

async function score(pack: Pack): Promise<void> {
  const { plan, questions, start, examples } = await openRun();
  const bleu = await heldOutBleu(pack, jobFor(start, examples, plan.settings).dataset.heldOut);
  await saveQuestions({ before: [], ...questions, bleu });
}

export async function keep(id: string, pack: Pack): Promise<void> {
  const { name, provenance } = pack.manifest;
  await saveModel({ id, name, description: provenance.fineTuning ?? '' }, packToFile(pack));
}
