/** Storage failed. The message tells the teacher why, and what to do. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
}

export const NEWER_DATA =
  'Your saved work comes from a newer version of Askwright, and has been left untouched. Update Askwright and reload this page to open it.';

const MESSAGES: Readonly<Record<string, string>> = {
  QuotaExceededError:
    'This device is out of storage space. Free some space, or delete a worksheet that you no longer need.',
  VersionError: NEWER_DATA,
  SecurityError: 'This browser does not let Askwright store anything. Allow site data for this page in its settings.',
};

export function explain(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return new StoreError(MESSAGES[name] ?? `The browser's storage failed (${message || name}).`, { cause: error });
}
