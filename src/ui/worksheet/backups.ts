// The backup format brings a validator with it, so it is loaded when it is needed.

import { fileStem } from '../../formats/write/file-name.ts';
import { askToPersist } from '../../store/database.ts';
import { library } from '../../store/worksheet-library.ts';
import { createWorksheets } from '../../store/worksheets.ts';
import { counted } from '../../text/counts.ts';
import { downloadFile } from './download.ts';

const backupFormat = () => import('../../store/backup.ts');
const passageStore = () => import('../../store/passage-backup.ts');

export const MODELS_APART = 'Fine-tuned models are not in a backup: export those on the Fine-tune page.';

interface Made {
  /** Absent if there is nothing to back up. */
  readonly file: File | undefined;
  /** A line that says what it holds. */
  readonly summary: string;
  /** Where storage could not be read, it holds only what this tab could not save. */
  readonly isWhole: boolean;
}

/** Every worksheet and passage as one file. */
export async function backupFile(): Promise<Made> {
  const [{ writeBackup }, { listPassages }] = await Promise.all([backupFormat(), passageStore()]);
  const { worksheets, unread } = await library.everything();
  const passages = unread ? [] : await listPassages();
  if (worksheets.length + passages.length === 0) {
    return { file: undefined, summary: unread?.message ?? 'There is nothing to back up yet.', isWhole: !unread };
  }
  const file = writeBackup({ worksheets, passages });
  const held = `Backed up ${counted(worksheets.length, 'worksheet')}`;
  const summary = unread
    ? `${held} from this tab. What was saved earlier could not be read.`
    : `${held} and ${counted(passages.length, 'passage')} to ${file.name}. ${MODELS_APART}`;
  return { file, summary, isWhole: !unread };
}

/** Downloads the backup. Gives a line that says what it holds. */
export async function backUp(): Promise<string> {
  const { file, summary } = await backupFile();
  if (file) downloadFile(file, file.name);
  return summary;
}

/** Downloads one worksheet, with the passages that it asks about and nothing else of the teacher's. */
export async function saveAsFile(id: string): Promise<string> {
  const [{ writeBackup }, sheet] = await Promise.all([backupFormat(), library.read(id)]);
  const worksheets = [{ ...sheet, updated: Date.now() }];
  const file = writeBackup({ worksheets, passages: [] }, `${fileStem(sheet.title)}.askwright.json`);
  downloadFile(file, file.name);
  return `Saved ${file.name}. A colleague can open it with “Open a file”.`;
}

/** Takes in a backup, a saved worksheet or a JSON export. `only` is its worksheet's id here, if it holds just one. */
export async function restore(file: File): Promise<{ summary: string; only: string | undefined }> {
  const [{ readBackup, planRestoration }, { addPassages }] = await Promise.all([backupFormat(), passageStore()]);
  const backup = await readBackup(file);
  const { worksheets, unread } = await library.everything();
  if (unread) throw unread;
  const { added, copies, unchanged } = planRestoration(backup.worksheets, worksheets);
  await createWorksheets([...added, ...copies]);
  const passages = await addPassages(backup.passages);
  askToPersist();
  if (library.current.state === 'new') await library.resume();
  const lines = [
    added.length > 0 && `Restored ${counted(added.length, 'worksheet')}.`,
    passages > 0 && `Restored ${counted(passages, 'passage')}.`,
    copies.length > 0 &&
      `${counted(copies.length, 'worksheet')} differed from what is here, so both were kept: look for “(from backup)”.`,
    unchanged.length > 0 &&
      `${counted(unchanged.length, 'worksheet')} ${unchanged.length === 1 ? 'was' : 'were'} already here.`,
  ];
  const [first, second] = [...added, ...copies, ...unchanged];
  return {
    summary: lines.filter(Boolean).join(' ') || 'That file holds nothing new.',
    only: second ? undefined : first?.id,
  };
}
