/** A presentation's slides in order, each as its title, its text and then the speaker's notes. */

import { assemble } from '../assemble.ts';
import { BlockList, type Role, unreadable } from '../blocks.ts';
import { fitRange, listNumbers, type PageRange, type ReadResult } from '../document.ts';
import { childAt, childrenOf, type Element, findNamed } from '../markup.ts';
import { type Archive, pathOfType, type Relationship } from './archive.ts';
import { addDiagram, addParagraph, contentOf, embeddedObject, isOn } from './drawing.ts';
import {
  type Box,
  boxOf,
  hasBullet,
  inReadingOrder,
  Layouts,
  type Placeholder,
  placeholderOf,
} from './slide-layout.ts';

/** The date, the footer, the slide's number, and the header and small picture on a page of notes. */
const FURNITURE = new Set(['dt', 'ftr', 'sldNum', 'hdr', 'sldImg']);

export function slidePaths(archive: Archive, presentation: string): (string | undefined)[] {
  const relationships = archive.relationships(presentation);
  const ids = childrenOf(childAt(archive.tree(presentation), 'sldIdLst'));
  return ids.map(({ attributes }) => relationships.get(attributes.id ?? '')?.path);
}

export function readSlides(archive: Archive, presentation: string, wanted: PageRange | undefined): ReadResult {
  const paths = slidePaths(archive, presentation);
  const { first, last, notes } = fitRange(wanted, paths.length, 'slide');
  const list = new BlockList();
  const layouts = new Layouts(archive);
  const [hidden, empty]: [number[], number[]] = [[], []];

  for (let number = first; number <= last; number++) {
    const path = paths[number - 1] ?? '';
    const tree = archive.tree(path);
    if (!tree) throw new Error(`Slide ${number} is missing.`);
    if (!isOn(tree.attributes.show ?? '1')) {
      hidden.push(number);
      continue;
    }
    const before = list.characters;
    const relationships = archive.relationships(path);
    const inherited = layouts.placeholders(pathOfType(relationships, 'slideLayout'));
    new SlideReader(archive, relationships, list, inherited).addShapes(childAt(tree, 'cSld', 'spTree'));
    const speakersNotes = childAt(archive.tree(pathOfType(relationships, 'notesSlide')), 'cSld', 'spTree');
    new SlideReader(archive, new Map(), list, () => ({ bullets: [] })).addShapes(speakersNotes);
    if (list.characters === before) empty.push(number);
  }

  if (hidden.length > 0) notes.push(`Hidden slides are left out: ${listNumbers('slide', hidden)}.`);
  if (empty.length > 0)
    notes.push(`There is no text on ${listNumbers('slide', empty)}. Words in a picture are not read.`);
  const result = assemble(list.blocks);
  return { ...result, pageCount: paths.length, notes: [...result.notes, ...notes] };
}

interface Shape {
  readonly element: Element;
  readonly isTitle: boolean;
  readonly box: Box | undefined;
  /** For each level, whether a paragraph has a bullet unless it says otherwise. */
  readonly bullets: readonly (boolean | undefined)[];
}

class SlideReader {
  constructor(
    private readonly archive: Archive,
    private readonly relationships: ReadonlyMap<string, Relationship>,
    private readonly list: BlockList,
    private readonly inherited: (placeholder: Element) => Placeholder,
  ) {}

  addShapes(group: Element | undefined): void {
    const shapes = contentOf(group).flatMap((element): Shape[] => {
      const placeholder = placeholderOf(element);
      const type = placeholder?.attributes.type ?? '';
      const isHidden = isOn(childAt(childrenOf(element)[0], 'cNvPr')?.attributes.hidden);
      if (isHidden || FURNITURE.has(type) || !['sp', 'grpSp', 'graphicFrame'].includes(element.name)) return [];
      const { box, bullets = [] } = placeholder ? this.inherited(placeholder) : {};
      return [{ element, isTitle: type === 'title' || type === 'ctrTitle', box: boxOf(element) ?? box, bullets }];
    });
    const titles = shapes.filter((shape) => shape.isTitle);
    for (const shape of [...titles, ...inReadingOrder(shapes.filter((other) => !other.isTitle))]) {
      if (shape.element.name === 'grpSp') this.addShapes(shape.element);
      else if (shape.element.name === 'graphicFrame') this.#addGraphic(shape.element);
      else if (shape.isTitle) this.#addTitle(shape.element);
      else this.#addText(childAt(shape.element, 'txBody'), shape.bullets);
    }
  }

  #addTitle(shape: Element): void {
    const heading = { heading: 1, runs: [] };
    for (const paragraph of childrenOf(childAt(shape, 'txBody'), 'p')) {
      addParagraph(this.list, heading, paragraph);
      this.list.add(heading, { text: ' ' });
    }
  }

  #addText(body: Element | undefined, bullets: Shape['bullets'], outer: Role = {}): void {
    const ownStyles = childAt(body, 'lstStyle');
    const paragraphs = childrenOf(body, 'p');
    const levels = paragraphs.map((paragraph) => Number(childAt(paragraph, 'pPr')?.attributes.lvl ?? 0));
    for (const [index, paragraph] of paragraphs.entries()) {
      const [properties, level = 0] = [childAt(paragraph, 'pPr'), levels[index]];
      const isNested = level > 0 || (levels[index + 1] ?? 0) > 0;
      const isBulleted = hasBullet(properties) ?? hasBullet(childAt(ownStyles, `lvl${level + 1}pPr`)) ?? bullets[level];
      const role = isBulleted || isNested ? { ...outer, isItem: true, depth: level } : outer;
      addParagraph(this.list, { ...role, runs: [] }, paragraph);
    }
  }

  #addGraphic(frame: Element): void {
    for (const cell of findNamed(frame, 'tc')) {
      const isCovered = isOn(cell.attributes.hMerge) || isOn(cell.attributes.vMerge);
      if (!isCovered) this.#addText(childAt(cell, 'txBody'), [], { isCell: true });
    }
    for (const { attributes } of findNamed(frame, 'relIds')) {
      addDiagram(this.list, this.archive.tree(this.relationships.get(attributes.dm ?? '')?.path));
    }
    const [object] = findNamed(frame, 'oleObj');
    if (object) this.list.add({ runs: [] }, embeddedObject(object.attributes.progId));
    if (findNamed(frame, 'chart').length > 0) this.list.add({ runs: [] }, unreadable('chart'));
  }
}
