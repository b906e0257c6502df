import { FUNCTION_WORDS, wordsOf } from '../../text/english.ts';

/** Whether a question has a capitalised word after its first, or a number, that the passage lacks. */
export function inventsName(question: string, passage: string): boolean {
  const present = new Set(wordsOf(passage));
  const named = wordsOf(question.match(/(?<=\s["“(]?)\p{Lu}[\p{L}\p{M}]+|\d[\p{L}\d.,]*/gu)?.join(' ') ?? '');
  return named.some((word) => !present.has(word) && !FUNCTION_WORDS.has(word));
}
