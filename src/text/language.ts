import { eld } from 'eld/extrasmall';
import { isOrdinaryWord } from './casing.ts';
import { FUNCTION_WORDS } from './english.ts';

export const NOT_ENGLISH = 'The model reads English, and this text seems to be in another language.';

/** The detector reads no more than this many characters of a text. */
const SAMPLE = 1000;
/** Capitalised words, with particles between them as in "Ludwig van Beethoven". */
const NAME =
  /\p{Lu}[\p{L}'’-]*(?:\s+(?:(?:v[ao]n|d[aeiou]|de[lnrs]|della|dos|l[ae]|bin|ibn|y)\s+){0,2}\p{Lu}[\p{L}'’-]*)*/gu;

/** English's score as a share of the best language's: 1 where it is the best. */
function closenessToEnglish(text: string): number {
  const scores = eld.detect(text).getScores();
  return (scores.en ?? 0) / Math.max(...Object.values(scores));
}

function isEnglishWord(word: string): boolean {
  return FUNCTION_WORDS.has(word) || (word.length > 2 && isOrdinaryWord(word));
}

/** Judges a text by its opening. A formula, or a word or two in Latin letters, is too little to refuse. */
export function looksEnglish(text: string): boolean {
  const sample = text.slice(0, SAMPLE).normalize('NFC');
  const words = sample.match(/\p{L}{2,}/gu) ?? [];
  const letters = words.join('');
  if (letters.replace(/\P{Script=Latin}/gu, '').length < letters.length / 2) return false;
  const closeness = closenessToEnglish(sample);
  if (words.length < 3 || closeness === 1) return true;

  // Foreign names outweigh the English around them. What is left without them is often too short for the detector alone.
  const rest = sample.replace(NAME, ' ').match(/\p{L}+/gu) ?? [];
  const isClose = closeness > 0.9 || closenessToEnglish(rest.join(' ')) === 1;
  if (rest.length === 0) return isClose;
  return rest.filter(isEnglishWord).length >= (isClose ? 0.6 : 0.8) * rest.length;
}
