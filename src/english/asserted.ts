/** Tells what a text states from what it only supposes or denies. */

import type { Phrase } from './phrases.ts';

/** All of such a sentence is about what is not so. */
const UNREAL =
  /\b(?:would|wouldn['’]t|might|could have|[Ss]uppos(?:e|ing)|[Ii]magine|[Hh]ypothetical(?:ly)?|[Ll]et['’]s (?:say|assume)|[Ww]hat if|myth that|misconception|mistakenly|wrongly|falsely|(?:once|used to) (?:believed?|thought|think))\b/;
const SUPPOSES = /\b(?:if|unless|whether)\b/i;
const DENIES = /\b(?:not(?! only| just)|never|no|nor|neither|none|cannot|without|rather than|instead of)\b|n['’]t\b/i;
/** A condition or a denial reaches no further than one of these. */
const NEW_CLAUSE = /[,;:—]|\b(?:but|because|since|so|then|(?:is|are) (?:called|known as|termed))\b/;

export function isAsserted({ sentence: { text }, start, words: [first] }: Phrase): boolean {
  const opening = text.slice(0, first?.start ?? start);
  const clause = opening.split(NEW_CLAUSE).at(-1) ?? '';
  return !UNREAL.test(text) && !SUPPOSES.test(clause) && !DENIES.test(clause);
}
