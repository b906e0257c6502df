/** The variants of an answer that follow from its letters alone. Moodle and Canvas match what is typed literally. */

import { respelled } from '../english/numbers.ts';
import { distinct } from './typed-text.ts';

const KEYS = new Map(
  Object.entries({
    '‐‑‒–—−': '-',
    '‘’ʼ′': "'",
    '“”„″': '"',
    '⁄÷': '/',
    '×': 'x',
    '·⋅': '*',
    '≤': '<=',
    '≥': '>=',
    '≈': '~',
    '±': '+/-',
    '√': 'sqrt',
    μ: 'u',
    ß: 'ss',
    æ: 'ae',
    Æ: 'Ae',
    œ: 'oe',
    Œ: 'Oe',
    ø: 'o',
    Ø: 'O',
    ł: 'l',
    Ł: 'L',
    đð: 'd',
    ı: 'i',
    α: 'alpha',
    β: 'beta',
    γ: 'gamma',
    δΔ: 'delta',
    θ: 'theta',
    λ: 'lambda',
    π: 'pi',
    σ: 'sigma',
    Ω: 'ohms',
  }).flatMap(([characters, keys]) => Array.from(characters, (character) => [character, keys] as const)),
);

const RAISED = /(\d?)([⁰¹²³⁴-⁹⁺⁻ⁿ]+)/g;

/** `power` opens a raised run. After a digit it is always "^", since 10³ is not 103. */
function typed(text: string, power: '^' | ''): string {
  return text
    .replace(RAISED, (_, digit: string, raised: string) => `${digit}${digit ? '^' : power}${raised}`)
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .normalize('NFC')
    .replace(/[^ -~]/g, (character) => KEYS.get(character) ?? character);
}

function withoutDegreeSigns(text: string): string[] {
  return [' ', '', ' degrees '].map((word) => text.replace(/ ?° ?/g, word).trim());
}

/** The ways to write one wording, starting with itself. */
export function spellings(text: string): string[] {
  const onKeyboard = [typed(text, ''), typed(text, '^')].flatMap((each) => [each, ...withoutDegreeSigns(each)]);
  const others = onKeyboard.flatMap((each) => [
    each.includes('%') ? each.replace(/ ?%/g, ' percent') : each.replace(/ per ?cent\b/g, '%'),
    each.replace(/(?<=\p{L}{2})-(?=[\p{L}\d])|(?<=\p{L})-(?=\p{L}{2})/gu, ' '),
  ]);
  return distinct([text, ...onKeyboard, ...others]);
}

/** A capital "A" may be no article: "A minor". */
export function withoutArticle(text: string): string {
  return text.replace(/^(?:[Tt]he|an?) +(?=[\p{L}\d])/u, '');
}

/** The answer itself, and then without its article, with its number written the other way, and respelt. */
export function plainVariants(answer: string): string[] {
  // Nobody spells out the number in "−40 °C" or "3 × 10⁸".
  const isWords = /^[\p{L}\d ,]+$/u.test(answer);
  const wordings = [answer, withoutArticle(answer)].flatMap((each) => [each, (isWords && respelled(each)) || each]);
  return distinct(distinct(wordings).flatMap(spellings));
}
