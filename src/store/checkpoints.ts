/** The one training run that this browser remembers. Each write is one transaction, so a crash leaves the last whole. */

import type { DBSchema } from 'idb';
import type { Example, LeftOut } from '../formats/examples/example.ts';
import type { Pack } from '../model/pack.ts';
import type { Snapshot } from '../train/learner.ts';
import type { Checkpoint } from '../train/loop.ts';
import type { Progress } from '../train/progress.ts';
import type { TrainingSettings } from '../train/settings.ts';
import type { Tensors } from '../train/tensor.ts';
import type { HeldOutBleu } from '../train/thesis/bleu.ts';
import { briefly } from './brief-connection.ts';

/** What is settled when a run begins. */
export interface Plan {
  /** The saved model will have the same id. */
  readonly id: string;
  readonly name: string;
  readonly startName: string;
  readonly settings: TrainingSettings;
  readonly training: number;
  readonly heldOut: number;
  readonly leftOut: readonly LeftOut[];
  /** Held-out examples, whose questions are shown before and after. */
  readonly samples: readonly Example[];
}

export interface SampleQuestions {
  readonly before: readonly string[];
  readonly after?: { readonly step: number; readonly questions: readonly string[] } | undefined;
  /** Of a finished run in the thesis's layout. */
  readonly bleu?: HeldOutBleu;
}

interface Parts {
  plan: Plan;
  progress: Progress;
  questions: SampleQuestions;
  /** The run keeps its own copy of the model that it started from, which may be deleted or updated meanwhile. */
  materials: { readonly start: Pack; readonly examples: readonly Example[] };
  snapshot: Snapshot;
  best: { readonly step: number; readonly tensors: Tensors };
}

/** Light enough for the page. */
export interface Run {
  readonly plan: Plan;
  readonly progress: Progress;
  readonly questions: SampleQuestions | undefined;
  /** Its model, if it made a better one, is saved, and its weights are gone from here. */
  readonly closed: boolean;
}

interface Schema extends DBSchema {
  run: { key: keyof Parts; value: Parts[keyof Parts] };
}

const VERSION = 1;

const withDatabase = briefly<Schema>('askwright-training', VERSION, (created) => created.createObjectStore('run'));

export function readPart<Key extends keyof Parts>(key: Key): Promise<Parts[Key] | undefined> {
  return withDatabase((database) => database.get('run', key)) as Promise<Parts[Key] | undefined>;
}

/** A part that is given as `undefined` is deleted. */
function write(parts: { [Key in keyof Parts]?: Parts[Key] | undefined }): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction('run', 'readwrite');
    const { store } = transaction;
    const entries = Object.entries(parts) as [keyof Parts, Parts[keyof Parts] | undefined][];
    await Promise.all([
      transaction.done,
      ...entries.map(([key, part]) => (part ? store.put(part, key) : store.delete(key))),
    ]);
  });
}

const HEAVY = { materials: undefined, snapshot: undefined, best: undefined };

export function readRun(): Promise<Run | undefined> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('run');
    const [plan, progress, questions, open] = await Promise.all([
      store.get('plan') as Promise<Plan | undefined>,
      store.get('progress') as Promise<Progress>,
      store.get('questions') as Promise<SampleQuestions | undefined>,
      store.count('materials'),
    ]);
    return plan && { plan, progress, questions, closed: open === 0 };
  });
}

export function beginRun(parts: Pick<Parts, 'plan' | 'progress' | 'materials'>): Promise<void> {
  return write({ ...HEAVY, questions: undefined, ...parts });
}

export function saveCheckpoint({ progress, snapshot, best }: Checkpoint): Promise<void> {
  return write({ progress, snapshot, ...(best && { best: { step: progress.step, tensors: best } }) });
}

export function saveQuestions(questions: SampleQuestions): Promise<void> {
  return write({ questions });
}

export function closeRun(progress: Progress): Promise<void> {
  return write({ ...HEAVY, progress: { ...progress, ended: true } });
}

export function forgetRun(): Promise<void> {
  return withDatabase((database) => database.clear('run'));
}
