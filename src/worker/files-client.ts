import { type Client, connect } from './bridge.ts';
import type { FilesApi } from './files.ts';
import script from './files.ts?worker&url';
import { startWorker } from './start.ts';

export type Files = Client<FilesApi>;

/**
 * A files worker that lives until `signal` aborts. Ending it, not asking it to stop, is what interrupts a parser that
 * never yields, and gives back the memory that a book took.
 */
export function connectFiles(signal: AbortSignal): Files {
  return connect<FilesApi>(() => {
    const worker = startWorker(script);
    signal.addEventListener('abort', () => worker.terminate());
    return worker;
  });
}
