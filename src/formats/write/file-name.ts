import { oneLine, printable } from '../../worksheet/typed-text.ts';

/** A name for a worksheet's file that Windows, macOS and Linux all take. */
export function fileStem(title: string): string {
  const letters = [...printable(title).replace(/[\\/:*?"<>|]/g, ' ')].slice(0, 50);
  const safe = oneLine(letters.join('')).replace(/^[. ]+|[. ]+$/g, '');
  return /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(safe) ? `${safe} worksheet`.trim() : safe;
}
