/** A Word document's text. Its XML is streamed, since a tree of it takes many times the file's size in memory. */

import { assemble } from '../assemble.ts';
import { type Block, BlockList, equation, PICTURE, type Run, unreadable } from '../blocks.ts';
import type { ReadResult } from '../document.ts';
import { type Attributes, childAt, type Element, textIn, type Visitor, walk } from '../markup.ts';
import { readOmml } from '../math/omml.ts';
import { fromSymbolFont, symbolFont, UNKNOWN } from '../symbols.ts';
import { type Archive, pathOfType, type Relationship } from './archive.ts';
import { addDiagram, embeddedObject } from './drawing.ts';
import { drawnField } from './word-fields.ts';
import { formatOf, isLeftOut, type Properties, WordStyles } from './word-styles.ts';

const COLLECTED = new Set(['pPr', 'rPr', 't', 'instrText', 'oMath', 'oMathPara']);
/** Tracked deletions, ruby text above a word, and settings that hold run properties of their own. */
const SKIPPED = new Set(['del', 'moveFrom', 'rt', 'sdtPr', 'sdtEndPr', 'sectPr', 'tblPr', 'tcPr']);
const CHARACTERS: Readonly<Record<string, string>> = { tab: ' ', ptab: ' ', cr: '\n', noBreakHyphen: '-' };

export function readWord(archive: Archive, path: string): ReadResult {
  const relationships = archive.relationships(path);
  const partOf = (type: string) => pathOfType(relationships, type) ?? `word/${type}.xml`;
  const styles = new WordStyles(archive.tree(partOf('styles')), archive.tree(partOf('numbering')));
  const reader = new WordReader(archive, relationships, styles);
  for (const part of [path, partOf('footnotes'), partOf('endnotes')]) walk(archive.source(part) ?? '', 'xml', reader);
  return assemble(reader.list.blocks);
}

interface Paragraph {
  properties: Properties;
  /** Of the run that is being read, with the paragraph's own beneath them. */
  run: Properties;
  block?: Block;
  /** Its paragraph mark was deleted, so the next paragraph goes on with it. */
  runsOn?: boolean;
}

interface Field {
  instruction: string;
  /** Whether the instruction has ended. */
  hasResult: boolean;
  resultStart?: number;
}

class WordReader implements Visitor {
  readonly list = new BlockList();
  /** More than one is open inside a text box. */
  readonly #paragraphs: Paragraph[] = [];
  readonly #fields: Field[] = [];
  /** For each open `AlternateContent`, how long the text was before it. */
  readonly #alternatives: number[] = [];
  /** Only the notes that the visible text refers to are read. */
  readonly #notes = new Set<string>();
  #unfinished: Block | undefined;
  #cells = 0;
  /** Whether the latest drawing stands in its line, as an equation's picture would, or floats beside it. */
  #isInline = false;

  constructor(
    private readonly archive: Archive,
    private readonly relationships: ReadonlyMap<string, Relationship>,
    private readonly styles: WordStyles,
  ) {}

  open(name: string, attributes: Attributes): 'enter' | 'skip' | 'collect' {
    if (COLLECTED.has(name)) return 'collect';
    if (SKIPPED.has(name)) return 'skip';
    const paragraph = this.#paragraphs.at(-1);
    switch (name) {
      case 'p':
        this.#paragraphs.push({ properties: {}, run: {}, block: this.#unfinished });
        this.#unfinished = undefined;
        return 'enter';
      case 'r':
        if (paragraph) paragraph.run = paragraph.properties;
        return 'enter';
      case 'tc':
        this.#cells++;
        return 'enter';
      case 'drawing':
      case 'pict':
      case 'object':
        this.#isInline = name === 'pict';
        return paragraph && isLeftOut(paragraph.run) ? 'skip' : 'enter';
      case 'AlternateContent':
        this.#alternatives.push(this.list.characters);
        return 'enter';
      case 'Choice':
      case 'Fallback':
        // Word stores a shape in a newer and an older form. The first that gives any text is read.
        return this.list.characters === this.#alternatives.at(-1) ? 'enter' : 'skip';
      case 'footnote':
      case 'endnote':
        return this.#notes.has(`${name}Reference ${attributes.id}`) ? 'enter' : 'skip';
      case 'footnoteReference':
      case 'endnoteReference':
        if (paragraph && !isLeftOut(paragraph.run)) this.#notes.add(`${name} ${attributes.id}`);
        // A mark that the writer chose, such as an asterisk, follows in the same run.
        if (paragraph && /^(?:1|true)$/.test(attributes.customMarkFollows ?? '')) paragraph.run = { hidden: true };
        return 'skip';
      case 'fldSimple':
        this.#fields.push({ instruction: attributes.instr ?? '', hasResult: true, resultStart: this.list.characters });
        return 'enter';
      case 'fldChar':
        this.#markField(attributes.fldCharType);
        return 'skip';
      case 'inline':
        this.#isInline = true;
        return 'enter';
      case 'shape':
        this.#isInline &&= !attributes.style?.includes('absolute');
        return 'enter';
      default:
        this.#addContent(name, attributes);
        return 'enter';
    }
  }

