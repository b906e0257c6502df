/** The fine-tuning page's worker. */

import { readExamplesFile, readPastedExamples } from '../formats/examples/read.ts';
import { examplesInWorksheets } from '../formats/examples/worksheets.ts';
import { openModel } from '../model/open.ts';
import { PackError } from '../model/pack/errors.ts';
import { LARGEST_FILE } from '../model/pack/manifest.ts';
import { packFromFile, packToFile } from '../model/pack-file.ts';
import { latestDraftText } from '../store/latest-draft.ts';
import { readModelFile, type SavedModel } from '../store/models.ts';
import { listWorksheets } from '../store/worksheets.ts';
import type { Halt } from '../train/loop.ts';
import type { Progress } from '../train/progress.ts';
import { newId } from '../worksheet/worksheet.ts';
import { type Call, serve } from './bridge.ts';
import { begin, finish, keep, preview, resume } from './trainer-run.ts';
import { findFaults } from './trainer-start.ts';

let halt: Halt | undefined;

const api = {
  readExamples: (source: Blob | string) =>
    typeof source === 'string' ? readPastedExamples(source) : readExamplesFile(source),
  readWorksheets: async (_: undefined) => examplesInWorksheets(await listWorksheets(), await latestDraftText()),
  findFaults,

  begin,
  /** Returns once the run has ended or paused, and its checkpoint is stored. */
  train: ({ avoidGpu }: { avoidGpu: string | undefined }, { emit }: Call<Progress>) =>
    resume({ halted: () => halt, report: emit }, avoidGpu),
  halt(how: Halt): void {
    halt = how;
  },
  preview,
  finish,

  /** The model is saved only if it opens. Returns its name. */
  async importModel(file: Blob): Promise<string> {
    if (file.size > LARGEST_FILE) throw new PackError('foreign', 'This file is too large to be an Askwright model.');
    const pack = await packFromFile(new Uint8Array(await file.arrayBuffer()));
    const model = await openModel(pack, { backend: 'wasm', threads: 1 });
    await model.dispose();
    await keep(newId(), pack);
    return pack.manifest.name;
  },
  async exportModel({ id, name }: SavedModel): Promise<Blob> {
    const { manifest, files } = await packFromFile(await readModelFile(id));
    return new Blob([packToFile({ manifest: { ...manifest, name }, files }) as Uint8Array<ArrayBuffer>]);
  },
};

export type TrainerApi = typeof api;

serve(api);
