/** Where a slide's shapes stand and whether their text has bullets, which they mostly inherit from a layout and a master. */

import { childAt, childrenOf, type Element, findNamed } from '../markup.ts';
import { type Archive, pathOfType } from './archive.ts';

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Placeholder {
  readonly box?: Box;
  /** For each level, whether its paragraphs have bullets. Undefined where that is inherited. */
  readonly bullets: readonly (boolean | undefined)[];
}

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** Ordering compares every shape with every other. A slide with more is a drawing, and is read as it is stored. */
const MOST_ORDERED = 200;

export function placeholderOf(shape: Element): Element | undefined {
  return childAt(childrenOf(shape)[0], 'nvPr', 'ph');
}

export function boxOf(shape: Element): Box | undefined {
  const frame = childAt(shape, 'spPr', 'xfrm') ?? childAt(shape, 'grpSpPr', 'xfrm') ?? childAt(shape, 'xfrm');
  const [offset, extent] = [childAt(frame, 'off')?.attributes, childAt(frame, 'ext')?.attributes];
  if (!offset || !extent) return undefined;
  const [left, top] = [Number(offset.x), Number(offset.y)];
  return { left, top, right: left + Number(extent.cx), bottom: top + Number(extent.cy) };
}

export function hasBullet(paragraphProperties: Element | undefined): boolean | undefined {
  const bullet = childrenOf(paragraphProperties).find(({ name }) => /^bu(?:None|Char|AutoNum|Blip)$/.test(name));
  return bullet && bullet.name !== 'buNone';
}

/** The stored order, which is what a screen reader follows, except that a shape comes before any that it stands above. */
export function inReadingOrder<T extends { readonly box: Box | undefined }>(shapes: readonly T[]): readonly T[] {
  if (shapes.length > MOST_ORDERED) return shapes;
  const ordered: T[] = [];
  for (const shape of shapes) {
    const below = ordered.findIndex((other) => standsAbove(shape.box, other.box));
    ordered.splice(below < 0 ? ordered.length : below, 0, shape);
  }
  return ordered;
}

function standsAbove(a: Box | undefined, b: Box | undefined): boolean {
  return Boolean(a && b && (a.top + a.bottom) / 2 < b.top && a.left < b.right && b.left < a.right);
}

export class Layouts {
  readonly #archive: Archive;
  readonly #read = new Map<string, ReadonlyMap<string, Placeholder>>();
  readonly #masters = new Map<string, string | undefined>();

  constructor(archive: Archive) {
    this.#archive = archive;
  }

  /** What each placeholder of a slide with this layout inherits. */
  placeholders(layout = ''): (placeholder: Element) => Placeholder {
    if (!this.#masters.has(layout)) {
      this.#masters.set(layout, pathOfType(this.#archive.relationships(layout), 'slideMaster'));
    }
    const [inLayout, inMaster] = [this.#placeholdersIn(layout), this.#placeholdersIn(this.#masters.get(layout) ?? '')];
    return ({ attributes: { idx, type = 'body' } }) => {
      const [own, master] = [inLayout.get(idx ?? type) ?? inLayout.get(type), inMaster.get('body')];
      const bullets = LEVELS.map(
        (_, level) => own?.bullets[level] ?? (type !== 'subTitle' && (master?.bullets[level] ?? true)),
      );
      return { box: own?.box ?? master?.box, bullets };
    };
  }

  /** By their index and by their type. */
  #placeholdersIn(path: string): ReadonlyMap<string, Placeholder> {
    const known = this.#read.get(path);
    if (known) return known;
    const tree = this.#archive.tree(path);
    const bodyStyle = childAt(tree, 'txStyles', 'bodyStyle');
    const found = new Map<string, Placeholder>();
    for (const shape of findNamed(tree, 'sp')) {
      const { idx, type } = placeholderOf(shape)?.attributes ?? {};
      const styles = childAt(shape, 'txBody', 'lstStyle');
      const bullets = LEVELS.map(
        (level) => hasBullet(childAt(styles, `lvl${level}pPr`)) ?? hasBullet(childAt(bodyStyle, `lvl${level}pPr`)),
      );
      for (const key of [idx, type]) if (key) found.set(key, { box: boxOf(shape), bullets });
    }
    this.#read.set(path, found);
    return found;
  }
}