  close(name: string): void {
    const paragraph = this.#paragraphs.at(-1);
    if (name === 'p') this.#unfinished = this.#paragraphs.pop()?.runsOn ? paragraph?.block : undefined;
    else if (name === 'r' && paragraph) paragraph.run = paragraph.properties;
    else if (name === 'AlternateContent') this.#alternatives.pop();
    else if (name === 'fldSimple') this.#markField('end');
    else if (name === 'tc') {
      this.#cells--;
      this.#unfinished = undefined;
    }
  }

  collected(element: Element): void {
    const paragraph = this.#paragraphs.at(-1);
    const field = this.#fields.at(-1);
    if (element.name === 'pPr' && paragraph) {
      paragraph.run = paragraph.properties = this.styles.properties(element);
      paragraph.runsOn = childAt(element, 'rPr', 'del') !== undefined;
    } else if (element.name === 'rPr' && paragraph) {
      paragraph.run = { ...paragraph.properties, ...this.styles.properties(element) };
    } else if (element.name === 'instrText' && field) {
      field.instruction += textIn(element);
    } else if (element.name === 't') {
      this.#addText(fromSymbolFont(textIn(element).replaceAll('\n', ' '), symbolFont(paragraph?.run.font)));
    } else if (element.name.startsWith('oMath')) {
      const space = { text: element.name === 'oMathPara' ? ' ' : '' };
      for (const run of [space, equation(readOmml(element)), space]) this.#add(run);
    }
  }

  /** The elements that stand for something by being there. */
  #addContent(name: string, attributes: Attributes): void {
    const character = CHARACTERS[name];
    if (character) this.#add({ text: character });
    else if (name === 'br')
      this.#add({ text: attributes.type === 'page' || attributes.type === 'column' ? ' ' : '\n' });
    else if (name === 'sym') this.#addText(symbolOf(attributes));
    else if ((name === 'pic' || name === 'imagedata') && this.#isInline) this.#add(PICTURE);
    else if (name === 'OLEObject' || name === 'objectEmbed')
      this.#add(embeddedObject(attributes.ProgID ?? attributes.progId));
    else if (name === 'chart') this.list.add({ runs: [] }, unreadable('chart'));
    else if (name === 'altChunk') this.list.add({ runs: [] }, unreadable('object'));
    else if (name === 'textpath') this.list.add({ runs: [] }, { text: attributes.string ?? '' });
    else if (name === 'relIds')
      addDiagram(this.list, this.archive.tree(this.relationships.get(attributes.dm ?? '')?.path));
  }

  #markField(type: string | undefined): void {
    const field = this.#fields.at(-1);
    if (type === 'begin') this.#fields.push({ instruction: '', hasResult: false });
    if (type === 'separate' && field) Object.assign(field, { hasResult: true, resultStart: this.list.characters });
    if (type !== 'end' || !field) return;
    this.#fields.pop();
    const drawn = (field.resultStart ?? this.list.characters) === this.list.characters && drawnField(field.instruction);
    if (drawn) this.#add(drawn);
  }

  #addText(text: string): void {
    // A cross-reference to a note is raised like the note's own mark.
    if (/^\s*NOTEREF\b/.test(this.#fields.at(-1)?.instruction ?? '') && this.#paragraphs.at(-1)?.run.align) return;
    this.#add({ ...formatOf(this.#paragraphs.at(-1)?.run ?? {}, text), text });
  }

  #add(run: Run): void {
    const paragraph: Paragraph = this.#paragraphs.at(-1) ?? { properties: {}, run: {} };
    // A field inside another's instruction has a result that is never shown.
    const isInInstruction = this.#fields.at(-2)?.hasResult === false;
    if (isLeftOut(paragraph.run) || isInInstruction) return;
    paragraph.block ??= { ...this.styles.roleOf(paragraph.properties), isCell: this.#cells > 0, runs: [] };
    this.list.add(paragraph.block, run);
  }
}

function symbolOf({ font, char = '' }: Attributes): string {
  const code = Number.parseInt(char, 16);
  return code ? fromSymbolFont(String.fromCharCode(code), symbolFont(font)) : UNKNOWN;
}
