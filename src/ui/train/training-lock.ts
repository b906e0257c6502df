/** Does long work in this tab only, with the screen kept awake and a warning before the page is left. */
export function withTrainingLock(work: () => Promise<void>): Promise<void> {
  const guarded = async (): Promise<void> => {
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
  // A page that is served over plain HTTP has no locks.
  if (!navigator.locks) return guarded();
  return navigator.locks.request('askwright-training', { ifAvailable: true }, async (lock) => {
    if (!lock) throw new Error('Training is going on in another tab. Pause it there first.');
    await guarded();
  });
}
