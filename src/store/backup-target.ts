import { databaseEvents, transact, writeNow } from './database.ts';

/** In milliseconds: how long the database must rest before the file is written. */
const REST = 2000;
const KEY = 'file';

/** The parts of the File System Access API that only Chromium has. */
interface FileHandle extends FileSystemFileHandle {
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

declare global {
  var showSaveFilePicker: ((options: object) => Promise<FileSystemFileHandle>) | undefined;
}

export type BackupState =
  | { readonly is: 'off' }
  | { readonly is: 'current' | 'needs-permission'; readonly name: string }
  | { readonly is: 'failed'; readonly name: string; readonly error: unknown };

/** A file of the teacher's choice, which is rewritten after each change. Sends `change` when its state changes. */
export class BackupTarget extends EventTarget {
  state: BackupState = { is: 'off' };
  readonly #contents: () => Promise<File>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writing: Promise<void> = Promise.resolve();

  /** `contents` must throw rather than give part of the work, since the file is overwritten with it. */
  constructor(contents: () => Promise<File>) {
    super();
    this.#contents = contents;
    databaseEvents.addEventListener('written', () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.update(), REST);
    });
    // The tab may be about to close.
    document.addEventListener('visibilitychange', () => this.#timer && this.update());
    void this.update();
  }

  get isSupported(): boolean {
    return globalThis.showSaveFilePicker !== undefined;
  }

  /** Rejects with an `AbortError` if the teacher cancels. */
  async choose(): Promise<void> {
    const types = [{ description: 'Askwright backup', accept: { 'application/json': ['.json'] } }];
    const handle = await showSaveFilePicker?.({ suggestedName: 'askwright-backup.json', types });
    if (!handle) return;
    await writeNow(['backupTarget'], (transaction) => [transaction.objectStore('backupTarget').put(handle, KEY)]);
    await this.update();
  }

  /** A browser asks again on each visit, unless it was told to remember. */
  async allow(): Promise<void> {
    await (await readHandle())?.requestPermission({ mode: 'readwrite' });
    await this.update();
  }

  /** The file stays as it is. */
  async stop(): Promise<void> {
    await writeNow(['backupTarget'], (transaction) => [transaction.objectStore('backupTarget').delete(KEY)]);
    await this.update();
  }

  /** One write at a time, so that an older backup never lands on a newer one. */
  update(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writing = this.#writing.then(async () => {
      this.state = await this.#write();
      this.dispatchEvent(new Event('change'));
    });
    return this.#writing;
  }

  async #write(): Promise<BackupState> {
    let name = this.state.is === 'off' ? undefined : this.state.name;
    try {
      // Read each time, since another tab may have chosen a different file.
      const handle = await readHandle();
      if (!handle) return { is: 'off' };
      name = handle.name;
      if ((await handle.queryPermission({ mode: 'readwrite' })) !== 'granted') return { is: 'needs-permission', name };
      const contents = await this.#contents();
      // The browser writes beside the file and swaps the two at the end, so a failure leaves the last backup whole.
      await contents.stream().pipeTo(await handle.createWritable());
      return { is: 'current', name };
    } catch (error) {
      return name === undefined ? { is: 'off' } : { is: 'failed', name, error };
    }
  }
}

function readHandle(): Promise<FileHandle | undefined> {
  return transact(
    ['backupTarget'],
    'readonly',
    (transaction) => transaction.objectStore('backupTarget').get(KEY) as Promise<FileHandle | undefined>,
  );
}
