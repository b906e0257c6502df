/** Fonts that draw other signs in the places of letters, and characters that mean nothing without their font. */

import { codePoint } from 'dingbat-to-unicode';
import { unreadableMark } from '../../text/structure.ts';

export type SymbolFont = 'Symbol' | 'Wingdings' | 'Wingdings 2' | 'Wingdings 3' | 'Webdings' | 'Zapf Dingbats';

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
  if (/zapf ?dingbats|monotype ?sorts/i.test(name)) return 'Zapf Dingbats';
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
    const code = character.charCodeAt(0) & 0xff;
    const sign = (font === 'Zapf Dingbats' ? zapfDingbat(code) : codePoint(font, code)?.string) ?? UNKNOWN;
    return EVERYDAY[sign] ?? sign;
  });
}

/** Unicode's block of dingbats is this font in order, but for signs that it had already. */
function zapfDingbat(code: number): string | undefined {
  const earlier = '☎☛☞★●■▲▼◆◗→↔↕'['%*+Hlnstuw\xd5\xd6\xd7'.indexOf(String.fromCharCode(code))];
  if (earlier || (code > 0x7e && code < 0xb6)) return earlier;
  return String.fromCharCode(code + (code < 0x7f ? 0x26e0 : 0x26c0));
}

/** In the place of the italic and bold letters that Unicode has for equations. */
export function withPlainLetters(text: string): string {
  return text.replace(/[\u{1d400}-\u{1d7ff}ℎ]/gu, (letter) => letter.normalize('NFKC'));
}

/** Marks the characters that mean nothing. */
export function markUnknown(text: string): string {
  return text.replace(/[\p{Co}\ufffd](?: ?[\p{Co}\ufffd]){0,500}/gu, (lost) =>
    unreadableMark([...lost].length > 3 ? 'text' : 'symbol'),
  );
}
