/** Plain text has no raised or lowered type, and "10³" must not turn into "103". */

function alphabet(plain: string, shifted: string): ReadonlyMap<string, string> {
  return new Map([...plain].map((character, index) => [character, shifted.charAt(index)]));
}

const RAISED = alphabet('0123456789+−=()abcdefghijklmnoprstuvwxyz', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ');
const LOWERED = alphabet('0123456789+−=()aehijklmnoprstuvx', '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ');

/** Signs that stand high of themselves, and punctuation that was raised by accident. */
const UNSHIFTED = /^[*†‡′″'’”°º™®©.,;:⁰¹²³⁴-⁹⁺⁻₀-₉]+$/;

export function superscript(text: string): string {
  return shift(text.replace(/^∘$/, '°').replace(/^TM$/, '™'), RAISED, '^');
}

export function subscript(text: string): string {
  return shift(text, LOWERED, '_');
}

function shift(text: string, shifted: ReadonlyMap<string, string>, sign: string): string {
  const body = text.trim();
  if (!body || UNSHIFTED.test(body)) return text;
  const start = text.indexOf(body);
  const [, value = '', stop = ''] = /^(.+?)([.,;:]?)$/s.exec(body) ?? [];
  const tight = value.replace(/[-‐‑‒–—]/g, '−').replace(/ ?([+−=]) ?/g, '$1');
  const characters = [...tight].map((character) => shifted.get(character));
  const written = characters.every(Boolean) ? characters.join('') : `${sign}(${tight})`;
  return text.slice(0, start) + written + stop + text.slice(start + body.length);
}
