import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { BackupTarget } from '../../store/backup-target.ts';
import { databaseEvents } from '../../store/database.ts';
import { unsaved } from '../../store/unsaved.ts';
import { backupFile } from '../worksheet/backups.ts';

export const backupTarget = new BackupTarget(async () => {
  const { file, isWhole, summary } = await backupFile();
  if (file && isWhole) return file;
  throw new Error(file ? 'Part of your saved work could not be read.' : summary);
});

/** Redraws its host when anything changes in how safe the teacher's work is. */
export class StorageState implements ReactiveController {
  /** The browser has promised not to erase the site's data. Undefined until it has been asked. */
  isPersisted: boolean | undefined;
  readonly #host: ReactiveControllerHost;
  #connection: AbortController | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    for (const source of [backupTarget, unsaved])
      source.addEventListener('change', () => this.#host.requestUpdate(), { signal });
    databaseEvents.addEventListener('persistence', () => this.#read(), { signal });
    void this.#read();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  async #read(): Promise<void> {
    // Plain HTTP has no `navigator.storage`, and so no promise.
    this.isPersisted = (await navigator.storage?.persisted().catch(() => false)) ?? false;
    this.#host.requestUpdate();
  }
}
