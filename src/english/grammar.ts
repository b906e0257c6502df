/** Small grammatical tests on tagged words. */

import type { Sentence, Word } from './tagged.ts';

export const OPENS_CLAUSE = /^(?:that|which|who|how|when|where|why|if|because|while|whether|although|until)$/;

export const isNominal = (word: Word | undefined): boolean => word?.part === 'noun' || word?.part === 'name';
export const isPossessive = (word: Word): boolean => /['’]s$/.test(word.lower) || /^['’]$/.test(word.mark);

/** Whether a student who reads only this would not know who or what is meant. */
export function hasBarePronoun({ words }: Sentence): boolean {
  const firstNoun = words.findIndex(({ part }) => part === 'noun' || part === 'name');
  return words.some(({ lower, text }, i) => {
    if (/^(?:he|she|it|they|him|them|this|these|here|my|me)(?:['’]s)?$/.test(lower) || text === 'I') return true;
    if (lower === 'such') return words[i + 1]?.lower !== 'as';
    return /^(?:his|her|its|their|those)$/.test(lower) && (firstNoun < 0 || i < firstNoun);
  });
}
