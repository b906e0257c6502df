/** Between a question's words and the settings that keep some of them. Kept words that begin it are its opening. */

import type { Settings } from '../../decode/settings.ts';

export type Kept = Pick<Settings, 'opening' | 'keep'>;

/** A question's words, without the punctuation around them. */
export function keepableWords(question: string): string[] {
  return question
    .split(/\s+/)
    .map((word) => word.replace(/^[("“‘[]+|[)"”\],;:?!]+$/g, ''))
    .map((word, index, all) => (index === all.length - 1 ? word.replace(/\.$/, '') : word))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** Neighbours are kept as one phrase, so that nothing is written between them. */
export function keeping(words: readonly string[], chosen: ReadonlySet<number>): Kept {
  const runs: string[][] = [];
  words.forEach((word, index) => {
    if (!chosen.has(index)) return;
    if (chosen.has(index - 1)) runs.at(-1)?.push(word);
    else runs.push([word]);
  });
  const phrases = runs.map((run) => run.join(' '));
  return chosen.has(0) ? { opening: phrases[0], keep: phrases.slice(1) } : { opening: undefined, keep: phrases };
}

/** Which of the words are the kept ones. A phrase that they lack is left out. */
export function chosenIn(words: readonly string[], { opening, keep }: Kept): Set<number> {
  const chosen = new Set<number>();
  let next = 0;
  const find = (phrase: string, mustOpen: boolean): void => {
    const wanted = keepableWords(phrase.toLowerCase());
    const matches = (at: number) => wanted.every((word, offset) => words[at + offset]?.toLowerCase() === word);
    const start = words.findIndex((_, at) => (mustOpen ? at === 0 : at >= next) && matches(at));
    if (start < 0) return;
    for (next = start; next < start + wanted.length; next++) chosen.add(next);
  };
  if (opening) find(opening, true);
  for (const phrase of keep) find(phrase, false);
  return chosen;
}

export function firstWordOf({ opening }: Kept): string | undefined {
  return opening?.split(' ')[0];
}

/** Another first word releases the one that was kept. The words after it stay kept. */
export function startingWith(word: string | undefined, { opening = '', keep }: Kept): Kept {
  const rest = opening.split(' ').slice(1).join(' ');
  return { opening: word, keep: rest ? [rest, ...keep] : keep };
}
