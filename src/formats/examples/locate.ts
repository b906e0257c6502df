/** Finds an answer in its passage, where a spreadsheet gives only its words. */

import { termsOf } from '../../text/english.ts';
import { sentences } from '../../text/sentences.ts';
import { overlaps, type Span, textAt } from '../../text/span.ts';

const IN_WORD = /[\p{L}\p{N}]/u;

/** Of several places, the one whose sentence has most of the question's words. */
export function locateAnswer(passage: string, answer: string, question: string, start?: number): Span | undefined {
  if (start !== undefined && start >= 0 && passage.startsWith(answer, start)) {
    return { start, end: start + answer.length };
  }
  const exact = placesOf(passage, answer);
  const places = exact.length > 0 ? exact : placesOf(passage, answer.replace(/^["“‘'\s]+|["”’'.,;!\s]+$/g, ''));
  if (places.length < 2) return places[0];

  const asked = termsOf(question);
  const all = sentences(passage);
  const ranked = places.map((place) => {
    const sentence = all.find((span) => overlaps(span, place)) ?? place;
    return { place, shared: [...termsOf(textAt(passage, sentence))].filter((word) => asked.has(word)).length };
  });
  return ranked.reduce((best, other) => (other.shared > best.shared ? other : best)).place;
}

export function holdsAnswer(passage: string, answer: string): boolean {
  return IN_WORD.test(answer) && locateAnswer(passage, answer.trim(), '') !== undefined;
}

/** Whole words only, whatever their letter case, spacing, kind of quote or dash, or spelling of an accent. */
function placesOf(passage: string, answer: string): Span[] {
  const [text, wanted] = [folded(passage), folded(answer).text];
  const places: Span[] = [];
  for (let at = text.text.indexOf(wanted); wanted && at >= 0; at = text.text.indexOf(wanted, at + 1)) {
    const end = at + wanted.length;
    if (!splitsWord(text.text, at) && !splitsWord(text.text, end)) {
      places.push({ start: text.origins[at] ?? 0, end: text.origins[end] ?? passage.length });
    }
  }
  return places;
}

/** `origins` holds the offset in `original` of each unit of the result. */
function folded(original: string): { text: string; origins: number[] } {
  let text = '';
  const origins: number[] = [];
  for (const { 0: character, index } of original.matchAll(/\s+|.\p{M}*/gu)) {
    const plain = character
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s+/, ' ')
      .replace(/[‘’]/, "'")
      .replace(/[“”]/, '"')
      .replace(/[\p{Pd}−]/u, '-')
      .replace(/\p{Cf}/u, '');
    text += plain;
    origins.push(...Array<number>(plain.length).fill(index));
  }
  return { text, origins };
}

/** True inside "1,200" and "3.5" too. */
function splitsWord(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at, at + 2)];
  if (IN_WORD.test(before.slice(-1)) && IN_WORD.test(after.slice(0, 1))) return true;
  return /\d(?:\|[.,]|[.,]\|)\d/.test(`${before}|${after}`);
}
