/** The zip of XML parts that a Word or PowerPoint file is. */

import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { decodeText } from '../bytes.ts';
import { checkUnpacked, INFLATE_STEP } from '../document.ts';
import { childrenOf, type Element, parse } from '../markup.ts';

export interface Relationship {
  /** The last word of its type, such as "styles" or "notesSlide". */
  readonly type: string;
  readonly path: string;
}

export class Archive {
  readonly #parts: ReadonlyMap<string, Uint8Array>;
  #charactersRead = 0;

  /** Unpacks everything but the pictures. */
  constructor(bytes: Uint8Array) {
    refuseBomb(bytes);
    let size = 0;
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (isXml(name)) size += originalSize;
        checkUnpacked(size);
        return isXml(name);
      },
    });
    this.#parts = new Map(Object.entries(parts).map(([name, part]) => [name.replaceAll('\\', '/'), part]));
  }

  find(pattern: RegExp): string | undefined {
    return [...this.#parts.keys()].find((path) => pattern.test(path));
  }

  source(path: string | undefined): string | undefined {
    const part = this.#parts.get(path ?? '');
    // A file may refer to one part any number of times, and each reading counts towards the limit.
    this.#charactersRead += part?.length ?? 0;
    checkUnpacked(this.#charactersRead);
    return part && decodeText(part);
  }

  tree(path: string | undefined): Element | undefined {
    return parse(this.source(path) ?? '', 'xml');
  }

  /** The parts that a part refers to, by their ids. */
  relationships(path: string): Map<string, Relationship> {
    const list = childrenOf(this.tree(path.replace(/[^/]*$/, '_rels/$&.rels')));
    return new Map(
      list
        .filter(({ attributes }) => attributes.TargetMode !== 'External')
        .map(({ attributes: { Id = '', Type = '', Target = '' } }) => [
          Id,
          { type: Type.slice(Type.lastIndexOf('/') + 1), path: new URL(Target, `zip:/${path}`).pathname.slice(1) },
        ]),
    );
  }
}

export function pathOfType(relationships: ReadonlyMap<string, Relationship>, type: string): string | undefined {
  return [...relationships.values()].find((relationship) => relationship.type === type)?.path;
}

function isXml(name: string): boolean {
  return /\.(xml|rels)$/i.test(name);
}

/** A zip can lie about its sizes, so this counts what really comes out, and stops at the limit. */
function refuseBomb(bytes: Uint8Array): void {
  let size = 0;
  const zip = new Unzip((file) => {
    if (!isXml(file.name)) return;
    file.ondata = (_error, chunk) => {
      size += chunk?.length ?? 0;
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += INFLATE_STEP) {
    zip.push(bytes.subarray(at, at + INFLATE_STEP));
    checkUnpacked(size);
  }
}
