/** The few facts about English words that the rules for sentences, spelling and matching lean on. */

function set(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

export const QUESTION_WORDS = set('who whom whose what which when where why how');

export const AUXILIARIES = set(`am is are was were be been being do does did has have had can could will would shall
  should may might must`);

export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...QUESTION_WORDS,
  ...AUXILIARIES,
  ...set(`a an the this that these those each every all any both some many much most more other another such no not
    he she it they we you him her them me his hers its their our your my there here and or but nor so yet if as
    because although though while whereas since unless until than then thus however also once later today now of in
    on at to for from by with without within into onto over under about above below between among through during
    before after against across along around near upon toward towards despite like unlike per s t`),
]);

/** Lower-case words without their accents. A number keeps its separators. */
export function wordsOf(text: string): string[] {
  // Normalising makes plain digits of an exponent or a fraction, and 10³ must not become 103.
  const parted = text.replace(/(?<=\d)(?=\p{No})/gu, ' ');
  const plain = parted.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/\d+(?:[.,]\d+)+|[\p{L}\p{N}]+/gu) ?? [];
}

/** The words that carry a text's meaning, with plurals and tenses roughly folded together. */
export function termsOf(text: string): Set<string> {
  const content = wordsOf(text).filter((word) => !FUNCTION_WORDS.has(word));
  return new Set(content.map((word) => word.replace(/(?<=\p{L}{3})(?:ing|ed|es|s|e)$/u, '')));
}

/** SQuAD's measure of how far two answers agree, from 0 to 1. */
export function wordF1(a: string, b: string): number {
  const [ours = [], theirs = []] = [a, b].map((text) => wordsOf(text).filter((word) => !/^(?:an?|the)$/.test(word)));
  const total = ours.length + theirs.length;
  const shared = ours.filter((word) => theirs.includes(word) && theirs.splice(theirs.indexOf(word), 1));
  return total === 0 ? 0 : (2 * shared.length) / total;
}
