/** What a glyph means. pdf.js's answer is right unless the font is a symbol font, or does not say what it draws. */

import { normalizeUnicode } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { fromSymbolFont, type SymbolFont, symbolFont, UNKNOWN, withPlainLetters } from '../symbols.ts';

/** The parts that are used of pdf.js's own objects, for which it has no types. */
export interface LoadedFont {
  readonly name?: string;
  readonly fontMatrix?: readonly number[];
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly composite?: boolean;
  readonly missingFile?: boolean;
  readonly isType3Font?: boolean;
  readonly toUnicode?: { readonly firstChar?: number };
}

export interface LoadedGlyph {
  readonly unicode: string;
  readonly originalCharCode: number;
  readonly width: number;
  readonly isSpace: boolean;
}

const BOLD = /bold|black|heavy|demi|-medi\b|CMBX|SFBX/i;
const ITALIC = /ital|oblique|-\w*It\b|CMTI|SFTI/i;
/** Where TeX's bitmap fonts keep their ligatures and dashes, in its older and its newer encoding. */
const TEX_CODES: Readonly<Record<number, string>> = {
  11: 'ff',
  12: 'fi',
  13: 'fl',
  14: 'ffi',
  15: 'ffl',
  16: '“',
  17: '”',
  21: '–',
  22: '—',
  27: 'ff',
  28: 'fi',
  29: 'fl',
  30: 'ffi',
  31: 'ffl',
};

export class Font {
  readonly name: string;
  readonly bold: boolean;
  readonly italic: boolean;
  /** From a glyph's width to ems. */
  readonly scale: number;
  readonly isType3: boolean;
  readonly #loaded: LoadedFont;
  readonly #symbols: SymbolFont | undefined;
  /** Its codes are the numbers of its glyphs, and pdf.js can only guess that they are Unicode. */
  readonly #hasNoMap: boolean;
  #hasDrawnSpace = false;
  #hasDrawnControl = false;
  /** For a bitmap font, an em as a multiple of its stated size, once some of its text has been seen. */
  em: number | undefined;

  constructor(loaded: LoadedFont) {
    this.#loaded = loaded;
    this.name = loaded.name ?? '';
    this.bold = Boolean(loaded.bold) || BOLD.test(this.name);
    this.italic = Boolean(loaded.italic) || ITALIC.test(this.name);
    this.scale = loaded.fontMatrix?.[0] ?? 0.001;
    this.isType3 = Boolean(loaded.isType3Font);
    this.#symbols = symbolFont(this.name);
    this.#hasNoMap = Boolean(loaded.composite) && loaded.toUnicode?.firstChar !== undefined;
  }

  /** The guess is believed only of a font whose text so far has spaces in it, and no control characters. */
  get isGarbled(): boolean {
    return this.#hasNoMap && !this.#symbols && (this.#hasDrawnControl || !this.#hasDrawnSpace);
  }

  textOf({ unicode, originalCharCode: code, width }: LoadedGlyph): string {
    if (this.name.endsWith('OpenSymbol')) return fromOpenSymbol(unicode, width);
    const isGuessed = unicode === String.fromCharCode(code);
    if (this.#symbols) return this.#symbol(unicode, code, isGuessed);
    if (isGuessed && this.isType3 && code < 32) return TEX_CODES[code] ?? UNKNOWN;
    if (unicode === '\x7f') return '•'; // ReportLab's code for its bullets.
    this.#hasDrawnSpace ||= unicode === ' ';
    if (!/[^\P{Cc}\s]/u.test(unicode)) return withPlainLetters(normalizeUnicode(unicode));
    this.#hasDrawnControl = true;
    return UNKNOWN;
  }

  #symbol(unicode: string, code: number, isGuessed: boolean): string {
    const { composite, missingFile } = this.#loaded;
    if (/[\uf020-\uf0ff]/.test(unicode)) return fromSymbolFont(unicode, this.#symbols);
    if (this.#hasNoMap) return code === 3 ? ' ' : UNKNOWN;
    // Signs that Symbol has are taken at their word. Latin letters it has not, so they are its codes.
    if (this.#symbols === 'Symbol' && /[×÷µ¬®©]/.test(unicode)) return normalizeUnicode(unicode);
    // For a Wingdings that is not embedded, pdf.js gives the signs of another font.
    const isOwnCode = !composite && missingFile && this.#symbols !== 'Symbol';
    const isRight = this.#symbols === 'Symbol' && !isGuessed && !/[a-z]/i.test(unicode);
    return isRight
      ? normalizeUnicode(unicode)
      : fromSymbolFont(isOwnCode ? String.fromCharCode(code) : unicode, this.#symbols);
  }
}

/**
 * LibreOffice draws both Symbol and Wingdings with this font where they are not installed, and keeps their codes. Of
 * the codes that both use, Symbol's are the narrower glyphs.
 */
function fromOpenSymbol(unicode: string, width: number): string {
  if (!/^[a-zA-Z\uf020-\uf0ff]$/.test(unicode)) return normalizeUnicode(unicode);
  const code = String.fromCharCode(unicode.charCodeAt(0) & 0xff);
  const isWingdings = /[\x9f\xa7\xa8\xd8\xdf-\xff]/.test(code) || (width > 750 && /[a-zJKL]/.test(code));
  return fromSymbolFont(unicode, isWingdings ? 'Wingdings' : 'Symbol');
}
