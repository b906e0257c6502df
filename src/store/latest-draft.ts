import { applySplice } from '../text/splice.ts';
import { transact } from './database.ts';

/** The passage that was last on the main page, or nothing. Unlike `openDraft`, it claims no draft for this tab. */
export function latestDraftText(): Promise<string> {
  return transact(['drafts', 'draftTexts'], 'readonly', async (transaction) => {
    const [latest] = (await transaction.objectStore('drafts').getAll()).sort((a, b) => b.updated - a.updated);
    const base = latest && (await transaction.objectStore('draftTexts').get(latest.id));
    return latest && base !== undefined ? applySplice(base, latest.splice) : '';
  });
}
