/** Writes mathematics on one line, with brackets wherever a fraction bar or a root sign did the grouping. */

import { subscript, superscript } from '../superscripts.ts';
import { withPlainLetters } from '../symbols.ts';

export interface Expression {
  readonly text: string;
  /** A `prefix` is a function's name or a sign such as ∑, which applies to what follows. */
  readonly kind?: 'fraction' | 'root' | 'operator' | 'prefix';
}

/** Thrown for what has no faithful form on one line. */
export class NotationError extends Error {}

const RELATION = /^[=≠≈≡≅∼<>≤≥∝→←↔⇒⇐⇔⇌⇄⟶⟹⟺∈∉⊂⊆]/;
const OPERATOR = /^[+−±∓]$/;
const PREFIX = /^(?:(?:arc)?(?:sin|cos|tan)h?|cot|sec|csc|log|ln|exp|lim|[∑∏∫∬∮])$/;
const OPENS_OPERAND = /^[\p{L}\p{N}(√∛∜]/u;
const NUMERIC_FRACTION = /^\d+\/\d+$/;
const ONE_FACTOR = /^(?:\d+(?:[.,]\d+)*|[dΔ∂]?\p{L}|\p{Ll}{3,}|\(\))[\p{No}\p{Lm}\p{M}⁺⁻′!°]*$/u;

/** The text of an equation, or undefined if it cannot be read. */
export function written(read: () => Expression): string | undefined {
  try {
    return read().text.replace(/\s+/g, ' ');
  } catch (error) {
    if (error instanceof NotationError) return undefined;
    throw error;
  }
}

/** A number, a name or a sign. */
export function token(typed: string): Expression {
  const text = withPlainLetters(typed)
    .replace(/[\u200b\u2061-\u2064]/g, '')
    .replace(/^-$/, '−');
  if (PREFIX.test(text)) return { text, kind: 'prefix' };
  return RELATION.test(text) || OPERATOR.test(text) ? { text, kind: 'operator' } : { text };
}

export function row(all: readonly Expression[]): Expression {
  const parts = all.filter((part) => part.text);
  if (parts.length === 1 && parts[0]) return parts[0];
  const texts = parts.map(({ text, kind }, index) => {
    const previous = parts[index - 1];
    const [before, after] = [previous?.text.slice(-2) ?? '', parts[index + 1]?.text.slice(0, 2) ?? ''];
    if (kind === 'fraction') return placeFraction(text, before, after);
    if (kind === 'root') return /^[\p{L}\p{N}]/u.test(after) && !text.endsWith(')') ? `${text} ` : text;
    if (kind === 'prefix') return `${/\p{L}$/u.test(before) ? ' ' : ''}${text}${/^[\p{L}\d]/u.test(after) ? ' ' : ''}`;
    if (kind !== 'operator') return text;
    const isBinary = previous && after && previous.kind !== 'operator' && !/[([{,×⋅÷/]\s?$/.test(before);
    return isBinary || RELATION.test(text) ? `${previous ? ' ' : ''}${text}${after ? ' ' : ''}` : text;
  });
  return { text: texts.join('') };
}

function placeFraction(text: string, before: string, after: string): string {
  const [follows, leads] = [/[\p{L}\p{N})]$/u.test(before), OPENS_OPERAND.test(after)];
  const isMixed = /\d$/.test(before);
  const mayStandBare = NUMERIC_FRACTION.test(text) && (isMixed || !/^[\d(]/.test(after));
  if (/[÷/]\s?$/.test(before) || /^[!/]/.test(after) || ((follows || leads) && !mayStandBare)) return `(${text})`;
  return `${follows ? ' ' : ''}${text}${leads ? ' ' : ''}`;
}

/** The text with each bracketed group emptied. */
function outsideBrackets(text: string): string {
  let depth = 0;
  return text.replace(/[([]|[)\]]|[^()[\]]+/g, (piece) => {
    if (piece === '(' || piece === '[') return depth++ === 0 ? '(' : '';
    if (piece === ')' || piece === ']') return --depth === 0 ? ')' : '';
    return depth === 0 ? piece : '';
  });
}

function filled({ text }: Expression): string {
  if (!text.trim()) throw new NotationError();
  return text.trim();
}

function asFactor(expression: Expression): string {
  const text = filled(expression);
  return ONE_FACTOR.test(outsideBrackets(text)) ? text : `(${text})`;
}

export function fraction(numerator: Expression, denominator: Expression): Expression {
  const top = filled(numerator);
  const isCompound = /.[\s+−±/÷]/.test(outsideBrackets(top));
  return { text: `${isCompound ? `(${top})` : top}/${asFactor(denominator)}`, kind: 'fraction' };
}

/** One above the other with no bar, as in a binomial coefficient. */
export function stack(top: Expression, bottom: Expression): Expression {
  return { text: `${top.text} choose ${bottom.text}` };
}

export function root(radicand: Expression, degree?: Expression): Expression {
  const index = degree?.text.trim() || '2';
  const sign = { 2: '√', 3: '∛', 4: '∜' }[index] ?? ` ${superscript(index)}√`;
  const body = asFactor(radicand);
  // "√x²" would not show whether the square is under the sign.
  return { text: sign + (/[\p{No}\p{Lm}]$/u.test(body) ? `(${body})` : body), kind: 'root' };
}

export function scripted(base: Expression, lower?: Expression, upper?: Expression): Expression {
  const isGrouped = base.kind === 'fraction' || base.kind === 'root' || (upper && /[⁰¹²³⁴-⁹ⁿ]$/.test(base.text));
  const scripts = subscript(lower?.text.trim() ?? '') + superscript(upper?.text.trim() ?? '');
  return isGrouped ? { text: `(${base.text})${scripts}` } : { ...base, text: base.text + scripts };
}

/** Scripts before their base, as on an isotope: ¹⁴₆C. */
export function prescripted(base: Expression, lower?: Expression, upper?: Expression): Expression {
  return { text: superscript(upper?.text.trim() ?? '') + subscript(lower?.text.trim() ?? '') + base.text };
}

const COMBINING: Readonly<Record<string, string>> = {
  '‾': '\u0305',
  '¯': '\u0305',
  ˉ: '\u0305',
  '―': '\u0305',
  _: '\u0305',
  '^': '\u0302',
  ˆ: '\u0302',
  '~': '\u0303',
  '˜': '\u0303',
  '˙': '\u0307',
  '.': '\u0307',
  '¨': '\u0308',
  '→': '\u20d7',
};

/** What stands above and below a base: an accent, a brace or limits. */
export function underOver(base: Expression, under?: Expression, over?: Expression): Expression {
  const accent = /^\p{M}$/u.test(over?.text ?? '') ? over?.text : COMBINING[over?.text ?? ''];
  // A bar covers every digit of a recurring decimal.
  if (accent && !under)
    return { text: accent === '\u0305' ? base.text.replace(/\S/gu, `$&${accent}`) : base.text + accent };
  const [lower, upper] = [under, over].map((limit) => (/^[⏞⏟︷︸_‾]$/.test(limit?.text ?? '') ? undefined : limit));
  return scripted(base, lower, upper);
}

export function fenced(open: string, parts: readonly Expression[], separator: string, close: string): Expression {
  return { text: open + parts.map(({ text }) => text.trim()).join(separator) + close };
}

/** A matrix, or equations set one under another and aligned on their signs. */
export function table(rows: readonly (readonly Expression[])[]): Expression {
  const lines = rows.map((cells) =>
    cells
      .map(({ text }) => text.trim())
      .filter(Boolean)
      .map((text, index) => (index === 0 ? text : `${RELATION.test(text) ? '' : ','} ${text}`))
      .join(''),
  );
  return { text: lines.filter(Boolean).join('; ') };
}
