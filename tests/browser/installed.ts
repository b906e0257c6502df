import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of the programs that is on the PATH, or else the first of `places` that exists. */
export function findInstalled(names: string[], places: string[]): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...places].find((place) => existsSync(place));
}
