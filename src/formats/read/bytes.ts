// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses curly quotes and dashes.
import { legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** Reads UTF-8, UTF-16 or Windows-1252. A byte-order mark decides, and is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
