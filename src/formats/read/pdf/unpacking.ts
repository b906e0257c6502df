/** pdf.js unpacks a page's stream whole, and has no limit of its own: one megabyte can become a gigabyte. */

import { Unzlib } from 'fflate';
import { checkUnpacked, INFLATE_STEP, MAX_BYTES } from '../document.ts';

/** Deflate packs at most about 1,000 to 1, so a shorter stream cannot pass the limit. */
const SHORTEST = MAX_BYTES / 1032;

/** Refuses a file in which one stream unpacks to more than the limit. Pictures and attachments are never unpacked. */
export function checkStreams(bytes: Uint8Array): void {
  const source = new TextDecoder('latin1').decode(bytes);
  const opening = />>\s*stream\r?\n/g;
  for (let match = opening.exec(source); match; match = opening.exec(source)) {
    const [start, end] = [opening.lastIndex, source.indexOf('endstream', opening.lastIndex)];
    if (end < 0) return;
    opening.lastIndex = end;
    if (end - start < SHORTEST) continue;
    const before = source.slice(Math.max(0, match.index - 4000), match.index);
    const dictionary = before.slice(before.lastIndexOf(' obj') + 1);
    if (!/\/Subtype\s*\/Image|\/EmbeddedFile/.test(dictionary)) checkUnpacked(unpackedSize(bytes.subarray(start, end)));
  }
}

/** Counts no further than just past the limit. */
function unpackedSize(stream: Uint8Array): number {
  let size = 0;
  const inflater = new Unzlib((chunk) => {
    size += chunk.length;
  });
  try {
    for (let at = 0; at < stream.length && size <= MAX_BYTES; at += INFLATE_STEP) {
      inflater.push(stream.subarray(at, at + INFLATE_STEP));
    }
  } catch {
    // It is packed in another way, or encrypted.
  }
  return size;
}
