/**
 * Follows a page's drawing operators to find each glyph and small shape. pdf.js's own text content would be less work,
 * but it names no fonts and has none of the lines that strike a word out or make a fraction.
 */

import { OPS, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { checkElements } from '../document.ts';
import { UNKNOWN } from '../symbols.ts';
import { Font, type LoadedFont, type LoadedGlyph } from './fonts.ts';

export interface DrawnGlyph {
  readonly text: string;
  /** Of its origin in the page's own coordinates, with y upwards. */
  readonly x: number;
  readonly y: number;
  /** In degrees. */
  readonly angle: number;
  readonly width: number;
  readonly size: number;
  readonly font: Font;
  /** Filled and outlined, as a bold is faked. */
  readonly isThickened: boolean;
  readonly spaced: boolean;
}

/** Left, bottom, right and top in the page's own coordinates. */
export type Box = [number, number, number, number];

export interface Drawing {
  readonly glyphs: DrawnGlyph[];
  readonly shapes: Box[];
  isEmpty: boolean;
}

/** What all the pages of a document share. */
export interface Resources {
  readonly fonts: Map<string, Font | undefined>;
  /** Whether a layer is shown, such as one that holds a worksheet's answers. */
  isVisible(layer: unknown): boolean;
}

interface Operators {
  readonly fnArray: readonly number[];
  // biome-ignore lint/suspicious/noExplicitAny: each operator has arguments of its own, and pdf.js types none of them.
  readonly argsArray: readonly any[];
  readonly length: number;
}

const MOST_GLYPHS = 100_000;
const MOST_SHAPES = 3000;
const MOST_OPERATORS = 600_000;
/** In points. A shape that is thicker than this both ways is no part of a line of text. */
const THICKEST = 40;
const IDENTITY = [1, 0, 0, 1, 0, 0];
/** How many numbers follow each of a path's commands: move, line, cubic curve, quadratic curve and close. */
const PATH_ARGUMENTS = [2, 2, 6, 4, 0];
/** As a path: a move to one corner, and a line to the other. */
const UNIT_SQUARE = [0, 0, 0, 1, 1, 1];
const FILL_AND_STROKE = 2;
const FAILED_FONT = new Font({});

export async function readDrawing(page: PDFPageProxy, resources: Resources): Promise<Drawing> {
  const interpreter = new Interpreter(page, resources);
  let reading = Promise.resolve();
  // pdf.js would keep every operator until the page ends, which for a map takes gigabytes. They are taken as they come.
  const receiver = page as unknown as { _renderPageChunk(chunk: Operators, state: unknown): void };
  const store = receiver._renderPageChunk.bind(page);
  await new Promise((resolve, reject) => {
    receiver._renderPageChunk = (chunk, state) => {
      reading = reading.then(() => interpreter.run(chunk));
      reading.catch(reject);
      store({ ...chunk, length: 0 }, state);
    };
    page.getOperatorList().then(resolve, reject);
  });
  await reading;
  return interpreter.drawing;
}

interface State {
  matrix: number[];
  textMatrix: number[];
  lineMatrix: number[];
  /** Undefined if it could not be loaded. */
  font?: Font;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
  mode: number;
}

const INITIAL: State = {
  matrix: IDENTITY,
  textMatrix: IDENTITY,
  lineMatrix: IDENTITY,
  fontSize: 0,
  charSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
  rise: 0,
  mode: 0,
};

const SETTINGS: Readonly<Record<number, 'charSpacing' | 'wordSpacing' | 'leading' | 'rise' | 'mode'>> = {
  [OPS.setCharSpacing]: 'charSpacing',
  [OPS.setWordSpacing]: 'wordSpacing',
  [OPS.setLeading]: 'leading',
  [OPS.setTextRise]: 'rise',
  [OPS.setTextRenderingMode]: 'mode',
};

class Interpreter {
  readonly drawing: Drawing = { glyphs: [], shapes: [], isEmpty: true };
  #state = { ...INITIAL };
  readonly #saved: State[] = [];
  /** For each open section of marked content, whether it is hidden. */
  readonly #hidden: boolean[] = [];
  #spaced = false;
  #operators = 0;
  #previous: number | undefined;

  constructor(
    private readonly page: PDFPageProxy,
    private readonly resources: Resources,
  ) {}

  async run({ fnArray, argsArray }: Operators): Promise<void> {
    this.#operators += fnArray.length;
    checkElements(this.#operators, MOST_OPERATORS);
    for (const [index, operator] of fnArray.entries()) {
      const args = argsArray[index];
      const font = operator === OPS.setGState ? Object.fromEntries(args[0]).Font : operator === OPS.setFont && args;
      if (font) Object.assign(this.#state, { font: await this.#font(font[0]), fontSize: font[1] });
      else this.#apply(operator, args);
      this.#previous = operator;
    }
  }

  async #font(id: string): Promise<Font | undefined> {
    const { fonts } = this.resources;
    if (!fonts.has(id)) {
      // In the place of a font that failed, pdf.js keeps its error message.
      const loaded = await new Promise<LoadedFont | string>((resolve) => this.page.commonObjs.get(id, resolve));
      fonts.set(id, typeof loaded === 'string' ? undefined : new Font(loaded));
    }
    return fonts.get(id);
  }

  #apply(operator: number, args: Operators['argsArray'][number]): void {
    const state = this.#state;
    const setting = SETTINGS[operator];
    if (setting) state[setting] = args[0];
    const isHidden = this.#hidden.at(-1) ?? false;
    switch (operator) {
      case OPS.save:
      case OPS.paintFormXObjectBegin:
        this.#saved.push({ ...state });
        if (args?.[0]) state.matrix = Util.transform(state.matrix, args[0]);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        // pdf.js has been told to leave pictures out, so all that shows of one is the transform that placed it.
        if (this.#previous === OPS.transform && !isHidden) this.#addPath(UNIT_SQUARE);
        this.#state = this.#saved.pop() ?? state;
        break;
      case OPS.beginAnnotation:
        this.#state = { ...INITIAL, matrix: Util.transform(args[2], args[3]) };
        break;
      case OPS.transform:
        state.matrix = Util.transform(state.matrix, args);
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
        this.#hidden.push(isHidden || (args[0] === 'OC' && !this.resources.isVisible(args[1])));
        break;
      case OPS.endMarkedContent:
        this.#hidden.pop();
        break;
      case OPS.setHScale:
        state.stretch = args[0] / 100;
        break;
      case OPS.beginText:
      case OPS.setTextMatrix:
        state.textMatrix = state.lineMatrix = args?.[0] ?? IDENTITY;
        break;
      case OPS.setLeadingMoveText:
        state.leading = -args[1];
        this.#moveLine(args[0], args[1]);
        break;
      case OPS.moveText:
        this.#moveLine(args[0], args[1]);
        break;
      case OPS.nextLine:
        this.#moveLine(0, -state.leading);
        break;
      case OPS.showText:
        this.#showText(args[0], isHidden);
        break;
      case OPS.constructPath:
        if (args[0] !== OPS.endPath && !isHidden) this.#addPath(args[1][0] ?? []);
    }
  }

  #moveLine(x: number, y: number): void {
    this.#state.textMatrix = this.#state.lineMatrix = Util.transform(this.#state.lineMatrix, [1, 0, 0, 1, x, y]);
  }

  /** A number among the glyphs moves the next one back, in thousandths of an em. */
  #showText(shown: readonly (LoadedGlyph | number)[], isHidden: boolean): void {
    const {
      matrix,
      textMatrix,
      font = FAILED_FONT,
      fontSize,
      charSpacing,
      wordSpacing,
      stretch,
      rise,
      mode,
    } = this.#state;
    const glyphs =
      font === FAILED_FONT ? [{ unicode: UNKNOWN, originalCharCode: 0, width: 500, isSpace: false }] : shown;
    const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = Util.transform(matrix, textMatrix);
    const unit = Math.hypot(a, b) * Math.sign(fontSize);
    const angle = Math.round((Math.atan2(b * fontSize, a * fontSize) * 180) / Math.PI);
    const size = Math.abs((fontSize * (a * d - b * c)) / unit) * emOf(font, glyphs);
    // Even spacing between all the letters of a word parts none of them.
    const tracking = glyphs.length > 3 && Math.abs(charSpacing / fontSize) < 0.4 ? charSpacing : 0;
    let along = 0;
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        along -= (glyph / 1000) * fontSize * stretch;
        continue;
      }
      const advance = glyph.width * font.scale * fontSize;
      const text = font.textOf(glyph);
      if (text.trim() && size > 0 && !isHidden) {
        const [x, y] = [a * along + c * rise + e, b * along + d * rise + f];
        const width = (advance + tracking) * stretch * unit;
        const isThickened = mode === FILL_AND_STROKE;
        this.drawing.glyphs.push({ text, x, y, angle, width, size, font, isThickened, spaced: this.#spaced });
      }
      this.#spaced = !text.trim();
      along += (advance + charSpacing + (glyph.isSpace ? wordSpacing : 0)) * stretch;
    }
    checkElements(this.drawing.glyphs.length, MOST_GLYPHS);
    this.#state.textMatrix = Util.transform(textMatrix, [1, 0, 0, 1, along, 0]);
  }

  #addPath(path: ArrayLike<number>): void {
    const { shapes } = this.drawing;
    this.drawing.isEmpty = false;
    if (shapes.length >= MOST_SHAPES) return;
    const boxes: Box[] = [];
    for (let at = 0; at < path.length && boxes.length <= MOST_SHAPES; ) {
      const command = path[at++] ?? 0;
      if (command === 0) boxes.push([Infinity, Infinity, -Infinity, -Infinity]);
      for (const end = at + (PATH_ARGUMENTS[command] ?? 0); at < end; at += 2) {
        const [x, y] = [path[at], path[at + 1]];
        Util.axialAlignedBoundingBox([x, y, x, y], this.#state.matrix, boxes.at(-1) ?? []);
      }
    }
    shapes.push(...boxes.filter(([left, bottom, right, top]) => Math.min(right - left, top - bottom) < THICKEST));
  }
}

/** A bitmap font may be scaled so that its stated size is nothing like an em. Then an em is about two letters wide. */
function emOf(font: Font, glyphs: readonly (LoadedGlyph | number)[]): number {
  if (!font.isType3) return 1;
  const widths = glyphs.flatMap((glyph) => (typeof glyph === 'number' ? [] : [glyph.width * font.scale]));
  const mean = widths.reduce((sum, width) => sum + width, 0) / widths.length;
  font.em ??= mean > 2 || mean < 0.1 ? Math.abs(2 * mean) : 1;
  return font.em;
}
