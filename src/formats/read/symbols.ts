/** Fonts that draw other signs in the places of letters, and characters that mean nothing without their font. */

import { codePoint } from 'dingbat-to-unicode';
import { unreadableMark } from '../../text/structure.ts';

export type SymbolFont = 'Symbol' | 'Wingdings' | 'Wingdings 2' | 'Wingdings 3' | 'Webdings';

/** Stands for a character whose meaning is not known. */
export const UNKNOWN = '\ufffd';

/** A list's bullet, as it is typed or drawn from a font. */
export const BULLET = /^\s*(?:[•◦▪▫■□●○‣⁃·∙◆◇❖❑❒➢➣➤►▶✓✔☐☑★⚫◼⬝⬩⧫⮚⮞\u{1f780}-\u{1f7ff}]|[\p{Co}\ufffd](?=\s))\s*/u;

/** Few fonts have the code points that Unicode gives to Wingdings' own arrows and ticks. */
const EVERYDAY: Readonly<Record<string, string>> = {
  '🡨': '←',
  '🡪': '→',
  '🡩': '↑',
  '🡫': '↓',
  '🡸': '←',
  '🡺': '→',
  '🡹': '↑',
  '🡻': '↓',
  '⮚': '➢',
  '🗶': '✗',
  '🗷': '☒',
  '🗹': '☑',
  ϕ: 'φ',
};

/** Takes a font's name as Word, CSS or a PDF gives it: "Symbol", "ABCDEF+SymbolMT", "Wingdings-Regular". */
export function symbolFont(name = ''): SymbolFont | undefined {
  const match =
    /^["']?(?:[A-Z]{6}\+)?(?:(symbol ?(?:mt|ps)?|standardsym\w*)|(webdings)|wingdings[ -]?([23])?)(?:$|[-,"'])/i.exec(
      name,
    );
  if (!match) return undefined;
  if (match[1] || match[2]) return match[1] ? 'Symbol' : 'Webdings';
  return match[3] ? (`Wingdings ${match[3]}` as SymbolFont) : 'Wingdings';
}

/** Such a font's characters are stored as their codes, from 0x21 to 0xFF, or as the same plus 0xF000. */
export function fromSymbolFont(text: string, font: SymbolFont | undefined): string {
  if (!font) return text;
  return text.replace(/[!-~\u00a1-\u00ff\uf020-\uf0ff]/g, (character) => {
    const sign = codePoint(font, character.charCodeAt(0) & 0xff)?.string ?? UNKNOWN;
    return EVERYDAY[sign] ?? sign;
  });
}

/** Gives the plain letters for the italic and bold ones that equations are set in, and marks what has no meaning. */
export function readableCharacters(text: string): string {
  return text
    .replace(/[\u{1d400}-\u{1d7ff}ℎ]/gu, (letter) => letter.normalize('NFKC'))
    .replace(/[\p{Co}\ufffd]+(?: [\p{Co}\ufffd]+)*/gu, (lost) => unreadableMark(lost.length > 3 ? 'text' : 'symbol'));
}
