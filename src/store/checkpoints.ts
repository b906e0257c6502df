/** The one training run that this browser remembers. Each write is one transaction, so a crash leaves the last whole. */

import type { DBSchema } from 'idb';
import type { Example } from '../formats/examples/example.ts';
import type { Pack } from '../model/pack/pack.ts';
import type { Snapshot } from '../train/learner.ts';
import type { Checkpoint } from '../train/loop.ts';
import type { Progress } from '../train/progress.ts';
import type { TrainingSettings } from '../train/settings.ts';
import type { Tensors } from '../train/tensor.ts';
import type { HeldOutBleu } from '../train/thesis/bleu.ts';
import { briefly, completed } from './brief-connection.ts';
import { ChangeChannel } from './change-channel.ts';
import { type GroupedExamples, groupByPassage, ungroup } from './grouped-examples.ts';

/** What is settled when a run begins. */
export interface Plan {
  /** The saved model will have the same id. */
  readonly id: string;
  readonly name: string;
  readonly startName: string;
  readonly settings: TrainingSettings;
  readonly training: number;
  readonly heldOut: number;
  /** Held-out examples, whose questions are shown before and after. */
  readonly samples: readonly Example[];
}

export interface SampleQuestions {
  readonly before: readonly string[];
  readonly after?: { readonly step: number; readonly questions: readonly string[] } | undefined;
  /** Of a finished run in the thesis's layout. */
  readonly bleu?: HeldOutBleu;
}

/** The run keeps its own copy of the model that it started from, which may be deleted or updated meanwhile. */
export interface RunInputs {
  readonly start: Pack;
  readonly examples: readonly Example[];
}

interface Parts {
  plan: Plan;
  progress: Progress;
  questions: SampleQuestions;
  start: Pack;
  examples: GroupedExamples;
  best: { readonly step: number; readonly tensors: Tensors };
}

/** What the page shows of a run. It holds no weights. */
export interface Run {
  readonly plan: Plan;
  readonly progress: Progress;
  readonly questions: SampleQuestions | undefined;
  /** Its model, if it made a better one, is saved, and its weights are gone from here. */
  readonly closed: boolean;
}

interface Schema extends DBSchema {
  run: { key: keyof Parts; value: Parts[keyof Parts] };
  /** A record for each tensor, since Chromium refuses one of more than 127 MB. */
  snapshot: { key: string; value: Snapshot[string] };
}

const NAME = 'askwright-training';
const VERSION = 1;

export const runChanges = new ChangeChannel(NAME);

const withDatabase = briefly<Schema>(NAME, VERSION, (created) => {
  created.createObjectStore('run');
  created.createObjectStore('snapshot');
});

export function readPart<Key extends keyof Parts>(key: Key): Promise<Parts[Key] | undefined> {
  return withDatabase((database) => database.get('run', key)) as Promise<Parts[Key] | undefined>;
}

/** A part that is given as `undefined` is deleted. A snapshot, if one is given, replaces the last. */
async function write(parts: { [Key in keyof Parts]?: Parts[Key] | undefined }, snapshot?: Snapshot): Promise<void> {
  await withDatabase((database) => {
    const transaction = database.transaction(['run', 'snapshot'], 'readwrite');
    const [run, tensors] = [transaction.objectStore('run'), transaction.objectStore('snapshot')];
    const entries = Object.entries(parts) as [keyof Parts, Parts[keyof Parts] | undefined][];
    return completed(transaction, () => [
      ...entries.map(([key, part]) => (part ? run.put(part, key) : run.delete(key))),
      ...(snapshot ? [tensors.clear()] : []),
      ...Object.entries(snapshot ?? {}).map(([name, tracked]) => tensors.put(tracked, name)),
    ]);
  });
  runChanges.announce();
}

const NO_WEIGHTS = { start: undefined, examples: undefined, best: undefined };

export function readRun(): Promise<Run | undefined> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('run');
    const [plan, progress, questions, open] = await Promise.all([
      store.get('plan') as Promise<Plan | undefined>,
      store.get('progress') as Promise<Progress>,
      store.get('questions') as Promise<SampleQuestions | undefined>,
      store.count('start'),
    ]);
    return plan && { plan, progress, questions, closed: open === 0 };
  });
}

export async function readRunInputs(): Promise<RunInputs | undefined> {
  const [start, examples] = await Promise.all([readPart('start'), readPart('examples')]);
  return start && examples && { start, examples: ungroup(examples) };
}

/** Empty before the first step. */
export function readSnapshot(): Promise<Snapshot> {
  return withDatabase(async (database) => {
    const snapshot: Record<string, Snapshot[string]> = {};
    for await (const { key, value } of database.transaction('snapshot').store) snapshot[key] = value;
    return snapshot;
  });
}

export function beginRun(plan: Plan, progress: Progress, { start, examples }: RunInputs): Promise<void> {
  return write(
    { plan, progress, start, examples: groupByPassage(examples), questions: undefined, best: undefined },
    {},
  );
}

export function saveCheckpoint({ progress, snapshot = {}, best }: Checkpoint): Promise<void> {
  const step = progress.bestStored ?? 0;
  return write({ progress, ...(best && { best: { step, tensors: best } }) }, snapshot);
}

export function saveQuestions(questions: SampleQuestions): Promise<void> {
  return write({ questions });
}

export function closeRun(progress: Progress): Promise<void> {
  return write({ ...NO_WEIGHTS, progress: { ...progress, ended: true } }, {});
}

export function forgetRun(): Promise<void> {
  return write({ ...NO_WEIGHTS, plan: undefined, progress: undefined, questions: undefined }, {});
}
