/**
 * Fills the offline copy, and looks for a newer release. This runs in the page, not in the service worker: a page has
 * no time limit on a slow network, and knows when its own download of the model is over.
 */

import { findAdapter } from '../model/runtime/adapter.ts';
import { DownloadError, fetchFile, fetchRelease } from './fetch-checked.ts';
import { OfflineCopy } from './offline-copy.ts';
import type { Release, ReleaseFile } from './release.ts';

export type OfflineState =
  | { readonly is: 'saving'; readonly share: number }
  | { readonly is: 'ready' }
  | { readonly is: 'outdated'; update(): Promise<void> }
  | { readonly is: 'failed'; readonly reason: string };

export interface OfflineOptions {
  /** The site's folder. */
  readonly base: string;
  /** The page came from the network and not from the copy: a first visit, or a hard reload. */
  readonly isFresh: boolean;
  /** Resolves when the page is not downloading the model itself. */
  quiet(): Promise<void>;
  onState(state: OfflineState): void;
}

const AT_ONCE = 4;

export class OfflineManager {
  /** The release that this tab runs, which another tab's update does not change. */
  private running: Release | undefined;

  private constructor(
    private readonly options: OfflineOptions,
    private readonly copy: OfflineCopy,
  ) {}

  static async start(options: OfflineOptions): Promise<OfflineManager> {
    const manager = new OfflineManager(options, await OfflineCopy.open(options.base));
    if (!options.isFresh) manager.running = await manager.copy.inUse();
    // Held for as long as the tab is open, so that tabs can be counted.
    void navigator.locks.request(manager.tabLock, { mode: 'shared' }, () => new Promise(() => {}));
    return manager;
  }

  private get tabLock(): string {
    return `askwright-tab ${this.options.base}`;
  }

  /** Safe to call at any time. It goes on from where an earlier call stopped. */
  async check(): Promise<void> {
    try {
      await this.keepRunningRelease();
      this.options.onState({ is: 'ready' });
    } catch (error) {
      this.options.onState({ is: 'failed', reason: explain(error) });
    }
    // An update that cannot be had now is tried again at the next check, and the copy in use is unharmed.
    await this.keepLatestRelease().catch(() => {});
  }

  private async keepRunningRelease(): Promise<void> {
    if (!this.running) {
      // On a first visit the model has the network to itself, so that the first question comes soonest.
      await this.options.quiet();
      const release = await fetchRelease(this.options.base);
      await this.save(release.files.filter((file) => file.tier === 'shell'));
      await this.copy.use(release);
      this.running = release;
    }
    const files = await needed(this.running);
    if ((await this.missing(files)).length === 0) return;
    await this.options.quiet();
    await this.save(files, (share) => this.options.onState({ is: 'saving', share }));
  }

  private async keepLatestRelease(): Promise<void> {
    const { running } = this;
    if (!running) return;
    const latest = await fetchRelease(this.options.base);
    if (latest.id !== running.id) {
      await this.save(await needed(latest));
      this.options.onState({ is: 'outdated', update: () => this.copy.use(latest) });
    }
    // Another tab may be running an earlier release, and need its files.
    const { held = [] } = await navigator.locks.query();
    if (held.filter(({ name }) => name === this.tabLock).length > 1) return;
    const inUse = await this.copy.inUse();
    const files = [...running.files, ...latest.files, ...(inUse?.files ?? [])];
    await this.copy.keepOnly(files);
  }

  /** One tab at a time, so that two do not download the same file. */
  private async save(files: readonly ReleaseFile[], onProgress?: (share: number) => void): Promise<void> {
    await navigator.locks.request(`askwright-saving ${this.options.base}`, async () => {
      const queue = await this.missing(files);
      let left = sizeOf(queue);
      const saveQueued = async () => {
        for (let file = queue.shift(); file; file = queue.shift()) {
          onProgress?.(1 - left / sizeOf(files));
          await this.copy.put(file, await fetchFile(this.options.base, file));
          left -= file.bytes;
        }
      };
      const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, saveQueued));
      const failure = outcomes.find((outcome) => outcome.status === 'rejected');
      if (failure) throw failure.reason;
    });
  }

  private missing(files: readonly ReleaseFile[]): Promise<ReleaseFile[]> {
    return filterAsync(files, async (file) => !(await this.copy.has(file)));
  }
}

async function needed({ files }: Release): Promise<ReleaseFile[]> {
  const hasAdapter = 'name' in (await findAdapter(true));
  return files.filter((file) => file.tier !== 'webgpu' || hasAdapter);
}

function sizeOf(files: readonly ReleaseFile[]): number {
  return files.reduce((sum, file) => sum + file.bytes, 0);
}

async function filterAsync<T>(things: readonly T[], holds: (thing: T) => Promise<boolean>): Promise<T[]> {
  const verdicts = await Promise.all(things.map(holds));
  return things.filter((_, index) => verdicts[index]);
}

function explain(error: unknown): string {
  if (error instanceof Error && error.name === 'QuotaExceededError') return 'This device has too little free space.';
  if (error instanceof DownloadError) return error.message;
  return `The browser would not keep a copy (${error instanceof Error ? error.message : error}).`;
}
