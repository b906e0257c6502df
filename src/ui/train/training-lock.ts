/** Only one tab works on the training run at a time. A page that is served over plain HTTP has no locks. */

import { runChanges } from '../../store/checkpoints.ts';

const LOCK = 'askwright-training';

/** Known once this tab has held the lock. */
let thisTab: string | undefined;

async function lockHolder(): Promise<string | undefined> {
  return (await navigator.locks?.query())?.held?.find(({ name }) => name === LOCK)?.clientId;
}

/** Holds the lock during `work`, keeps the screen awake, and warns before the page is left. */
export function withTrainingLock(work: () => Promise<void>): Promise<void> {
  const guarded = async (): Promise<void> => {
    runChanges.announce();
    const working = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal: working.signal });
    const awake = navigator.wakeLock?.request('screen').catch(() => undefined);
    try {
      await work();
    } finally {
      working.abort();
      void awake?.then((lock) => lock?.release());
    }
  };
  if (!navigator.locks) return guarded();
  return navigator.locks.request(LOCK, { ifAvailable: true }, async (lock) => {
    if (!lock) throw new Error('Training is going on in another tab. Pause it there first.');
    thisTab ??= await lockHolder();
    await guarded();
  });
}

/** A lock that this tab has just released may still be listed, so the holder is compared. */
export async function isLockedElsewhere(): Promise<boolean> {
  const holder = await lockHolder();
  return holder !== undefined && holder !== thisTab;
}
