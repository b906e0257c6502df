/** Plain text has no raised or lowered type, and "10³" must not turn into "103". */

const PLAIN = '0123456789+-−';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋';

/** Raised `text` as it should follow `before`: a power keeps its height, and a footnote's mark goes. */
export function superscript(text: string, before: string): string {
  const end = before.slice(-4);
  const isMark = /^\s*[\d*†‡][\d*†‡,–\s]*$/.test(text) && /(\p{Ll}{3}|[.,;:?!"”’])$/u.test(end);
  return isMark || /^\s*\[[^\]]*\]\s*$/.test(text) ? '' : shift(text, RAISED);
}

export function subscript(text: string): string {
  return shift(text, LOWERED);
}

function shift(text: string, alphabet: string): string {
  return /^[\d+\-−\s]+$/.test(text) ? text.replace(/\S/g, (sign) => alphabet.charAt(PLAIN.indexOf(sign))) : text;
}
