/** One build of the site: every file, with its size and hash. The build writes it, and the browser keeps what it lists. */

export const RELEASE_FILE = 'release.json';
export const SERVICE_WORKER = 'sw.js';
export const RELEASE_VERSION = 1;

/** The shell is kept first and the heavy files after. The WebGPU runtime is kept only where it can be used. */
export type Tier = 'shell' | 'heavy' | 'webgpu';

export interface ReleaseFile {
  /** From the site's base, with no slash in front. */
  readonly path: string;
  readonly type: string;
  readonly bytes: number;
  readonly sha256: string;
  readonly tier: Tier;
}

export interface Release {
  readonly version: typeof RELEASE_VERSION;
  /** A hash of the files' hashes. */
  readonly id: string;
  readonly files: readonly ReleaseFile[];
}

/** Vite names these after their content, so one name is one file in every release. */
export function isImmutable(path: string): boolean {
  return path.startsWith('assets/');
}
