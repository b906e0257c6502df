import { isOrdinaryWord } from './casing.ts';
import { FUNCTION_WORDS } from './english.ts';

/** Names say nothing of a text's language, so capitalised words are left out unless there are no others. */
export function looksEnglish(text: string): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if ((text.match(/\p{Script=Latin}/gu)?.length ?? 0) < letters / 2) return false;
  const all: string[] = text.normalize('NFC').match(/\p{L}{2,}/gu) ?? [];
  const lower = all.filter((word) => /^\p{Ll}/u.test(word));
  const words = lower.length > 0 ? lower : all.map((word) => word.toLowerCase());
  if (words.length < 4) return true;
  const share = (test: (word: string) => boolean): number => words.filter(test).length / words.length;
  const grammar = share((word) => FUNCTION_WORDS.has(word));
  return grammar >= 0.2 || grammar + share((word) => word.length > 3 && isOrdinaryWord(word)) >= 0.5;
}
