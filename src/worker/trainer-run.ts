/** A training run's stages. Each reads what the last one stored, so each can have a worker of its own. */

import type { Example } from '../formats/examples/example.ts';
import type { Pack } from '../model/pack/pack.ts';
import { packToFile } from '../model/pack-file.ts';
import {
  beginRun,
  closeRun,
  type Run,
  type RunInputs,
  readPart,
  readRun,
  readRunInputs,
  readSnapshot,
  type SampleQuestions,
  saveCheckpoint,
  saveQuestions,
} from '../store/checkpoints.ts';
import { saveModel } from '../store/models.ts';
import type { EncodedExample } from '../train/dataset.ts';
import { openDevice } from '../train/device.ts';
import { jobFor } from '../train/job.ts';
import { countSteps, type TrainingHooks, train } from '../train/loop.ts';
import { tunedPack } from '../train/packs.ts';
import { bestCheck, isBetter, startOfRun } from '../train/progress.ts';
import { bestQuestions } from '../train/sample-questions.ts';
import { TrainingError, type TrainingSettings } from '../train/settings.ts';
import { heldOutBleu } from '../train/thesis/bleu.ts';
import { newId } from '../worksheet/worksheet.ts';
import { loadShipped, loadStart, type Start } from './trainer-start.ts';

export interface RunRequest {
  readonly name: string;
  readonly start: Start;
  readonly examples: readonly Example[];
  readonly settings: TrainingSettings;
  /** The address of the folder of shipped models. */
  readonly models: string;
}

interface BestModel {
  readonly step: number;
  readonly pack: Pack;
  readonly heldOut: readonly EncodedExample[];
}

const SAMPLES = 5;

export async function begin({ name, start, examples, settings, models }: RunRequest): Promise<void> {
  const { pack, name: startName } = await loadStart(start, models, settings.seed);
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

/** The model with the best weights so far. There is none until a check is better than the first. */
async function bestModel({ plan, progress, start, examples }: Run & RunInputs): Promise<BestModel | undefined> {
  const best = await readPart('best');
  if (!best) return undefined;
  const [from, to] = [progress.checks[0], bestCheck(progress)].map((check) => check?.loss.toFixed(2));
  const fineTuning = `${plan.training} examples, from ${plan.startName}. Held-out loss ${from} to ${to}.`;
  const about = { name: plan.name, provenance: { ...start.manifest.provenance, fineTuning } };
  const { task, dataset } = jobFor(start, examples, plan.settings);
  return { step: best.step, pack: await tunedPack(start, task.model, best.tensors, about), heldOut: dataset.heldOut };
}

async function sampleQuestions(
  { plan, questions, start }: Run & RunInputs,
  best: BestModel | undefined,
  models: string,
): Promise<SampleQuestions> {
  const shipped = await loadShipped(models);
  return {
    before: questions?.before ?? (await bestQuestions(start, shipped, plan.samples)),
    after: best && { step: best.step, questions: await bestQuestions(best.pack, shipped, plan.samples) },
  };
}

/** Stores the sample questions of the best weights so far. */
export async function preview(models: string): Promise<void> {
  const run = await openRun();
  await saveQuestions(await sampleQuestions(run, await bestModel(run), models));
}

/** Saves the best weights as a model, if they are better than the start, and then deletes the run's weights. */
export async function finish(models: string): Promise<void> {
  const run = await openRun();
  const best = await bestModel(run);
  if (best && isBetter(run.progress)) await keep(run.plan.id, best.pack);
  const questions = await sampleQuestions(run, best, models);
  const bleu = best?.pack.manifest.layout === 'thesis' ? await heldOutBleu(best.pack, best.heldOut) : undefined;
  await saveQuestions({ ...questions, ...(bleu && { bleu }) });
  await closeRun(run.progress);
}

export async function keep(id: string, pack: Pack): Promise<void> {
  const { name, provenance } = pack.manifest;
  await saveModel({ id, name, description: provenance.fineTuning ?? '' }, packToFile(pack));
}
