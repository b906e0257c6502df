/**
 * "When did she translate it?" from "She translated it." The model can only copy "translated", and its word list
 * cannot hold every plain verb. So where it has written "did" and copied the subject, most of the probability that
 * it gives to the passage's next word goes to that word's plain form. What follows decides between the two.
 */

import type { Choices } from '../model/model.ts';
import { isOrdinaryWord } from '../text/casing.ts';
import { FUNCTION_WORDS } from '../text/english.ts';
import type { Token, Tokenizer } from '../text/tokenizer.ts';
import { piecesOf, wordsIn } from '../text/window.ts';

export interface Verb {
  /** The plain form's pieces. All but the last are the passage's own. */
  readonly plain: readonly number[];
  /** The piece that the passage has in place of that last one. */
  readonly inflected: number;
  /** The window up to that piece. */
  readonly lead: readonly number[];
  readonly auxiliary: number;
}

const PLAIN_SHARE = 0.8;

function isVerb(word: string): boolean {
  const stems = [word, word.replace(/e$/, ''), word + word.slice(-1)];
  return isOrdinaryWord(word) && stems.some((stem) => isOrdinaryWord(`${stem}ing`) || isOrdinaryWord(`${stem}ed`));
}

function plainForm(word: string): string | undefined {
  if (!/^[a-z]{3,}(?:(?<!e)ed|(?<![sui])s)$/.test(word) || FUNCTION_WORDS.has(word)) return undefined;
  const guesses = [
    word.replace(/ie[ds]$/, 'y'),
    word.replace(/(ss|sh|ch|x|z)e[ds]$/, '$1'),
    word.replace(/([^lsf])\1ed$/, '$1'),
    word.slice(0, -1),
    word.replace(/ed$/, ''),
  ];
  return guesses.find((guess) => guess !== word && isVerb(guess));
}

/** The window's words in -ed or -s that could be a verb after its subject. */
export function verbsIn(tokenizer: Tokenizer, tokens: readonly Token[]): Verb[] {
  const words = wordsIn(tokens);
  return words.flatMap((word, i) => {
    const [previous, text] = [words[i - 1] ?? [], word].map((parts) => parts.map((token) => token.text).join(''));
    const form = plainForm(text ?? '');
    if (!form || !/^[\p{L}\d]/u.test(previous ?? '') || FUNCTION_WORDS.has(previous?.toLowerCase() ?? '')) return [];
    const [plain, own] = [tokenizer.encode(form), piecesOf(word)];
    const shared = plain.slice(0, -1);
    const inflected = own[shared.length];
    if (inflected === undefined || shared.some((piece, at) => piece !== own[at])) return [];
    const [auxiliary = 0] = tokenizer.encode(text?.endsWith('s') ? 'does' : 'did');
    return [{ plain, inflected, auxiliary, lead: [...piecesOf(words.slice(0, i).flat()), ...shared] }];
  });
}

/** Whether the slots before this one are the auxiliary, one word at most, and then what leads up to the verb. */
function expects({ lead, auxiliary, plain }: Verb, slots: readonly number[], slot: number): boolean {
  const at = slots.slice(0, slot).lastIndexOf(auxiliary);
  const between = slots.slice(at + 1, slot);
  const copied = between.length > plain.length ? between.slice(1) : between;
  return at >= 0 && copied.length >= plain.length && copied.every((piece, i) => piece === lead.at(i - copied.length));
}

export function withPlainVerbs(
  verbs: readonly Verb[],
  slots: readonly number[],
  slot: number,
  choices: Choices,
): Choices {
  const verb = verbs.find((candidate) => expects(candidate, slots, slot));
  const last = verb?.plain.at(-1);
  if (!verb || last === undefined || last === verb.inflected) return choices;
  const [copied, listed] = [
    Math.exp(choices.get(verb.inflected) ?? -Infinity),
    Math.exp(choices.get(last) ?? -Infinity),
  ];
  return new Map(choices)
    .set(verb.inflected, Math.log((1 - PLAIN_SHARE) * copied))
    .set(last, Math.log(listed + PLAIN_SHARE * copied));
}
