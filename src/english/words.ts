/** Compares wordings without a tagger: which words carry meaning, and when two are the same word. */

import { FUNCTION_WORDS, wordsOf } from '../text/english.ts';

const ALSO_SMALL = /^(?:one|own|same|very|only|just|up|down|out|off|us|having|throughout|towards)$/;

/** Drops the ending that number or tense adds. The result is only for comparing. */
export function stem(word: string): string {
  if (word.length <= 3 || /\d/.test(word)) return word;
  const singular = word.replace(/ies$/, 'y').replace(/(?<![sui])s$/, '');
  const root = singular.replace(/(?<=...)ied$/, 'y').replace(/(?<=...)(?:ing|ed|e)$/, '');
  return root.replace(/([^aeiou])\1$/, '$1');
}

export function isSmallWord(word: string): boolean {
  return FUNCTION_WORDS.has(word) || ALSO_SMALL.test(word);
}

/** The stems of the words that carry meaning, in order. */
export function keyWords(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !isSmallWord(word))
    .map(stem);
}

/** Equal for wordings that differ only in case, number, punctuation or small words. */
export function stemKey(text: string): string {
  return keyWords(text).join(' ') || wordsOf(text).join(' ') || text.trim();
}

/** The share of `words` that `others` holds too. */
export function shareIn(words: readonly string[], others: Iterable<string>): number {
  const held = new Set(others);
  return words.length ? words.filter((word) => held.has(word)).length / words.length : 0;
}

/** Whether `text` holds `phrase`, give or take case, endings and small words. */
export function mentions(text: string, phrase: string): boolean {
  const read = keyWords(phrase).length ? keyWords : wordsOf;
  const wanted = read(phrase).join(' ');
  return wanted !== '' && ` ${read(text).join(' ')} `.includes(` ${wanted} `);
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}
