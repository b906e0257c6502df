/** Some fonts name a standard character map in place of holding their own. Without it, pdf.js drops their text. */

import type { ReadOptions } from '../document.ts';

/** In Node, the maps are read from pdf.js's package. */
async function readFromPackage(filename: string): Promise<Uint8Array> {
  const { resolve } = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  const file = await process.getBuiltinModule('node:fs/promises').readFile(resolve(`pdfjs-dist/cmaps/${filename}`));
  return new Uint8Array(file);
}

/** A class for pdf.js's `BinaryDataFactory` option. It also asks for fonts and decoders, which only drawing needs. */
export function characterMapFactory(load: ReadOptions['loadCharacterMap'] = readFromPackage): object {
  return class {
    async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      if (kind !== 'cMapUrl') throw new Error(`${filename} is not needed to read text.`);
      return load(filename);
    }
  };
}
