import type { Phrase } from './phrases.ts';
import { stem } from './words.ts';

/** Nouns that say nothing until the words around them do. */
const EMPTY_NOUNS = new Set(
  `ability addition amount area aspect basis case cause center centre challenge change characteristic choice
  combination concept condition consequence course day degree detail difference direction effect effort end example
  extent fact factor feature form function group hand idea importance instance issue item kind lack level lot majority
  manner matter mean method middle midst moment nature need number object order other part people percent period person
  perspective place point portion position presence problem process purpose question range rate reason rest result
  role sake sense series set short side situation sort stage start step term thing time total turn type use variety
  view way while whole word work year`
    .split(/\s+/)
    .map(stem),
);

/** Adjectives that point at something else in the text. */
const POINTING =
  /^(?:certain|specific|particular|various|several|similar|different|previous|subsequent|following|resulting|related|above|latter|former|further|additional|given|few|little|enough|next|last|familiar|important|obvious|entire|whole)$/;

/** "The process of photosynthesis" is photosynthesis, and "the island of Madeira" is Madeira. */
const WRAPPER = /^(?:process|concept|idea|midst|form|theory|principle|field|island|city|town|state|village)$/;

export function isVague({ sort, words, head, core }: Phrase): boolean {
  if (/[()[\]“”"]/.test(core) || core.length < 2) return true;
  if (sort !== 'term') return false;
  return (
    words.some((word) => POINTING.test(word.lower)) ||
    (WRAPPER.test(head.lower) && core.includes(' of ')) ||
    (words.length === 1 && EMPTY_NOUNS.has(stem(head.lower)))
  );
}
