// The backup format brings a validator with it, so it is loaded when it is needed.

import { askToPersist } from '../../store/database.ts';
import type { Shelf } from '../../store/shelf.ts';
import { createWorksheets } from '../../store/worksheets.ts';
import { downloadFile } from './download.ts';
import { counted } from './words.ts';

/** Downloads every worksheet as one file. Gives a line that says what it holds. */
export async function backUp(shelf: Shelf): Promise<string> {
  const [{ writeBackup }, { worksheets, unread }] = await Promise.all([
    import('../../store/backup.ts'),
    shelf.everything(),
  ]);
  if (worksheets.length === 0) return unread?.message ?? 'There is no worksheet to back up yet.';
  const file = writeBackup(worksheets);
  downloadFile(file, file.name);
  const held = `Backed up ${counted(worksheets.length, 'worksheet')}`;
  return unread ? `${held} from this tab. Those saved earlier could not be read.` : `${held} to ${file.name}.`;
}

/** Gives a line that says what was restored. */
export async function restore(shelf: Shelf, file: File): Promise<string> {
  const { readBackup, planRestoration } = await import('../../store/backup.ts');
  const backup = await readBackup(file);
  if (backup.length === 0) return 'That backup holds no worksheets.';
  const { worksheets, unread } = await shelf.everything();
  if (unread) throw unread;
  const { added, copies, unchanged } = planRestoration(backup, worksheets);
  await createWorksheets([...added, ...copies]);
  askToPersist();
  if (shelf.current.state === 'new') await shelf.resume();
  return [
    added.length > 0 && `Restored ${counted(added.length, 'worksheet')}.`,
    copies.length > 0 &&
      `${counted(copies.length, 'worksheet')} differed from what is here, so both were kept: look for “(from backup)”.`,
    unchanged > 0 && `${counted(unchanged, 'worksheet')} ${unchanged === 1 ? 'was' : 'were'} already here.`,
  ]
    .filter(Boolean)
    .join(' ');
}
