/** Takes away the capitals that a word has only for starting a sentence, or for being in all capitals. */

import { FUNCTION_WORDS } from './english.ts';
import { LOWER_CASE_WORDS } from './lower-case-words.ts';
import { neighbourhood } from './paragraphs.ts';
import type { ParsedText } from './parsed-text.ts';
import { contains, type Span, textAt } from './span.ts';
import type { Token } from './tokenizer.ts';
import { wordsIn } from './window.ts';

const COMMON_ENDING = /(?:tion|sion|[aeoy]sis|ism|ity|ment|ness|ology|ous|plast|cyte|some|ase|phyll|ing|otic|ote)s?$/;
let listed: ReadonlySet<string> | undefined;

/** Whether English writes this word in lower case in the middle of a sentence. */
export function isOrdinaryWord(word: string): boolean {
  listed ??= new Set(LOWER_CASE_WORDS.split(/\s+/));
  return listed.has(word) || listed.has(word.replace(/s$/, '')) || (word.length > 7 && COMMON_ENDING.test(word));
}

function spelled(word: readonly Token[] | undefined): string {
  return word?.map((token) => token.text).join('') ?? '';
}

function isAllCaps(sentence: string): boolean {
  return !/\p{Ll}/u.test(sentence) && (sentence.match(/\p{Lu}{2,}/gu)?.length ?? 0) >= 2;
}

/** `seen` holds the words of the text nearby, as they are written in the middle of its sentences. */
function recased(word: string, seen: ReadonlySet<string>): string {
  const lower = word.toLowerCase();
  const title = word.slice(0, 1) + lower.slice(1);
  if (word === 'I' || (word === title && seen.has(title) && !seen.has(lower) && !FUNCTION_WORDS.has(lower)))
    return word;
  if (FUNCTION_WORDS.has(lower) || seen.has(lower) || isOrdinaryWord(lower)) return lower;
  const isAcronym = word.length <= 3 || !/[aeiouy]/.test(lower) || seen.has(word);
  return isAcronym && !seen.has(title) ? word : title;
}

function wordsMidSentence(text: string, spans: readonly Span[]): Set<string> {
  const mixedCase = spans.map((span) => textAt(text, span)).filter((sentence) => !isAllCaps(sentence));
  return new Set(mixedCase.flatMap((sentence) => sentence.match(/(?<=[\p{L}\d,;]\s{1,3})[\p{L}\p{M}]+/gu) ?? []));
}

export function sentencesNear(parsed: ParsedText, tokens: readonly Token[]): Span[] {
  return parsed.sentencesAt(neighbourhood(parsed.text, { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 }));
}

/** The same tokens, each spelled as it would be in the middle of a sentence. `spans` are the sentences near them. */
export function midSentence(text: string, tokens: readonly Token[], spans: readonly Span[]): Token[] {
  const seen = wordsMidSentence(text, spans);
  const words = wordsIn(tokens);
  return words.flatMap((word, i) => {
    const [first] = word;
    const sentence = first && spans.find((span) => contains(span, first));
    if (!sentence) return word;
    const [spelling, next] = [spelled(word), spelled(words[i + 1])];
    const before = text.slice(sentence.start, first.start);
    const isFunctionWord = FUNCTION_WORDS.has(spelling.toLowerCase());
    const startsClause = /^[^\p{L}\p{N}]*$|[,:]\s["“‘]$/u.test(before) || (isFunctionWord && /:\s$/.test(before));
    const opens = startsClause && /^\p{Lu}[\p{Ll}\p{M}]*$/u.test(spelling);
    const isInitial = spelling.length === 1 && next === '.';
    const leadsName = /^\p{Lu}|^\.$/u.test(next) && !isFunctionWord;
    const unsure = isAllCaps(textAt(text, sentence)) ? !isInitial : opens && !isInitial && !leadsName;
    const cased = unsure ? recased(spelling, seen) : spelling;
    if (cased.length !== spelling.length) return word;
    let at = 0;
    return word.map((token) => {
      at += token.text.length;
      return { ...token, text: cased.slice(at - token.text.length, at) };
    });
  });
}
