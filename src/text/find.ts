import { clean, tidy } from './clean.ts';
import type { Span } from './span.ts';

function pattern(phrase: string): string {
  const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return Array.from(tidy(phrase), (character) => {
    if (/['‘’]/.test(character)) return "['‘’]";
    if (/["“”]/.test(character)) return '["“”]';
    const parts = character.normalize('NFD');
    return parts === character ? literal(character) : `(?:${character}|${parts})`;
  }).join('');
}

/**
 * Where a typed phrase stands in a text, across line breaks and either form of an accent. Whole words in the same
 * case are looked for first, then in any case, then parts of words.
 */
export function occurrences(text: string, phrase: string): Span[] {
  const [cleaned, wanted] = [clean(text), pattern(phrase)];
  if (wanted === '') return [];
  const whole = String.raw`(?<![\p{L}\p{N}]|\d[.,](?=\d))${wanted}(?![\p{L}\p{N}\p{M}]|(?<=\d)[.,]\d)`;
  for (const regex of [new RegExp(whole, 'gu'), new RegExp(whole, 'giu'), new RegExp(wanted, 'giu')]) {
    const found = Array.from(cleaned.text.matchAll(regex), ({ index, 0: match }) =>
      cleaned.source({ start: index, end: index + match.length }),
    );
    if (found.length > 0) return found;
  }
  return [];
}
