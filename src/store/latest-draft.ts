import { drafts } from './drafts.ts';

/** The text of the passage that was changed last, or nothing. */
export async function latestDraftText(): Promise<string> {
  const [latest] = await drafts.list();
  return (latest && (await drafts.read(latest.id))?.text) ?? '';
}
