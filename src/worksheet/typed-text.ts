/** Text from the worksheet's fields, made fit to print and to compare. */

export function isFilled(text: string): boolean {
  return printable(text) !== '';
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Without the characters that XML forbids and that no program shows. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufeff\ufffe\uffff]/gu, '')
    .trim();
}

/** Chemical symbols and genotypes, where capitals carry the meaning: "Co" is not "CO", nor "Bb" "bb". */
const CASE_MATTERS = /^(?:[a-z]{1,2}|(?:([a-z])\1)+)$/i;

/** Equal for two answers that a student would read as the same. */
export function comparable(text: string): string {
  const plain = oneLine(printable(text)).normalize();
  return CASE_MATTERS.test(plain) ? plain : plain.toLowerCase();
}

export function isSameAnswer(a: string, b: string): boolean {
  return a === b || comparable(a) === comparable(b);
}

/** The first of each set of answers that read the same. */
export function distinct(texts: readonly string[]): string[] {
  const keys = texts.map(comparable);
  return texts.filter((_, place) => keys.indexOf(keys[place] ?? '') === place);
}
