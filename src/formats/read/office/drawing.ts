/** DrawingML: the text of slides, and of diagrams in both slides and Word. */

import { type Block, type BlockList, equation, type Role, type Run, unreadable } from '../blocks.ts';
import { childAt, childrenOf, type Element, findAll, findNamed, textIn } from '../markup.ts';
import { readOmml } from '../math/omml.ts';
import { fromSymbolFont, symbolFont } from '../symbols.ts';

export function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

/** An element's children, with the newer form of whatever is stored twice. */
export function contentOf(element: Element | undefined): Element[] {
  return childrenOf(element).flatMap((child) =>
    child.name === 'AlternateContent' ? contentOf(childrenOf(child)[0]) : child,
  );
}

export function addParagraph(list: BlockList, block: Block, paragraph: Element): void {
  for (const child of contentOf(paragraph)) {
    if (child.name === 'br') list.add(block, { text: '\n' });
    else if (child.name === 'r' || child.name === 'fld') list.add(block, readRun(child));
    else if (child.name === 'm' || child.name.startsWith('oMath')) list.add(block, equation(readOmml(child)));
  }
}

function readRun(run: Element): Run {
  const properties = childAt(run, 'rPr');
  const { b, i, u = 'none', strike = 'noStrike', baseline = '0' } = properties?.attributes ?? {};
  if (strike !== 'noStrike') return { text: '' };
  const fontOf = (name: string) => symbolFont(childAt(properties, name)?.attributes.typeface);
  // The `sym` font draws only the private-use characters of a run.
  const typed = childrenOf(run, 't')
    .map(textIn)
    .join('')
    .replace(/_x000[AB]_/g, '\n');
  const text = fromSymbolFont(
    typed.replace(/[\uf020-\uf0ff]/g, (sign) => fromSymbolFont(sign, fontOf('sym'))),
    fontOf('latin'),
  );
  const rise = Number.parseFloat(baseline);
  const isMarked = isOn(i) || u !== 'none' || childAt(properties, 'highlight') !== undefined;
  return {
    text,
    bold: isOn(b),
    emphasised: isMarked && !childAt(properties, 'hlinkClick'),
    script: rise > 0 ? 'raised' : rise < 0 ? 'lowered' : undefined,
  };
}

/** A SmartArt diagram keeps its words in a part of its own, as a tree of points. They are read as a list. */
export function addDiagram(list: BlockList, data: Element | undefined): void {
  const links = findNamed(data, 'cxn').filter(({ attributes }) => (attributes.type ?? 'parOf') === 'parOf');
  const parents = new Map(links.map(({ attributes }) => [attributes.destId, attributes.srcId]));
  const depths = new Map<string | undefined, number>();
  for (const point of findAll(data, ({ name }) => name === 'pt')) {
    const { modelId } = point.attributes;
    const role: Role = { isItem: true, depth: (depths.get(parents.get(modelId)) ?? 0) + 1 };
    depths.set(modelId, role.depth ?? 0);
    for (const paragraph of findNamed(point, 'p')) addParagraph(list, { ...role, runs: [] }, paragraph);
  }
}

/** The mark for something that another program made, such as an equation of the old editor or of MathType. */
export function embeddedObject(program = ''): Run {
  return unreadable(/equation|math/i.test(program) ? 'equation' : 'object');
}
